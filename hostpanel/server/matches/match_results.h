#pragma once

#include "hostpanel/accounts/history.h"
#include "hostpanel/server/library/hosted_map.h"
#include "hostpanel/server/matches/match_options.h"
#include "hostpanel/server/matches/play_log.h"
#include "hostpanel/server/matches/scorekeeper.h"

namespace fuseyard {

// These functions turn a game's ranking into what is shown and stored. Negative points count as 0 in all of them.

/// Fills in the points, places and progress of those members who have a standing.
void applyStandings(std::vector<protocol::Member>& members, const Standings& standings);

/// Returns the result for the server's history. A game that has not ended counts as stopped.
MatchResult makeMatchResult(const Scorekeeper::Verdict& verdict, const MapSelection& played, const World& world,
                            const MatchOptions& options, const PlayLog& log);

/// Returns the message that shows the players their ranking and the maps to vote on.
protocol::Finish makeFinishMessage(const Scorekeeper::Verdict& verdict, const std::vector<HostedMapPtr>& choices);

} // namespace fuseyard
