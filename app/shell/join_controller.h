#pragma once

#include "app/shell/pictures.h"
#include "app/shell/preferences.h"
#include "hostpanel/link/server_finder.h"
#include "hostpanel/link/server_link.h"
#include "hostpanel/panel/record_model.h"

namespace fuseyard {

/// The model of the screens from a server's address to its lobby, and of what is online in a match.
class JoinController : public QObject {
    Q_OBJECT
    Q_PROPERTY(Stage stage READ stage NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)
    Q_PROPERTY(bool needsPassword MEMBER m_needsPassword NOTIFY changed)
    /// The fingerprint of a certificate that was not the expected one; else empty.
    Q_PROPERTY(QString distrusted MEMBER m_distrusted NOTIFY changed)
    Q_PROPERTY(bool reconnecting READ reconnecting NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString serverName READ serverName NOTIFY changed)
    Q_PROPERTY(bool encrypted READ encrypted NOTIFY changed)
    Q_PROPERTY(int ping READ ping NOTIFY pinged)
    /// {id, title, subtitle}, where the id is what `open` takes.
    Q_PROPERTY(fuseyard::RecordModel* nearby READ nearby CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* recent READ recent CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* maps READ maps CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* matches READ matches CONSTANT)
    /// {id, from, text}, the newest first.
    Q_PROPERTY(fuseyard::RecordModel* chat READ chat CONSTANT)
    /// {id, title, subtitle, thumbnail, mine}, once the match is over.
    Q_PROPERTY(fuseyard::RecordModel* ballot READ ballot CONSTANT)
    /// A match's record, and {goal, percent, character, ready, creator, spectator}.
    Q_PROPERTY(QVariantMap lobby MEMBER m_lobby NOTIFY lobbyChanged)
    Q_PROPERTY(QVariantList characters MEMBER m_characters NOTIFY changed)
    Q_PROPERTY(QVariantList keys MEMBER m_keys NOTIFY changed)

public:
    enum Stage { Offline, Connecting, Browsing, Downloading, InLobby, Playing };
    Q_ENUM(Stage)

    JoinController(Preferences& preferences, Pictures& pictures, const QString& cacheFolder, QObject* parent = nullptr);

    /// An address or an invite.
    Q_INVOKABLE void open(const QString& address, const QString& password);
    /// The program's own server needs no trust, and is not a recent one.
    void openOwn(const Invite& invite, const QString& password);
    /// Takes the certificate that was distrusted for the server's, and connects again.
    Q_INVOKABLE void trust();
    Q_INVOKABLE void close();
    Q_INVOKABLE void search(bool on);

    Q_INVOKABLE void create(const QString& mapId, const QString& mode, int capacity, bool cheats,
                            const QString& password);
    Q_INVOKABLE void join(int match, const QString& password, bool spectate);
    Q_INVOKABLE void choose(const QString& character, bool ready) { m_link.choose(character, ready); }
    Q_INVOKABLE void start() { m_link.start(); }
    Q_INVOKABLE void say(const QString& text);
    Q_INVOKABLE void vote(int choice) { m_link.vote(choice); }
    Q_INVOKABLE void leave() { m_link.leave(); }
    /// To this server, and to the present match if there is one.
    Q_INVOKABLE void copyInvite() const;

    ServerLink& link() { return m_link; }
    bool onOwnServer() const { return m_own && stage() != Offline; }
    Stage stage() const { return static_cast<Stage>(m_link.state()); }
    bool reconnecting() const { return m_link.reconnecting(); }
    QString name() const { return m_link.accepted().name; }
    QString serverName() const { return m_link.accepted().server; }
    bool encrypted() const { return m_link.visit().invite.encrypted; }
    int ping() const { return m_link.ping(); }
    RecordModel* nearby() { return &m_nearby; }
    RecordModel* recent() { return &m_recent; }
    RecordModel* maps() { return &m_maps; }
    RecordModel* matches() { return &m_matches; }
    RecordModel* chat() { return &m_chat; }
    RecordModel* ballot() { return &m_ballot; }

signals:
    void changed();
    void lobbyChanged();
    void pinged();

private:
    void visit(const ServerLink::Visit& visit);
    void setError(const QString& error);
    void showTrouble(const Trouble& trouble);
    void showServers();
    void showState();
    void showListing();
    void showLobby();
    void addChat(const QString& from, const QString& text);
    /// Blanks the record's thumbnail until its map is here, and fetches the map if it is small.
    QVariantMap withThumbnail(QVariantMap record, const protocol::OfferedMap& map);

    Preferences& m_preferences;
    ServerLink m_link;
    ServerFinder m_finder{this};
    RecordModel m_nearby{this};
    RecordModel m_recent{this};
    RecordModel m_maps{this};
    RecordModel m_matches{this};
    RecordModel m_chat{this};
    RecordModel m_ballot{this};
    QString m_error;
    QString m_distrusted;
    bool m_needsPassword = false;
    bool m_own = false;
    bool m_arriving = false; ///< Until the server has accepted us.
    protocol::MatchId m_invitedTo = 0;
    int m_lastChat = 0;
    QVariantMap m_lobby;
    QVariantList m_characters;
    QVariantList m_keys;
};

} // namespace fuseyard
