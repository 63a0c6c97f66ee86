#pragma once

#include "app/shell/pictures.h"
#include "app/shell/preferences.h"
#include "app/shell/profile_controller.h"
#include "hostpanel/client/game_client.h"
#include "hostpanel/client/server_finder.h"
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
    Q_PROPERTY(bool registered READ registered NOTIFY changed)
    Q_PROPERTY(fuseyard::ProfileController* profile READ profile CONSTANT)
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
    /// {id, from, text}, the newest first. An announcement is from nobody.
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

    /// An address or an invite; the server's password; a protocol::Access, and the account's password for it.
    Q_INVOKABLE void open(const QString& address, const QString& password, int access = protocol::AsGuest,
                          const QString& secret = {});
    /// From the host panel, to which the visit also returns.
    void openWithTicket(GameClient::Visit visit, bool spectate);
    /// Takes the certificate that was distrusted for the server's, and connects again.
    Q_INVOKABLE void trust();
    Q_INVOKABLE void close();
    Q_INVOKABLE void search(bool on);

    Q_INVOKABLE void create(const QString& mapId, const QString& mode, int capacity, bool cheats,
                            const QString& password, int bots, int strength);
    Q_INVOKABLE void join(int match, const QString& password, bool spectate);
    Q_INVOKABLE void choose(const QString& character, bool ready) { m_link.choose(character, ready); }
    Q_INVOKABLE void start() { m_link.start(); }
    Q_INVOKABLE void say(const QString& text);
    Q_INVOKABLE void vote(int choice) { m_link.vote(choice); }
    Q_INVOKABLE void leave() { m_link.leave(); }
    /// To this server, and to the present match if there is one.
    Q_INVOKABLE void copyInvite() const;

    GameClient& link() { return m_link; }
    bool registered() const { return m_link.accepted().role > 0; }
    ProfileController* profile() { return &m_profile; }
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
    /// A guest was told to log in.
    void loginWanted();
    /// A visit from the host panel is over.
    void returned();

private:
    void visit(const GameClient::Visit& visit);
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
    GameClient m_link;
    ProfileController m_profile{m_link, this};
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
    bool m_own = false; ///< From the host panel.
    bool m_spectates = false;
    bool m_entered = false;  ///< It has been in a match on this visit.
    bool m_arriving = false; ///< Until the server has accepted us.
    protocol::MatchId m_invitedTo = 0;
    int m_lastChat = 0;
    QVariantMap m_lobby;
    QVariantList m_characters;
    QVariantList m_keys;
};

} // namespace fuseyard
