#pragma once

#include "hostpanel/client/rpc_client.h"
#include "hostpanel/net/invite.h"
#include "hostpanel/router/forwarding.h"

#include <QThread>

namespace fuseyard {

class Server;
struct Caller;
struct HistoryEntry;

/// The server inside the window's process. It runs on a thread of its own, so nothing that the window does can delay a
/// tick. It answers commands even while it is not listening for players.
class LocalServer : public QObject {
    Q_OBJECT

public:
    /// Who can connect. Only for `Internet` is the router asked to forward the ports.
    enum class Reach : std::uint8_t { Computer, Network, Internet };

    explicit LocalServer(QString dataFolder, QObject* parent = nullptr);
    ~LocalServer() override;

    /// The data folder is opened only by the first command, which keeps the program's start-up quick.
    RpcClient& rpc() { return m_rpc; }
    /// Listens for players, and calls `then` on success.
    void start(quint16 port, Reach reach, const std::function<void()>& then);
    /// Ends the matches. Results that cannot be stored stay in memory, where the server keeps trying to store them.
    void stop();
    /// Waits for all earlier requests, and for one more try at storing history. Returns the entries that are still
    /// only in memory, which ending the program would lose.
    std::vector<HistoryEntry> storeHistoryNow();
    /// Ends the matches, and returns once their results are stored. What cannot be stored is printed on standard error.
    /// Call it when the program is about to exit.
    void shutDown();

    bool running() const { return m_invite.address.port != 0; }
    /// It is true while the server reads and checks its maps, before it listens.
    bool starting() const { return m_starting; }
    /// Returns the invite to give to other players.
    const Invite& invite() const { return m_invite; }
    const Forwarding& forwarding() const { return m_forwarding; }
    /// Returns the invite with which this program itself connects.
    Invite ownInvite() const;
    quint16 port() const { return m_port; }
    /// Returns the number of players whom quitting the program would disconnect.
    int connectedCount() const { return running() ? m_connectedCount : 0; }

signals:
    void changed();
    void failed(const fuseyard::Diagnostic& error);

private:
    void inServerThread(const std::function<void(Server&)>& work);
    void inGuiThread(const std::function<void()>& work) { QMetaObject::invokeMethod(this, work); }
    void createServer();
    void destroyServer();
    void sendToServer(const std::shared_ptr<Caller>& caller, const protocol::Call& call);
    void setInvite(const Invite& invite);
    void publishForwarding();

    QString m_dataFolder;
    RpcClient m_rpc;
    Invite m_invite;
    Forwarding m_forwarding;
    quint16 m_port = 0; ///< The port that it listens on. The invite may have another one, of the router.
    int m_connectedCount = 0;
    bool m_starting = false;
    QThread m_thread;
    QObject m_serverThreadContext;    ///< It lives on `m_thread`, so calls that are posted to it run there.
    std::unique_ptr<Server> m_server; ///< It may be used only on `m_thread`.
};

} // namespace fuseyard
