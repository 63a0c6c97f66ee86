#pragma once

#include "hostpanel/client/game_client.h"
#include "hostpanel/panel/dashboard.h"
#include "hostpanel/panel/local_server.h"
#include "hostpanel/panel/map_uploader.h"
#include "hostpanel/panel/remote_login.h"

namespace fuseyard {

/// The model of the host panel. It sends the host's commands to the server that is being managed, which is either the
/// program's own or a remote one that the panel is attached to.
class HostController : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool running READ running NOTIFY changed)
    Q_PROPERTY(bool starting READ starting NOTIFY changed)
    Q_PROPERTY(bool remote READ remote NOTIFY changed)
    /// Why the remote server cannot be reached, or empty while it can. The panel stays attached during an outage.
    Q_PROPERTY(QString connectionError READ connectionError NOTIFY changed)
    /// It is false during such an outage, when every command would fail.
    Q_PROPERTY(bool reachable READ reachable NOTIFY changed)
    Q_PROPERTY(bool isAdministrator READ isAdministrator NOTIFY changed)
    Q_PROPERTY(QString address READ address NOTIFY changed)
    Q_PROPERTY(QString inviteText READ inviteText NOTIFY changed)
    Q_PROPERTY(int listeningPort READ listeningPort NOTIFY changed)
    /// What the router has done for the local server, in whole sentences. It is empty unless the router was asked.
    Q_PROPERTY(QString forwardingText READ forwardingText NOTIFY changed)
    Q_PROPERTY(bool forwardingFailed READ forwardingFailed NOTIFY changed)
    /// While it is true, the invite still lacks the public address.
    Q_PROPERTY(bool askingRouter READ askingRouter NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY changed)
    /// These two apply to the next start of the local server.
    Q_PROPERTY(int port MEMBER m_port NOTIFY startOptionsChanged)
    Q_PROPERTY(int reach MEMBER m_reach NOTIFY startOptionsChanged) ///< A LocalServer::Reach.
    Q_PROPERTY(fuseyard::Dashboard* dashboard READ dashboard CONSTANT)
    /// The big screen has a dashboard of its own, because it stays up whatever the panel shows.
    Q_PROPERTY(fuseyard::Dashboard* bigScreen READ bigScreen CONSTANT)
    /// A record of {name, label, race} for each mode of each game.
    Q_PROPERTY(QVariantList modes READ modes CONSTANT)

public:
    /// `settingsFile` stores the fingerprints of remote servers, and the options with which the local server was last
    /// started.
    HostController(QString dataFolder, const QString& settingsFile, QObject* parent = nullptr);

    /// These two act on the local server, which keeps running while the panel is attached to another.
    Q_INVOKABLE void start();
    Q_INVOKABLE void stop() { m_local.stop(); }
    /// Logs in to the server at an address or an invite, and then signals `requestFinished`.
    Q_INVOKABLE void attach(const QString& address, const QString& name, const QString& password);
    Q_INVOKABLE void detach();

    /// Runs a server command. A failure is shown in `error`.
    Q_INVOKABLE void run(const QString& command, const QVariantMap& arguments);
    /// Runs a server command for a form that shows failures itself, and then signals `requestFinished`.
    Q_INVOKABLE void submit(const QString& command, const QVariantMap& arguments);
    /// Asks the server, and signals `queryAnswered`. A failure is shown in `error`.
    Q_INVOKABLE void query(const QString& command, const QVariantMap& arguments);
    /// Connects to the managed server as a player, and enters `match` unless that is 0.
    Q_INVOKABLE void joinAsPlayer(int match, bool spectate);
    Q_INVOKABLE void watch(const QString& recording);
    /// Fetches a map that is waiting for approval, and signals `trialRequested`.
    Q_INVOKABLE void tryMap(const QString& hash);
    /// These two start the local server if necessary. The first signals `sharedMapRequested` with an owner's invite.
    Q_INVOKABLE void openSharedMap(const QString& name);
    Q_INVOKABLE void copyMapInvite(const QString& name);
    Q_INVOKABLE void exportList();
    Q_INVOKABLE void copyInvite() const;
    Q_INVOKABLE void clearMessages() { setMessages({}, {}); }

    /// When a map that it hosts is offered, the server is started if necessary, and a match is opened on the map.
    MapUploader& uploader() { return m_uploader; }

    /// Starts the local server if necessary, and passes `then` the answer of `share-map`.
    void shareMap(const QString& name, const QString& author, const QByteArray& file, const RpcClient::Then& then);

    bool remote() const { return m_remote != nullptr; }
    QString connectionError() const { return remote() ? m_remote->connectionError() : QString(); }
    bool reachable() const { return !remote() || m_remote->reachable(); }
    bool running() const { return remote() || m_local.running(); }
    bool starting() const { return m_local.starting(); }
    bool isAdministrator() const;
    /// Returns the invite to give to other players.
    Invite invite() const { return remote() ? m_remote->invite() : m_local.invite(); }
    QString inviteText() const { return running() ? invite().toString() : QString(); }
    QString address() const { return running() ? invite().address.toString() : QString(); }
    int listeningPort() const;
    QString forwardingText() const { return remote() ? QString() : m_local.forwarding().description(); }
    bool forwardingFailed() const { return m_local.forwarding().hasFailed(); }
    bool askingRouter() const { return !remote() && m_local.forwarding().state == Forwarding::State::Asking; }
    LocalServer& localServer() { return m_local; }
    Dashboard* dashboard() { return &m_dashboard; }
    Dashboard* bigScreen() { return &m_bigScreen; }
    static QVariantList modes();

signals:
    void changed();
    void startOptionsChanged();
    /// `error` is empty if the request succeeded.
    void requestFinished(const QString& error);
    void queryAnswered(const QString& command, const QVariantMap& answer);
    void bigScreenRequested();
    void sectionRequested(const QString& section);
    void joinRequested(const fuseyard::GameClient::Login& visit, bool spectate);
    void sharedMapRequested(const QString& invite);
    void watchRequested(const fuseyard::Recording& recording);
    void trialRequested(const fuseyard::ContentPtr& content);
    void exportRequested(const QString& name, const QByteArray& csv);

private:
    RpcClient& rpc() { return m_remote ? m_remote->rpc() : m_local.rpc(); }
    std::array<Dashboard*, 2> dashboards() { return {&m_dashboard, &m_bigScreen}; }
    void switchTo(std::unique_ptr<RemoteServer> remote);
    void setMessages(const QString& error, const QString& notice);
    void showOutcome(const QString& command, const Result<QJsonObject>& result);
    void startThen(const std::function<void()>& then);
    void whenRunning(const std::function<void()>& then, const std::function<void(const Diagnostic&)>& otherwise);
    void withMapInvite(const QString& name, const QString& role, const std::function<void(const QString&)>& then);
    void connectUploader();
    void openMatchOn(const QString& name);

    QString m_settingsFile;
    int m_port;
    int m_reach;
    QString m_error;
    QString m_notice;
    Dashboard m_dashboard{this};
    Dashboard m_bigScreen{this};
    LocalServer m_local;
    MapUploader m_uploader;
    RemoteLogin m_login;
    std::unique_ptr<RemoteServer> m_remote;
};

} // namespace fuseyard
