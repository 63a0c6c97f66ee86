#include "hostpanel/panel/local_server.h"

#include "hostpanel/accounts/names.h"
#include "hostpanel/server/server.h"

#include <QHostInfo>

namespace fuseyard {

LocalServer::LocalServer(QString dataFolder, QObject* parent)
    : QObject(parent), m_dataFolder(std::move(dataFolder)),
      m_line([this, owner = std::make_shared<Caller>(Caller{{0, tr("the host"), Role::Administrator}, {}, true})](
                 const protocol::Call& call) {
          inServerThread([this, owner, call](Server& server) {
              server.call(owner, call, [this](const protocol::Reply& reply) {
                  inOwnThread([this, reply] { m_line.receive(reply); });
              });
          });
      }) {
    m_thread.setObjectName("match server");
    m_away.moveToThread(&m_thread);
}

LocalServer::~LocalServer() {
    shutDown();
}

void LocalServer::shutDown() {
    if (!m_thread.isRunning())
        return;
    QMetaObject::invokeMethod(&m_away, [this] { m_server.reset(); }, Qt::BlockingQueuedConnection);
    m_thread.quit();
    m_thread.wait();
}

void LocalServer::inServerThread(const std::function<void(Server&)>& work) {
    if (!m_thread.isRunning()) {
        m_thread.start();
        QMetaObject::invokeMethod(&m_away, [this] { makeServer(); });
    }
    QMetaObject::invokeMethod(&m_away, [this, work] { work(*m_server); });
}

void LocalServer::makeServer() {
    raiseDescriptorLimit();
    Server::Options options{m_dataFolder};
    options.defaults.name = cleanText(tr("Server on %1").arg(QHostInfo::localHostName()), 60);
    m_server = std::make_unique<Server>(options);
    connect(&m_server->matches(), &MatchServer::attended, this, [this](int players) { m_attendance = players; });
    connect(&m_server->matches(), &MatchServer::drained, this, [this] { setInvite({}); });
    // The maps are shown, and the config can be mended, even where this fails.
    for (const Result<>& opened : {m_server->open(), m_server->openMaps()})
        if (!opened)
            inOwnThread([this, opened] { emit failed(opened.error()); });
}

void LocalServer::start(quint16 port, bool toNetwork, const std::function<void()>& then) {
    inServerThread([=, this](Server& server) {
        if (server.matches().listening())
            return inOwnThread(then);
        const auto invite = server.open().and_then([&] { return server.openMaps(); }).and_then([&] {
            return server.listen(toNetwork ? QHostAddress::Any : QHostAddress::LocalHost, port);
        });
        if (invite)
            server.note(tr("listening on port %1").arg(invite->address.port), Topic::Server);
        inOwnThread([=, this] {
            if (!invite)
                return emit failed(invite.error());
            setInvite(forOthers(*invite));
            then();
        });
    });
}

void LocalServer::stop() {
    inServerThread([this](Server& server) {
        server.matches().stop();
        server.note(tr("stopped"), Topic::Server);
        inOwnThread([this] { setInvite({}); });
    });
}

void LocalServer::setInvite(const Invite& invite) {
    m_invite = invite;
    emit changed();
}

Invite LocalServer::ownInvite() const {
    Invite own = m_invite;
    own.address.host = "127.0.0.1";
    return own;
}

} // namespace fuseyard
