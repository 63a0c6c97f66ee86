#include "hostpanel/panel/local_server.h"

#include "hostpanel/accounts/names.h"
#include "hostpanel/net/descriptor_limit.h"
#include "hostpanel/server/server.h"

#include <QDebug>
#include <QHostInfo>

namespace fuseyard {

LocalServer::LocalServer(QString dataFolder, QObject* parent)
    : QObject(parent), m_dataFolder(std::move(dataFolder)),
      m_rpc([this, owner = std::make_shared<Caller>(Caller{{0, tr("the host"), Role::Administrator}, {}, true})](
                const protocol::Call& call) { sendToServer(owner, call); }) {
    m_thread.setObjectName("match server");
    m_serverThreadContext.moveToThread(&m_thread);
}

LocalServer::~LocalServer() {
    shutDown();
}

void LocalServer::shutDown() {
    if (!m_thread.isRunning())
        return;
    QMetaObject::invokeMethod(&m_serverThreadContext, [this] { destroyServer(); }, Qt::BlockingQueuedConnection);
    m_thread.quit();
    m_thread.wait();
}

void LocalServer::sendToServer(const std::shared_ptr<Caller>& caller, const protocol::Call& call) {
    const auto onReply = [this](const protocol::Reply& reply) { inGuiThread([this, reply] { m_rpc.receive(reply); }); };
    inServerThread([caller, call, onReply](Server& server) { server.call(caller, call, onReply); });
}

void LocalServer::inServerThread(const std::function<void(Server&)>& work) {
    if (!m_thread.isRunning()) {
        m_thread.start();
        QMetaObject::invokeMethod(&m_serverThreadContext, [this] { createServer(); });
    }
    QMetaObject::invokeMethod(&m_serverThreadContext, [this, work] { work(*m_server); });
}

void LocalServer::createServer() {
    raiseDescriptorLimit();
    Server::Options options{m_dataFolder};
    options.defaults.name = cleanText(tr("Server on %1").arg(QHostInfo::localHostName()), 60);
    m_server = std::make_unique<Server>(options);
    connect(&m_server->matches(), &MatchServer::attendanceChanged, this,
            [this](int players) { m_connectedCount = players; });
    connect(&m_server->matches(), &MatchServer::drained, this, [this] { setInvite({}); });
    connect(m_server.get(), &Server::forwardingChanged, m_server.get(), [this] { publishForwarding(); });
    // Both steps are tried even if one fails, so that the panel can still show the maps and repair the settings.
    for (const Result<>& opened : {m_server->open(), m_server->openMaps()})
        if (!opened)
            inGuiThread([this, opened] { emit failed(opened.error()); });
}

void LocalServer::destroyServer() {
    // Nobody can read the panel's log any more.
    connect(m_server.get(), &Server::logged, m_server.get(), [](const QString& line, Topic topic) {
        if (topic == Topic::Trouble)
            qWarning().noquote() << line;
    });
    m_server->close();
    m_server.reset();
}

void LocalServer::start(quint16 port, Reach reach, const std::function<void()>& then) {
    m_starting = !running();
    emit changed();
    inServerThread([=, this](Server& server) {
        if (server.matches().listening()) {
            inGuiThread(then);
            return;
        }
        const auto invite = server.open().and_then([&] { return server.openMaps(); }).and_then([&] {
            return server.listen(reach == Reach::Computer ? QHostAddress::LocalHost : QHostAddress::Any, port);
        });
        if (invite)
            server.log(tr("The server is listening on port %1.").arg(invite->address.port), Topic::Server);
        if (invite && reach == Reach::Internet)
            server.openToInternet();
        Invite shared = invite ? server.invite() : Invite();
        // The IPv6 address is a public one.
        if (reach != Reach::Internet)
            shared.alternatives.removeIf([](const Address& address) { return address.host.contains(u':'); });
        inGuiThread([=, this] {
            m_starting = false;
            if (!invite) {
                emit changed();
                emit failed(invite.error());
                return;
            }
            m_port = invite->address.port;
            setInvite(shared);
            then();
        });
    });
}

void LocalServer::stop() {
    inServerThread([this](Server& server) {
        server.stop();
        server.log(tr("The server has stopped."), Topic::Server);
        inGuiThread([this] { setInvite({}); });
        if (server.accountService().storeHistoryNow().empty())
            return;
        const Diagnostic error{tr("some results or audit entries could not be stored yet"),
                               tr("Make room on the disk. Fuseyard keeps trying for as long as it is open")};
        inGuiThread([this, error] { emit failed(error); });
    });
}

std::vector<HistoryEntry> LocalServer::storeHistoryNow() {
    std::vector<HistoryEntry> unstored;
    const auto store = [&] { unstored = m_server->accountService().storeHistoryNow(); };
    if (m_thread.isRunning())
        QMetaObject::invokeMethod(&m_serverThreadContext, store, Qt::BlockingQueuedConnection);
    return unstored;
}

void LocalServer::setInvite(const Invite& invite) {
    m_invite = invite;
    m_starting = m_starting && !running();
    emit changed();
}

/// It runs on the server's thread.
void LocalServer::publishForwarding() {
    inGuiThread([this, forwarding = m_server->forwarding(), invite = m_server->invite()] {
        m_forwarding = forwarding;
        if (running())
            m_invite = invite;
        emit changed();
    });
}

Invite LocalServer::ownInvite() const {
    Invite own = m_invite;
    own.address = {"127.0.0.1", m_port};
    own.alternatives.clear();
    return own;
}

} // namespace fuseyard
