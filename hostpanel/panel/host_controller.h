#pragma once

#include "hostpanel/client/game_client.h"
#include "hostpanel/client/pins.h"
#include "hostpanel/panel/dashboard.h"
#include "hostpanel/panel/local_server.h"
#include "hostpanel/panel/remote_server.h"

namespace fuseyard {

/// The host panel's model: which server it steers, the program's own or a remote one, and what the host asks of it.
class HostController : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool running READ running NOTIFY changed)
    Q_PROPERTY(bool remote READ remote NOTIFY changed)
    /// Why the remote server cannot be reached; empty while it can. The panel stays attached to it.
    Q_PROPERTY(QString outage READ outage NOTIFY changed)
    Q_PROPERTY(bool administers READ administers NOTIFY changed)
    Q_PROPERTY(QString address READ address NOTIFY changed)
    Q_PROPERTY(QString inviteText READ inviteText NOTIFY changed)
    Q_PROPERTY(int listeningPort READ listeningPort NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY changed)
    /// Of the next start.
    Q_PROPERTY(int port MEMBER m_port NOTIFY choiceChanged)
    Q_PROPERTY(bool toNetwork MEMBER m_toNetwork NOTIFY choiceChanged)
    Q_PROPERTY(fuseyard::Dashboard* dashboard READ dashboard CONSTANT)
    /// {name, label, race} of every game's modes.
    Q_PROPERTY(QVariantList modes READ modes CONSTANT)

public:
    /// `settingsFile` keeps the fingerprints of remote servers, and how the own one was last started.
    HostController(QString dataFolder, const QString& settingsFile, QObject* parent = nullptr);

    /// These two are for the program's own server, which goes on while another is attached.
    Q_INVOKABLE void start();
    Q_INVOKABLE void stop() { m_local.stop(); }
    void shutDownServer() { m_local.shutDown(); }
    /// An address or an invite. It ends with `settled`.
    Q_INVOKABLE void attach(const QString& address, const QString& name, const QString& password);
    Q_INVOKABLE void detach();

    /// A failure is shown as the error.
    Q_INVOKABLE void run(const QString& command, const QVariantMap& arguments);
    /// For a form, which shows the outcome itself. It ends with `settled`.
    Q_INVOKABLE void submit(const QString& command, const QVariantMap& arguments);
    /// With match 0, only the server.
    Q_INVOKABLE void visit(int match, bool spectate);
    Q_INVOKABLE void watch(const QString& recording);
    Q_INVOKABLE void exportList();
    Q_INVOKABLE void copyInvite() const;
    Q_INVOKABLE void clearMessages() { tell({}, {}); }

    /// Puts a map into the library, without offering it.
    void addMap(const QString& name, const Map& map);
    /// Offers a map unless it has errors, starts the server if need be, and opens a match on it.
    void hostMap(const QString& name, const Map& map);
    /// Does nothing unless `hostMap` was called for that name and this server.
    void updateMap(const QString& name, const Map& map);

    bool remote() const { return m_remote != nullptr; }
    QString outage() const { return remote() ? m_remote->trouble() : QString(); }
    bool running() const { return remote() || m_local.running(); }
    bool administers() const;
    /// What to give to other players.
    Invite invite() const { return remote() ? m_remote->invite() : m_local.invite(); }
    QString inviteText() const { return running() ? invite().toString() : QString(); }
    QString address() const { return running() ? invite().address.toString() : QString(); }
    int listeningPort() const { return running() ? invite().address.port : m_port; }
    /// Those whom quitting would drop.
    int attendance() const { return m_local.attendance(); }
    Dashboard* dashboard() { return &m_dashboard; }
    static QVariantList modes();

signals:
    void changed();
    void choiceChanged();
    /// The error is empty for a success.
    void settled(const QString& error);
    void sectionWanted(const QString& section);
    /// Something that the designer should know, wherever they are.
    void mapUpdated(const QString& news);
    void visitRequested(const fuseyard::GameClient::Visit& visit, bool spectate);
    void watchRequested(const fuseyard::Recording& recording);
    void exportRequested(const QString& name, const QByteArray& csv);

private:
    RpcClient& line() { return m_remote ? m_remote->line() : m_local.line(); }
    void switchTo(std::unique_ptr<RemoteServer> remote);
    void tell(const QString& error, const QString& notice);
    void showOutcome(const QString& command, const Result<QJsonObject>& result);
    void startThen(const std::function<void()>& then);
    void upload(const QString& name, const Map& map, const QString& offer, const RpcClient::Then& then);
    void openMatchOn(const QString& name);

    QString m_settingsFile;
    int m_port;
    bool m_toNetwork;
    QString m_error;
    QString m_notice;
    std::set<QString> m_hosted;
    Dashboard m_dashboard{this};
    LocalServer m_local;
    std::unique_ptr<AdminClient> m_attaching;
    std::unique_ptr<RemoteServer> m_remote;
};

} // namespace fuseyard
