#include "app/shell/join_controller.h"

#include "app/shell/local_maps.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/map/assets.h"
#include "gamecore/rules/briefing.h"
#include "gamecore/rules/game.h"
#include "gamecore/scene/models/score_text.h"
#include "gamecore/script/declared_actions.h"
#include "hostpanel/accounts/account_snapshot.h"
#include "hostpanel/panel/records.h"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>
#include <QRegularExpression>

namespace fuseyard {

namespace {

/// A server says in UTC when a ban ends, since it does not know where a player is.
QString withLocalTime(QString reason) {
    static const QRegularExpression utc(R"((\d{4}-\d\d-\d\d \d\d:\d\d) UTC)");
    const QRegularExpressionMatch found = utc.match(reason);
    const QDateTime time = QDateTime::fromString(found.captured(1) + u'Z', Qt::ISODate);
    if (time.isValid())
        reason.replace(found.capturedStart(), found.capturedLength(), time.toLocalTime().toString("yyyy-MM-dd HH:mm"));
    return reason;
}

/// Says how long a game lasts whose mode has no clock.
QString lengthWithoutClock(const Content& content) {
    const MatchSettings& settings = content.settings.match;
    if (content.mode->ranksByTime() && settings.raceSeconds > 0)
        return JoinController::tr("at most %1").arg(clockText(settings.raceSeconds));
    if (QLatin1String(content.mode->matchSettings).contains(QLatin1String("match.rounds")))
        return JoinController::tr("Rounds: %1").arg(settings.rounds);
    return {};
}

QString adviceFor(ConnectionError::Kind kind) {
    switch (kind) {
    case ConnectionError::UnknownName:
        return JoinController::tr("Check the spelling of the address.");
    case ConnectionError::Refused:
        return JoinController::tr("Check the port, and that the host has started the server.");
    case ConnectionError::TimedOut:
        return JoinController::tr("A firewall may be in the way, or the host's port is not forwarded.");
    case ConnectionError::Certificate:
        return JoinController::tr(
            "Someone may be impersonating the server. Continue only if its host confirms this fingerprint:");
    default:
        return {};
    }
}

} // namespace

static_assert(static_cast<int>(GameClient::State::Playing) == JoinController::Playing);

JoinController::JoinController(Preferences& preferences, ImageProviders& images, const UserFolders& folders,
                               QObject* parent)
    : QObject(parent), m_preferences(preferences), m_client({folders.cache}, this),
      m_login(m_client, preferences, folders.data + "/logins.json", this) {
    connect(&m_login, &LoginMemory::failed, this, &JoinController::setError);
    connect(&m_client, &GameClient::stateChanged, this, &JoinController::onStateChanged);
    connect(&m_client, &GameClient::stalledChanged, this, &JoinController::changed);
    connect(&m_client, &GameClient::listingChanged, this, &JoinController::updateListing);
    connect(&m_client, &GameClient::matchChanged, this, &JoinController::updateLobby);
    connect(&m_client, &GameClient::pinged, this, &JoinController::pinged);
    connect(&m_client, &GameClient::chatted, this, &JoinController::addChat);
    connect(&m_client, &GameClient::mapArrived, this, [this, &images](const QByteArray& hash) {
        if (const Map* map = m_client.maps().find(hash))
            images.addMap(hash.toHex(), *map);
    });
    // These are queued, because a map from the cache arrives while one of them is still running.
    for (const auto show : {&JoinController::updateListing, &JoinController::updateLobby})
        connect(&m_client, &GameClient::mapArrived, this, show, Qt::QueuedConnection);
    connect(&m_client, &GameClient::refused, this,
            [this](const QString& cause) { setError(tr("The server refused: %1.").arg(withLocalTime(cause))); });
    connect(&m_client, &GameClient::announced, this, [this](const QString& text) { addChat({}, text); });
    connect(&m_client, &GameClient::dismissed, this, &JoinController::onDismissed);
    connect(&m_client, &GameClient::tournamentChanged, this, &JoinController::tournamentChanged);
    connect(&m_client, &GameClient::failed, this, &JoinController::onConnectionFailed);
    updateLobby();
}

void JoinController::open(const QString& address, const QString& password, int access, const QString& secret) {
    const auto invite = parseInvite(address);
    if (!invite) {
        onConnectionFailed({ConnectionError::Other, invite.error().toString().chopped(1)});
        return;
    }
    if (!invite->mapSecret.isEmpty()) {
        emit sharedMapRequested(address);
        return;
    }
    m_fromHostPanel = false;
    m_spectates = false;
    m_preferences.setLastAddress(addressToRemember(*invite));
    GameClient::Login visit{*invite,
                            m_preferences.playerName(),
                            password,
                            m_preferences.pins().of(invite->address),
                            static_cast<protocol::Access>(access),
                            secret};
    if (access == protocol::LogIn)
        m_login.complete(visit);
    connectTo(visit);
}

void JoinController::openWithTicket(GameClient::Login visit, bool spectate) {
    m_fromHostPanel = false;
    m_spectates = spectate;
    visit.name = m_preferences.playerName();
    connectTo(visit);
    m_fromHostPanel = true;
}

void JoinController::trust() {
    GameClient::Login again = m_client.login();
    again.pinned = m_client.fingerprints().key;
    again.invite.setFingerprints(m_client.fingerprints());
    if (again.access != protocol::Remembered) {
        connectTo(again);
        return;
    }
    // A token goes only to the key that it came from.
    m_preferences.pins().set(again.invite.address, m_client.fingerprints());
    m_untrustedFingerprint.clear();
    setError(tr("Enter your password again for the new certificate."));
    emit m_login.changed();
    emit loginRequired();
}

void JoinController::connectTo(const GameClient::Login& visit) {
    m_client.close();
    m_error.clear();
    m_untrustedFingerprint.clear();
    m_chat.setRecords({});
    m_invitedMatch = visit.invite.match;
    m_awaitingAcceptance = true;
    m_inMatch = false;
    m_client.open(visit);
}

void JoinController::close() {
    m_untrustedFingerprint.clear();
    m_needsPassword = false;
    setError({});
    m_client.close();
    if (!m_fromHostPanel)
        return;
    m_fromHostPanel = false;
    emit hostPanelSessionEnded();
}

void JoinController::create(const QString& mapId, const QString& mode, int capacity, bool cheats,
                            const QString& password, int bots, int strength) {
    setError({});
    m_client.create(
        {QByteArray::fromHex(mapId.toLatin1()), mode, capacity, cheats, password, bots, std::max(0, strength)});
}

void JoinController::join(int match, const QString& password, bool spectate) {
    setError({});
    m_client.join({match, password, spectate});
}

void JoinController::chooseTeam(int team) {
    m_client.setTeam(static_cast<Team>(team));
    m_client.choose({}, m_lobby["ready"].toBool());
}

QString JoinController::connectionNotice() const {
    if (reconnecting())
        return tr("Reconnecting...");
    return m_client.isStalled() ? tr("The server does not answer...") : QString();
}

bool JoinController::isStaff() const {
    return m_fromHostPanel || m_client.accepted().role >= static_cast<int>(Role::Moderator);
}

QVariantMap JoinController::tournament() const {
    return tournamentRecord(m_client.tournament(), name());
}

void JoinController::startRound() {
    m_client.rpc().call("start-event", {}, [this](const Result<QJsonObject>& started) {
        if (!started)
            setError(tr("The round cannot begin: %1").arg(started.error().toString()));
    });
}

void JoinController::onDismissed(const QString& reason, const protocol::MatchSummary& match,
                                 const protocol::Finish& finish) {
    if (!finish.ranking.empty())
        m_lastScores = {{"title", match.map.title}, {"rows", rankingRecords(match, finish)}};
    // The standings say what follows a round of a tournament.
    const bool isExpected = match.round != 0 && match.phase == protocol::Phase::Finished;
    setError(isExpected ? QString() : tr("Your match was closed: %1.").arg(reason));
}

void JoinController::say(const QString& text) {
    if (!text.trimmed().isEmpty())
        m_client.say(text);
}

void JoinController::copyInvite() const {
    Invite invite = m_client.login().invite;
    invite.setFingerprints(m_client.fingerprints());
    invite.match = m_client.match().id;
    QGuiApplication::clipboard()->setText(invite.toString());
}

void JoinController::setError(const QString& error) {
    m_error = error;
    emit changed();
}

void JoinController::onConnectionFailed(const ConnectionError& trouble) {
    m_needsPassword = trouble.kind == ConnectionError::Password;
    m_untrustedFingerprint.clear();
    // The invites of every version show the certificate's fingerprint, so every host can confirm it.
    const Fingerprint& shown = m_client.fingerprints().certificate;
    if (trouble.kind == ConnectionError::Certificate)
        m_untrustedFingerprint = shown.isEmpty() ? tr("none") : fingerprintText(shown);
    setError(tr("Not connected: %1. %2").arg(withLocalTime(trouble.reason), adviceFor(trouble.kind)).trimmed());
    if (trouble.kind == ConnectionError::LoginRequired && m_client.login().access == protocol::AsGuest)
        emit loginRequired();
}

void JoinController::onStateChanged() {
    const bool justAccepted = m_awaitingAcceptance && stage() >= Browsing;
    if (justAccepted)
        m_awaitingAcceptance = false;
    if (justAccepted && !m_fromHostPanel) {
        const Invite& invite = m_client.login().invite;
        m_needsPassword = false;
        m_login.pinServerOf(m_client);
        m_preferences.addRecentServer(addressToRemember(invite), serverName());
        m_login.noteAccepted();
    }
    const bool leftMatch = m_inMatch && stage() == Browsing;
    m_inMatch = stage() > Browsing;
    if (stage() != Browsing)
        m_lastScores.clear();
    // The player may have been given a seat without asking, which makes an old error pointless.
    if (m_inMatch && !reconnecting())
        m_error.clear();
    if (leftMatch)
        m_chat.setRecords({});
    if (leftMatch && m_fromHostPanel && m_client.login().invite.match != 0)
        QTimer::singleShot(0, this, &JoinController::close);
    if (const ContentPtr& content = m_client.content()) {
        m_characters = characterRecords(*content);
        m_keys = m_preferences.bindings().recordsFor(*content, 1);
        m_keys +=
            m_preferences.mapKeys(content->map.name, propertyOf(content->map.properties, script::declaredActionsKey));
    }
    updateListing();
    updateLobby();
    emit tournamentChanged();
    emit changed();
}

QVariantMap JoinController::withThumbnail(QVariantMap record, const protocol::OfferedMap& map) {
    if (m_client.maps().find(map.hash))
        return record;
    if (m_client.maps().mayFetchThumbnail(map))
        m_client.fetch(map);
    record["thumbnail"] = QString();
    return record;
}

void JoinController::updateListing() {
    // A longer list would be slow to lay out, and nobody would read it.
    constexpr std::size_t maxShown = 250;
    const protocol::Listing& listing = m_client.listing();
    QList<QVariantMap> maps;
    for (const protocol::OfferedMap& map : std::span(listing.maps).first(std::min(listing.maps.size(), maxShown)))
        maps << withThumbnail(mapRecord(map), map);
    m_maps.setRecords(maps);
    QList<QVariantMap> matches;
    for (const protocol::MatchSummary& match :
         std::span(listing.matches).first(std::min(listing.matches.size(), maxShown)))
        matches << withThumbnail(matchRecord(match), match.map);
    m_matches.setRecords(matches);
    emit listingChanged();
    if (stage() == Browsing && m_invitedMatch != 0) {
        const protocol::MatchId match = std::exchange(m_invitedMatch, 0);
        m_client.join({match, {}, m_spectates});
    }
}

void JoinController::updateLobby() {
    const protocol::MatchSummary& match = m_client.match();
    const auto found = std::ranges::find(match.members, m_client.player(), &protocol::Member::id);
    const protocol::Member self = found != match.members.end() ? *found : protocol::Member();
    m_lobby = withThumbnail(matchRecord(match), match.map);
    m_lobby["goal"] = QString();
    if (const ContentPtr& content = m_client.content()) {
        m_lobby["mode"] = modeTitleOf(*content);
        m_lobby["goal"] = goalTextOf(*content);
        m_lobby["hasTeams"] = content->mode->hasTeams;
        if (match.length == 0)
            m_lobby["length"] = lengthWithoutClock(*content);
    }
    m_lobby["percent"] = 100 * m_client.maps().bytesOf(match.map.hash) / std::max(1, match.map.size);
    m_lobby["character"] = self.character;
    m_lobby["team"] = self.team;
    m_lobby["ready"] = self.ready;
    m_lobby["creator"] = self.creator;
    m_lobby["spectator"] = self.spectator;
    emit lobbyChanged();
    updateVoteOptions(self.vote);
}

/// The options are numbered from 1, and the first is the map that was just played. The one that continues a lost game
/// is shown before it.
void JoinController::updateVoteOptions(int ownVote) {
    constexpr int maxChoices = 4;
    QList<QVariantMap> voteOptions;
    const auto& choices = m_client.finish().choices;
    for (int choice = 1; choice <= std::min(countOf(choices), maxChoices); ++choice) {
        protocol::OfferedMap map = at(choices, choice - 1);
        QVariantMap record = withThumbnail(mapRecord(map), map);
        if (choice == 1 || choice == m_client.finish().continueChoice)
            record["modeLabel"] = m_lobby["mode"];
        record["id"] = choice;
        const auto votes = std::ranges::count(m_client.match().members, choice, &protocol::Member::vote);
        record["subtitle"] = votes == 0 ? record["modeLabel"].toString()
                                        : phrase("%1 · Votes: %2", record["modeLabel"].toString(), votes);
        if (choice == 1)
            record["title"] = tr("Rematch");
        record["mine"] = ownVote == choice;
        const bool continues = choice == m_client.finish().continueChoice;
        if (continues)
            record["title"] = tr("Continue");
        voteOptions.insert(continues ? 0 : voteOptions.size(), record);
    }
    m_voteOptions.setRecords(voteOptions);
}

void JoinController::addChat(const QString& from, const QString& text) {
    constexpr qsizetype maxLines = 50;
    QList<QVariantMap> lines = m_chat.records().mid(0, maxLines - 1);
    ++m_lastChatId;
    lines.prepend({{"id", m_lastChatId}, {"from", from}, {"text", text}});
    m_chat.setRecords(lines);
}

} // namespace fuseyard
