#include "hostpanel/server/classic/classic_service.h"

#include "gamecore/base/text.h"
#include "gamecore/games/platformer/classic_protocol/state_builder.h"
#include "gamecore/rules/game.h"
#include "hostpanel/server/classic/classic_channel.h"
#include "hostpanel/server/matches/match.h"

namespace fuseyard {
namespace {

/// The classic game is this game in this mode.
constexpr auto classicGameName = "platformer";
constexpr auto classicModeName = "deathmatch";

} // namespace

ClassicService::MapHashes ClassicService::playableMaps(const ClassicMapIndex& index,
                                                       const std::vector<LibraryMap>& library, const LogSink& log) {
    MapHashes hashes;
    for (const auto& [id, name] : index) {
        // The clients draw the files on their own disks, so an upload of the same name will not do.
        const auto entry = std::ranges::find(library, name, &LibraryMap::name);
        const bool isFromFolder = entry != library.end() && entry->source == LibraryMap::Folder && entry->hostedMap;
        if (isFromFolder && entry->hostedMap->listing.game == QLatin1String(classicGameName))
            hashes[id] = entry->hostedMap->listing.hash;
        else
            log(phrase(
                    "warning: classic clients cannot play their map %1, because the folder of maps has no platformer "
                    "map \"%2\".",
                    id, excerpt(name)),
                Topic::Trouble);
    }
    return hashes;
}

std::unique_ptr<Channel> ClassicService::makeChannel(std::unique_ptr<Transport> transport) {
    return std::make_unique<ClassicChannel>(std::move(transport), shared_from_this());
}

/// Ids are handed out in a circle. A server has fewer connections than there are ids, so one is always free.
ClassicService::Id ClassicService::acquireId() {
    constexpr Id firstId = 101;
    for (int tries = 0; tries < classic::firstForeignId; ++tries) {
        const bool wraps = m_lastId < firstId || m_lastId + 1 == classic::firstForeignId;
        m_lastId = wraps ? firstId : static_cast<Id>(m_lastId + 1);
        if (!m_idsInUse.contains(m_lastId))
            break;
    }
    m_idsInUse.insert(m_lastId);
    return m_lastId;
}

void ClassicService::releaseId(Id id, const Peer* peer) {
    m_idsInUse.erase(id);
    m_idsByPeer.erase(peer);
}

ClassicService::Id ClassicService::clientIdOf(const Match& match, PlayerId player) const {
    const Seat* seat = match.roster().find(player);
    if (!seat)
        return 0;
    const auto found = m_idsByPeer.find(seat->peer);
    return found != m_idsByPeer.end() ? found->second : Id{0};
}

std::optional<protocol::Create> ClassicService::createRequestFor(int mapId) const {
    const auto map = m_maps.find(mapId);
    if (map == m_maps.end())
        return std::nullopt;
    const bool cheats = m_config.allowCheats && m_config.classicCheats;
    return protocol::Create{.map = map->second, .mode = classicModeName, .cheats = cheats};
}

ClassicService::Id ClassicService::mapIdOf(const Match& match) const {
    if (!match.acceptsPassword({}) || match.content()->mode->name != QLatin1String(classicModeName))
        return 0;
    for (const auto& [id, hash] : m_maps)
        if (hash == match.map()->listing.hash)
            return static_cast<Id>(id);
    return 0;
}

} // namespace fuseyard
