#pragma once

#include "hostpanel/client/rpc_client.h"
#include "hostpanel/net/invite.h"

#include <QThread>

namespace fuseyard {

class Server;

/// The program's own server, in a thread of its own, so that nothing the window does delays a tick.
/// It answers calls also while it does not listen.
class LocalServer : public QObject {
    Q_OBJECT

public:
    explicit LocalServer(QString dataFolder, QObject* parent = nullptr);
    ~LocalServer() override;

    /// The first call opens the data folder. It waits till then, to keep start-up quick.
    RpcClient& line() { return m_line; }
    /// Only this computer can connect, unless `toNetwork`.
    void start(quint16 port, bool toNetwork, const std::function<void()>& then);
    void stop();
    /// Ends its matches, and returns once their results are stored. For a program that is about to end.
    void shutDown();

    bool running() const { return m_invite.address.port != 0; }
    /// What to give to other players.
    const Invite& invite() const { return m_invite; }
    /// How this program reaches it.
    Invite ownInvite() const;
    int attendance() const { return running() ? m_attendance : 0; }

signals:
    void changed();
    void failed(const fuseyard::Diagnostic& why);

private:
    void inServerThread(const std::function<void(Server&)>& work);
    void inOwnThread(const std::function<void()>& work) { QMetaObject::invokeMethod(this, work); }
    void makeServer();
    void setInvite(const Invite& invite);

    QString m_dataFolder;
    RpcClient m_line;
    Invite m_invite;
    int m_attendance = 0;
    QThread m_thread;
    QObject m_away;
    std::unique_ptr<Server> m_server; ///< Only its thread touches it.
};

} // namespace fuseyard
