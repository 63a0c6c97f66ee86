#pragma once

#include "app/cli/user_folders.h"
#include "app/shell/image_providers.h"
#include "app/shell/login_memory.h"
#include "app/shell/played_map.h"
#include "app/shell/preferences.h"
#include "app/shell/profile_controller.h"
#include "app/shell/server_browser.h"
#include "gamecore/scene/models/record_model.h"
#include "hostpanel/client/game_client.h"

namespace fuseyard {

/// The model of the online screens: connecting to a server, its list of matches, a match's lobby, the chat and the vote
/// for the next map.
class JoinController : public QObject {
    Q_OBJECT
    Q_PROPERTY(Stage stage READ stage NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)
    Q_PROPERTY(bool needsPassword MEMBER m_needsPassword NOTIFY changed)
    /// The fingerprint of the server's certificate if it was not the expected one. Otherwise it is empty.
    Q_PROPERTY(QString untrustedFingerprint MEMBER m_untrustedFingerprint NOTIFY changed)
    Q_PROPERTY(bool registered READ registered NOTIFY changed)
    Q_PROPERTY(fuseyard::ProfileController* profile READ profile CONSTANT)
    Q_PROPERTY(fuseyard::LoginMemory* login READ login CONSTANT)
    Q_PROPERTY(fuseyard::PlayedMap* playedMap READ playedMap CONSTANT)
    /// What is wrong with a connection that is not given up yet. Otherwise it is empty.
    Q_PROPERTY(QString connectionNotice READ connectionNotice NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString serverName READ serverName NOTIFY changed)
    Q_PROPERTY(bool encrypted READ encrypted NOTIFY changed)
    Q_PROPERTY(int ping READ ping NOTIFY pinged)
    Q_PROPERTY(int lossPercent READ lossPercent NOTIFY pinged)
    Q_PROPERTY(int linkGrade READ linkGrade NOTIFY pinged)
    Q_PROPERTY(bool usesDatagrams READ usesDatagrams NOTIFY pinged)
    Q_PROPERTY(fuseyard::ServerBrowser* servers READ servers CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* maps READ maps CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* matches READ matches CONSTANT)
    /// Records of {id, from, text}, the newest first. `from` is empty for an announcement.
    Q_PROPERTY(fuseyard::RecordModel* chat READ chat CONSTANT)
    /// The maps to vote for once the match is over, as records of {id, title, subtitle, thumbnail, mine}.
    Q_PROPERTY(fuseyard::RecordModel* voteOptions READ voteOptions CONSTANT)
    /// The current match's `matchRecord`, and also {goal, percent, character, ready, creator, spectator, hasTeams,
    /// team}.
    Q_PROPERTY(QVariantMap lobby MEMBER m_lobby NOTIFY lobbyChanged)
    /// The `tournamentRecord` of the server's tournament.
    Q_PROPERTY(QVariantMap tournament READ tournament NOTIFY tournamentChanged)
    /// The scores of the game that the host has just cut short, as {title, rows}. Otherwise it is empty.
    Q_PROPERTY(QVariantMap lastScores MEMBER m_lastScores NOTIFY changed)
    /// How many players are online, and the names of some who are in no match.
    Q_PROPERTY(int onlineCount READ onlineCount NOTIFY listingChanged)
    Q_PROPERTY(QStringList idleNames READ idleNames NOTIFY listingChanged)
    Q_PROPERTY(PlaytestPart playtest MEMBER m_playtest NOTIFY changed)
    Q_PROPERTY(bool isStaff READ isStaff NOTIFY changed)
    Q_PROPERTY(QVariantList characters MEMBER m_characters NOTIFY changed)
    Q_PROPERTY(QVariantList keys MEMBER m_keys NOTIFY changed)

public:
    /// What this player is in a playtest together.
    enum PlaytestPart { NoPlaytest, PlaytestGuest, PlaytestStarter };
    Q_ENUM(PlaytestPart)
    /// These have the same values as `GameClient::State`.
    enum Stage { Offline, Connecting, Browsing, Downloading, InLobby, Playing };
    Q_ENUM(Stage)

    JoinController(Preferences& preferences, ImageProviders& images, const UserFolders& folders,
                   QObject* parent = nullptr);

    /// Connects to an address or an invite. `password` is the server's, `access` is a protocol::Access, and `secret` is
    /// the password of the account.
    Q_INVOKABLE void open(const QString& address, const QString& password, int access = protocol::AsGuest,
                          const QString& secret = {});
    /// Connects on behalf of the host panel, to which the user returns afterwards.
    void openWithTicket(GameClient::Login visit, bool spectate);
    /// Accepts the unexpected certificate, and connects again.
    Q_INVOKABLE void trust();
    Q_INVOKABLE void close();

