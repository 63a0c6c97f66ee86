#include "hostpanel/panel/host_controller.h"

#include <QClipboard>
#include <QGuiApplication>

// The part of HostController that is for shared maps.
namespace fuseyard {

void HostController::shareMap(const QString& name, const QString& author, const QByteArray& file,
                              const RpcClient::Then& then) {
    whenRunning([=, this] { rpc().upload("share-map", {{"name", name}, {"by", author}}, file, then); },
                [then](const Diagnostic& error) { then(failure(error)); });
}

void HostController::openSharedMap(const QString& name) {
    withMapInvite(name, "owner", [this](const QString& invite) { emit sharedMapRequested(invite); });
}

void HostController::copyMapInvite(const QString& name) {
    withMapInvite(name, "edit", [this, name](const QString& invite) {
        QGuiApplication::clipboard()->setText(invite);
        setMessages({}, tr("An invite is on the clipboard. Whoever opens it can edit %1.").arg(name));
    });
}

void HostController::withMapInvite(const QString& name, const QString& role,
                                   const std::function<void(const QString&)>& then) {
    const auto onAnswer = [this, then](const Result<QJsonObject>& answer) {
        const Result<Invite> made =
            answer.and_then([](const QJsonObject& json) { return parseInvite(json["invite"].toString()); });
        if (!made) {
            showOutcome({}, failure(made.error()));
            return;
        }
        Invite withAddresses = invite();
        withAddresses.mapSecret = made->mapSecret;
        then(withAddresses.toString());
    };
    whenRunning([=, this] { rpc().call("invite-to-map", {{"map", name}, {"role", role}}, onAnswer); },
                [](const Diagnostic&) {});
}

void HostController::whenRunning(const std::function<void()>& then,
                                 const std::function<void(const Diagnostic&)>& otherwise) {
    if (running()) {
        then();
        return;
    }
    const QMetaObject::Connection failed =
        connect(&m_local, &LocalServer::failed, this, otherwise, Qt::SingleShotConnection);
    startThen([then, failed] {
        if (disconnect(failed))
            then();
    });
}

} // namespace fuseyard
