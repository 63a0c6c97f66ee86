#pragma once

#include "hostpanel/server/classic/formats/classic_files.h"
#include "hostpanel/server/config/server_config.h"
#include "hostpanel/server/library/library_map.h"
#include "hostpanel/server/telemetry/server_log.h"

#include <set>

namespace fuseyard {

class Channel;
class Match;
class MatchTable;
class Transport;
class Peer;

/// What the connections of a server's classic clients share: their ids, their maps, and their view of the matches.
/// Create it with `std::make_shared`. Each channel holds it, because one that waits for the database can outlive the
/// server. Such a channel only gives its id back.
class ClassicService : public std::enable_shared_from_this<ClassicService> {
public:
    /// The id of a client or a map in the classic protocol, in which 0 means none.
    using Id = std::uint16_t;
    using MapHashes = std::map<int, protocol::MapHash>;

    ClassicService(const ServerConfig& config, const MatchTable& matches) : m_config(config), m_matches(matches) {}

    /// Returns the maps of `index` that classic clients can play, and warns of the others.
    static MapHashes playableMaps(const ClassicMapIndex& index, const std::vector<LibraryMap>& library,
                                  const LogSink& log);
    void setMaps(MapHashes maps) { m_maps = std::move(maps); }
    std::unique_ptr<Channel> makeChannel(std::unique_ptr<Transport> transport);

    Id acquireId();
    /// Notes whose id it is, once the client was admitted.
    void assignId(Id id, const Peer& peer) { m_idsByPeer[&peer] = id; }
    /// `peer` is null if the client was never admitted.
    void releaseId(Id id, const Peer* peer);
    /// Returns 0 for a player who has no classic client.
    Id clientIdOf(const Match& match, PlayerId player) const;

    /// Returns the request that opens a match on a map, or nothing if no map has that id.
    std::optional<protocol::Create> createRequestFor(int mapId) const;
    /// Returns 0 for a match that a classic client cannot be in.
    Id mapIdOf(const Match& match) const;
    const MatchTable& matches() const { return m_matches; }

private:
    const ServerConfig& m_config;
    const MatchTable& m_matches;
    MapHashes m_maps;
    std::set<Id> m_idsInUse;
    std::map<const Peer*, Id> m_idsByPeer;
    Id m_lastId = 0;
};

} // namespace fuseyard
