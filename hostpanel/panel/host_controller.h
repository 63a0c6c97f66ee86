#pragma once

#include "hostpanel/panel/record_model.h"
#include "hostpanel/server/match_server.h"

#include <QThread>

namespace fuseyard {

/// The host panel's model. Its server runs in a thread of its own, so nothing that the window does delays a tick.
class HostController : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool running READ running NOTIFY changed)
    Q_PROPERTY(QString address READ address NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)
    Q_PROPERTY(int playerCount READ playerCount NOTIFY changed)
    Q_PROPERTY(QStringList visitors MEMBER m_visitors NOTIFY changed)
    Q_PROPERTY(QStringList log MEMBER m_log NOTIFY logChanged)
    Q_PROPERTY(int defaultPort READ defaultPort CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* maps READ maps CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* matches READ matches CONSTANT)

public:
    /// The server's certificate is kept in `dataFolder`.
    explicit HostController(QString dataFolder, QObject* parent = nullptr);
    ~HostController() override;

    /// Offers the built-in maps, the first time. It waits until the panel is wanted, to keep start-up quick.
    void prepare();
    Result<> offer(const QString& name, const Map& map);

    /// Only this computer can connect, unless `toNetwork`.
    Q_INVOKABLE void start(int port, bool toNetwork, const QString& password);
    Q_INVOKABLE void stop();
    Q_INVOKABLE void withdraw(const QString& mapId);
    Q_INVOKABLE void copyInvite() const;

    bool running() const { return m_invite.address.port != 0; }
    /// What to give to other players.
    const Invite& invite() const { return m_invite; }
    QString address() const { return running() ? m_invite.address.toString() : QString(); }
    const QString& password() const { return m_password; }
    int playerCount() const { return m_playerCount; }
    static int defaultPort() { return protocol::defaultPort; }
    RecordModel* maps() { return &m_maps; }
    RecordModel* matches() { return &m_matches; }

signals:
    void changed();
    void logChanged();
    void mapOffered(const QByteArray& hash, const fuseyard::Map& map);

private:
    void add(const OfferPtr& offer);
    void show(const ServerStatus& status);
    void note(const QString& line);

    QThread m_thread;
    MatchServer* m_server = nullptr; ///< Lives in the thread, which deletes it on finishing.
    QString m_dataFolder;
    Invite m_invite;
    QString m_password;
    QString m_error;
    int m_playerCount = 0;
    QStringList m_visitors;
    QStringList m_log;
    RecordModel m_maps{this};
    RecordModel m_matches{this};
};

} // namespace fuseyard
