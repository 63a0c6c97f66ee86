#include "app/shell/join_controller.h"

#include "app/shell/map_shelf.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/rules/game.h"
#include "hostpanel/panel/records.h"

#include <QClipboard>
#include <QGuiApplication>

namespace fuseyard {

namespace {

/// The match will be over by the next visit, and the fingerprint is pinned.
QString addressToKeep(const Invite& invite) {
    return invite.encrypted ? invite.address.toString() : Invite{invite.address, {}, 0, false}.toString();
}

} // namespace

static_assert(static_cast<int>(GameClient::State::Playing) == JoinController::Playing);

JoinController::JoinController(Preferences& preferences, Pictures& pictures, const QString& cacheFolder,
                               QObject* parent)
    : QObject(parent), m_preferences(preferences), m_link({cacheFolder}, this) {
    connect(&m_link, &GameClient::stateChanged, this, &JoinController::showState);
    connect(&m_link, &GameClient::listingChanged, this, &JoinController::showListing);
    connect(&m_link, &GameClient::matchChanged, this, &JoinController::showLobby);
    connect(&m_link, &GameClient::pinged, this, &JoinController::pinged);
    connect(&m_link, &GameClient::chatted, this, &JoinController::addChat);
    connect(&m_link, &GameClient::mapArrived, this, [this, &pictures](const QByteArray& hash) {
        if (const Map* map = m_link.maps().find(hash))
            pictures.addMap(hash.toHex(), *map);
    });
    // Queued, because a map from the cache arrives in the middle of showing these.
    for (const auto show : {&JoinController::showListing, &JoinController::showLobby})
        connect(&m_link, &GameClient::mapArrived, this, show, Qt::QueuedConnection);
    connect(&m_link, &GameClient::refused, this,
            [this](const QString& cause) { setError(tr("Refused: %1.").arg(cause)); });
    connect(&m_link, &GameClient::announced, this, [this](const QString& text) { addChat({}, text); });
    connect(&m_link, &GameClient::dismissed, this,
            [this](const QString& reason) { setError(tr("Your match was closed: %1.").arg(reason)); });
    connect(&m_link, &GameClient::failed, this, &JoinController::showTrouble);
    connect(&m_finder, &ServerFinder::changed, this, &JoinController::showServers);
    showLobby();
}

void JoinController::open(const QString& address, const QString& password, int access, const QString& secret) {
    const auto invite = parseInvite(address);
    if (!invite)
        return showTrouble({Trouble::Other, invite.error().toString().chopped(1)});
    m_own = m_spectates = false;
    m_preferences.setLastAddress(addressToKeep(*invite));
    visit({*invite, m_preferences.playerName(), password, m_preferences.pins().of(invite->address),
           static_cast<protocol::Access>(access), secret});
}

void JoinController::openWithTicket(GameClient::Visit visit, bool spectate) {
    m_own = false;
    m_spectates = spectate;
    visit.name = m_preferences.playerName();
    this->visit(visit);
    m_own = true;
}

void JoinController::trust() {
    GameClient::Visit again = m_link.visit();
    again.pinned = again.invite.fingerprint = m_link.fingerprint();

    visit(again);
}

void JoinController::visit(const GameClient::Visit& visit) {
    m_link.close();
    m_error.clear();
    m_distrusted.clear();
    m_chat.setRecords({});
    m_invitedTo = visit.invite.match;
    m_arriving = true;
    m_entered = false;
    m_link.open(visit);
}

void JoinController::close() {
    m_distrusted.clear();
    m_needsPassword = false;
    setError({});
    m_link.close();
    if (std::exchange(m_own, false))
        emit returned();
}

void JoinController::search(bool on) {
    on ? m_finder.start(ServerFinder::usualTargets()) : m_finder.stop();
    showServers();
}

void JoinController::create(const QString& mapId, const QString& mode, int capacity, bool cheats,
                            const QString& password, int bots, int strength) {
    setError({});
    m_link.create(
        {QByteArray::fromHex(mapId.toLatin1()), mode, capacity, cheats, password, bots, std::max(0, strength)});
}

void JoinController::join(int match, const QString& password, bool spectate) {
    setError({});
    m_link.join({match, password, spectate});
}

void JoinController::say(const QString& text) {
    if (!text.trimmed().isEmpty())
        m_link.say(text);
}

void JoinController::copyInvite() const {
    Invite invite = m_link.visit().invite;
    invite.fingerprint = m_link.fingerprint();
    invite.match = m_link.match().id;
    QGuiApplication::clipboard()->setText(invite.toString());
}

void JoinController::setError(const QString& error) {
    m_error = error;
    emit changed();
}

void JoinController::showTrouble(const Trouble& trouble) {
    m_needsPassword = trouble.kind == Trouble::Password;
    m_distrusted = trouble.kind != Trouble::Certificate ? QString()
                   : m_link.fingerprint().isEmpty()     ? tr("none")
                                                        : fingerprintText(m_link.fingerprint());
    const QString advice =
        trouble.kind == Trouble::UnknownName ? tr("Check how it is spelt.")
        : trouble.kind == Trouble::Refused   ? tr("Check the port, and that the host has started the server.")
        : trouble.kind == Trouble::TimedOut  ? tr("A firewall may be in the way, or the host's port is not forwarded.")
        : trouble.kind == Trouble::Certificate
            ? tr("Someone may be posing as it. Go on only if its host confirms this fingerprint:")
            : QString();
    setError(tr("Not connected: %1. %2").arg(trouble.reason, advice).trimmed());
    if (trouble.kind == Trouble::Login && m_link.visit().access == protocol::AsGuest)
        emit loginWanted();
}

void JoinController::showServers() {
    QList<QVariantMap> nearby;
    for (const ServerFinder::Server& server : m_finder.servers())
        nearby << QVariantMap{{"id", server.invite.toString()},
                              {"title", server.said.name.simplified().left(60)},
                              {"subtitle", phrase("%1  ·  %2 online  ·  %3 ms", server.invite.address.toString(),
                                                  server.said.players, server.ping) +
                                               (server.said.locked ? tr("  ·  Password") : QString())}};
    m_nearby.setRecords(nearby);
    QList<QVariantMap> recent;
    for (const auto& [address, title] : m_preferences.recentServers())
        recent << QVariantMap{{"id", address}, {"title", title}, {"subtitle", address}};
    m_recent.setRecords(recent);
}

void JoinController::showState() {
    if (stage() >= Browsing && std::exchange(m_arriving, false) && !m_own) {
        const Invite& invite = m_link.visit().invite;
        m_needsPassword = false;
        m_preferences.pins().set(invite.address, m_link.fingerprint());
        m_preferences.addRecentServer(addressToKeep(invite), serverName());
    }
    const bool leftMatch = std::exchange(m_entered, stage() > Browsing) && stage() == Browsing;
    if (leftMatch)
        m_chat.setRecords({});
    if (leftMatch && m_own && m_link.visit().invite.match != 0)
        QTimer::singleShot(0, this, &JoinController::close);
    if (const ContentPtr& content = m_link.content()) {
        m_characters = characterRecords(*content);
        m_keys = m_preferences.bindings().records(content->game, 1);
    }
    showListing();
    showLobby();
    emit changed();
}

QVariantMap JoinController::withThumbnail(QVariantMap record, const protocol::OfferedMap& map) {
    if (m_link.maps().find(map.hash))
        return record;
    if (m_link.maps().hasRoomForAPicture(map))
        m_link.fetch(map);
    record["thumbnail"] = QString();
    return record;
}

void JoinController::showListing() {
    // More would take the window long to lay out, and a player longer to read.
    constexpr std::size_t mostShown = 250;
    const protocol::Listing& listing = m_link.listing();
    QList<QVariantMap> maps;
    for (const protocol::OfferedMap& map : std::span(listing.maps).first(std::min(listing.maps.size(), mostShown)))
        maps << withThumbnail(mapRecord(map), map);
    m_maps.setRecords(maps);
    QList<QVariantMap> matches;
    for (const protocol::MatchSummary& match :
         std::span(listing.matches).first(std::min(listing.matches.size(), mostShown)))
        matches << withThumbnail(matchRecord(match), match.map);
    m_matches.setRecords(matches);
    if (stage() == Browsing && m_invitedTo != 0)
        m_link.join({std::exchange(m_invitedTo, 0), {}, m_spectates});
}

void JoinController::showLobby() {
    const protocol::MatchSummary& match = m_link.match();
    const auto found = std::ranges::find(match.members, m_link.player(), &protocol::Member::id);
    const protocol::Member self = found != match.members.end() ? *found : protocol::Member();
    m_lobby = withThumbnail(matchRecord(match), match.map);
    m_lobby["goal"] = m_link.content() ? translated(m_link.content()->mode->goal) : QString();
    m_lobby["percent"] = 100 * m_link.maps().bytesOf(match.map.hash) / std::max(1, match.map.size);
    m_lobby["character"] = self.character;
    m_lobby["ready"] = self.ready;
    m_lobby["creator"] = self.creator;
    m_lobby["spectator"] = self.spectator;
    emit lobbyChanged();

    constexpr int mostChoices = 4;
    QList<QVariantMap> ballot;
    const auto& choices = m_link.finish().choices;
    for (int choice = 1; choice <= std::min(countOf(choices), mostChoices); ++choice) {
        QVariantMap record = withThumbnail(mapRecord(at(choices, choice - 1)), at(choices, choice - 1));
        record["id"] = choice;
        const auto votes = std::ranges::count(match.members, choice, &protocol::Member::vote);
        record["subtitle"] = self.vote == choice ? phrase("Votes: %1, with yours", votes) : phrase("Votes: %1", votes);
        if (choice == 1)
            record["title"] = tr("Rematch");
        record["mine"] = self.vote == choice;
        ballot << record;
    }
    m_ballot.setRecords(ballot);
}

void JoinController::addChat(const QString& from, const QString& text) {
    constexpr qsizetype longest = 50;
    QList<QVariantMap> lines = m_chat.records().mid(0, longest - 1);
    lines.prepend({{"id", ++m_lastChat}, {"from", from}, {"text", text}});
    m_chat.setRecords(lines);
}

} // namespace fuseyard
