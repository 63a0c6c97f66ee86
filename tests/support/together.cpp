#include "tests/support/together.h"

#include <QClipboard>
#include <QGuiApplication>

namespace fuseyard::test {
namespace {

void awaitSession(User& user) {
    const auto isLive = [&] {
        const LiveSession* session = LiveSession::of(user.window().editor().view());
        return session && session->isConnected();
    };
    if (!QTest::qWaitFor(isLive, 60'000))
        throw std::runtime_error("the shared map did not open");
}

} // namespace

LiveSession& sessionOf(User& user) {
    LiveSession* session = LiveSession::of(user.window().editor().view());
    if (!session)
        throw std::runtime_error("the map is not shared");
    return *session;
}

QString shareCurrentMap(User& user, const QString& name) {
    user.window().shell().preferences()->setPlayerName(name);
    user.window().shell().host()->setProperty("port", 0);
    commandNamed(user, "Edit Together").trigger();
    awaitSession(user);
    return QGuiApplication::clipboard()->text();
}

void joinSharedMap(User& user, const QString& name, const QString& invite) {
    user.window().shell().preferences()->setPlayerName(name);
    user.window().joinSharedMap(invite);
    awaitSession(user);
}

} // namespace fuseyard::test
