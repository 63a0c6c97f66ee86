#include "app/shell/join_controller.h"

#include "app/shell/map_shelf.h"
#include "gamecore/base/text.h"
#include "hostpanel/panel/records.h"

namespace fuseyard {

static_assert(static_cast<int>(ServerLink::State::Playing) == JoinController::Playing);

JoinController::JoinController(Preferences& preferences, Pictures& pictures, QObject* parent)
    : QObject(parent), m_preferences(preferences) {
    connect(&m_link, &ServerLink::stateChanged, this, &JoinController::showState);
    connect(&m_link, &ServerLink::listingChanged, this, &JoinController::showListing);
    connect(&m_link, &ServerLink::matchChanged, this, &JoinController::showLobby);
    connect(&m_link, &ServerLink::mapArrived, this, [this, &pictures](const QByteArray& hash) {
        pictures.addMap(hash.toHex(), *m_link.maps().find(hash));
        showListing();
    });
    connect(&m_link, &ServerLink::refused, this,
            [this](const QString& cause) { setError(tr("Refused: %1.").arg(cause)); });
    connect(&m_link, &ServerLink::failed, this,
            [this](const QString& cause) { setError(tr("Not connected: %1.").arg(cause)); });
    showLobby();
}

void JoinController::open(const QString& address) {
    const auto parsed = parseAddress(address);
    setError(parsed ? QString() : parsed.error().toString());
    if (!parsed)
        return;
    m_preferences.setLastAddress(address.trimmed());
    m_link.open(*parsed, m_preferences.playerName());
}

void JoinController::close() {
    setError({});
    m_link.close();
}

void JoinController::create(const QString& mapId, const QString& mode, int capacity, bool cheats) {
    setError({});
    m_link.create({QByteArray::fromHex(mapId.toLatin1()), mode, capacity, cheats});
}

void JoinController::join(int match) {
    setError({});
    m_link.join(match);
}

void JoinController::setError(const QString& error) {
    if (std::exchange(m_error, error) != error)
        emit changed();
}

void JoinController::showState() {
    if (const ContentPtr& content = m_link.content()) {
        m_characters = characterRecords(*content);
        m_keys = m_preferences.bindings().records(content->game, 1);
    }
    showListing();
    showLobby();
    emit changed();
}

QVariantMap JoinController::withThumbnail(QVariantMap record, const protocol::OfferedMap& map) {
    constexpr int largestForAThumbnail = 256 << 10;
    if (m_link.maps().find(map.hash))
        return record;
    if (map.size > 0 && map.size <= largestForAThumbnail)
        m_link.fetch(map.hash);
    record["thumbnail"] = QString();
    return record;
}

void JoinController::showListing() {
    QList<QVariantMap> maps;
    for (const protocol::OfferedMap& map : m_link.listing().maps)
        maps << withThumbnail(mapRecord(map), map);
    m_maps.setRecords(maps);
    QList<QVariantMap> matches;
    for (const protocol::MatchSummary& match : m_link.listing().matches)
        matches << withThumbnail(matchRecord(match), match.map);
    m_matches.setRecords(matches);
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
    emit lobbyChanged();
}

} // namespace fuseyard