    Q_INVOKABLE void create(const QString& mapId, const QString& mode, int capacity, bool cheats,
                            const QString& password, int bots, int strength);
    Q_INVOKABLE void join(int match, const QString& password, bool spectate);
    Q_INVOKABLE void choose(const QString& character, bool ready) { m_client.choose(character, ready); }
    /// `team` is numbered like `protocol::Member::team`.
    Q_INVOKABLE void chooseTeam(int team);
    Q_INVOKABLE void start() { m_client.start(); }
    Q_INVOKABLE void takeSeat() { m_client.takeSeat(); }
    /// Begins the next round of the tournament, for a host who plays in it.
    Q_INVOKABLE void startRound();
    Q_INVOKABLE void say(const QString& text);
    Q_INVOKABLE void vote(int choice) { m_client.vote(choice); }
    Q_INVOKABLE void leave() { m_client.leave(); }
    /// Copies an invite to this server, and to the current match if there is one, to the clipboard.
    Q_INVOKABLE void copyInvite() const;

    GameClient& client() { return m_client; }
    bool registered() const { return m_client.accepted().role > 0; }
    bool isStaff() const;
    QVariantMap tournament() const;
    int onlineCount() const { return m_client.listing().online; }
    QStringList idleNames() const { return {m_client.listing().names.begin(), m_client.listing().names.end()}; }
    ProfileController* profile() { return &m_profile; }
    LoginMemory* login() { return &m_login; }
    PlayedMap* playedMap() { return &m_playedMap; }
    Stage stage() const { return static_cast<Stage>(m_client.state()); }
    bool reconnecting() const { return m_client.reconnecting(); }
    QString connectionNotice() const;
    QString name() const { return m_client.accepted().name; }
    QString serverName() const { return m_client.accepted().server; }
    bool encrypted() const { return m_client.login().invite.encrypted; }
    int ping() const { return m_client.ping(); }
    int lossPercent() const { return m_client.linkQuality().lossPercent; }
    int linkGrade() const { return m_client.linkQuality().grade(); }
    bool usesDatagrams() const { return m_client.linkQuality().usesDatagrams; }
    ServerBrowser* servers() { return &m_servers; }
    void setPlaytest(PlaytestPart part) { setProperty("playtest", part); }
    RecordModel* maps() { return &m_maps; }
    RecordModel* matches() { return &m_matches; }
    RecordModel* chat() { return &m_chat; }
    RecordModel* voteOptions() { return &m_voteOptions; }

signals:
    void changed();
    void lobbyChanged();
    void listingChanged();
    void tournamentChanged();
    void pinged();
    /// The server does not admit this guest without a login.
    void loginRequired();
    /// The invite that the player gave is one for the editor.
    void sharedMapRequested(const QString& invite);
    /// A connection that `openWithTicket` made has been closed.
    void hostPanelSessionEnded();

private:
    void connectTo(const GameClient::Login& visit);
    void setError(const QString& error);
    void onConnectionFailed(const ConnectionError& trouble);
    void onStateChanged();
    void onDismissed(const QString& reason, const protocol::MatchSummary& match, const protocol::Finish& finish);
    void updateListing();
    void updateLobby();
    void updateVoteOptions(int ownVote);
    void addChat(const QString& from, const QString& text);
    /// Clears the record's thumbnail until its map has been downloaded, and starts the download if the map is small.
    QVariantMap withThumbnail(QVariantMap record, const protocol::OfferedMap& map);

    Preferences& m_preferences;
    GameClient m_client;
    ProfileController m_profile{m_client, this};
    LoginMemory m_login;
    PlayedMap m_playedMap{m_client, this};
    ServerBrowser m_servers{m_preferences, this};
    RecordModel m_maps{this};
    RecordModel m_matches{this};
    RecordModel m_chat{this};
    RecordModel m_voteOptions{this};
    QString m_error;
    QString m_untrustedFingerprint;
    PlaytestPart m_playtest = NoPlaytest;
    bool m_needsPassword = false;
    bool m_fromHostPanel = false;
    bool m_spectates = false;
    bool m_inMatch = false;
    bool m_awaitingAcceptance = false;
    protocol::MatchId m_invitedMatch = 0; ///< The match to join as soon as the listing arrives, or 0.
    int m_lastChatId = 0;
    QVariantMap m_lobby;
    QVariantMap m_lastScores;
    QVariantList m_characters;
    QVariantList m_keys;
};

} // namespace fuseyard
