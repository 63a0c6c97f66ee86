#pragma once

#include "hostpanel/server/matches/match_table.h"

namespace fuseyard {

/// The matches in which the designers of shared maps try them together, at most one for each map.
///
/// Such a match is locked with a random password. It begins when all are ready or have had a few seconds, and is closed
/// soon after its game is over, or when everyone has left.
class GroupPlaytests {
public:
    /// The table must outlive it.
    explicit GroupPlaytests(MatchTable& matches) : m_matches(matches) {}

    /// Closes the map's earlier match, and opens one for that many designers.
    Result<const Match*> open(const QString& sharedMap, const HostedMapPtr& map, int designers, std::int64_t now);
    /// Closes the map's match, if it still has that id.
    void end(const QString& sharedMap, protocol::MatchId match);
    void advance(std::int64_t now);
    bool isIdle() const { return m_playtests.empty(); }

private:
    /// One such match.
    struct Playtest {
        protocol::MatchId match = 0;
        int designers = 0;
        std::int64_t openedAt = 0;
    };

    void close(const QString& sharedMap);
    /// Returns false once the match is gone.
    bool advance(const Playtest& playtest, std::int64_t now);

    MatchTable& m_matches;
    std::map<QString, Playtest> m_playtests; ///< By the ids of their shared maps.
};

} // namespace fuseyard
