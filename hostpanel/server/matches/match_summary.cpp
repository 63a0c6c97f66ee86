#include "hostpanel/server/matches/match_summary.h"

#include "hostpanel/server/matches/match_results.h"

namespace fuseyard {

protocol::MatchSummary summaryOf(const Match& match) {
    const MatchOptions& options = match.options();
    const MatchGame& game = match.game();
    protocol::MatchSummary summary{.id = options.id,
                                   .map = match.map()->listing,
                                   .mode = match.content()->mode->name,
                                   .phase = match.phase(),
                                   .capacity = match.capacity(),
                                   .cheats = options.cheats,
                                   .seconds = game.clockSeconds(),
                                   .members = match.roster().members(),
                                   .locked = !options.password.isEmpty(),
                                   .paused = match.world().match.paused,
                                   .byTime = match.content()->mode->ranksByTime(),
                                   .name = options.setup.name,
                                   .hosted = match.roster().isHosted(),
                                   .waitsForHost = options.setup.waitsForHost,
                                   .round = options.round,
                                   .length = game.length() / ticksPerSecond,
                                   .voteSeconds = match.voteSecondsLeft(),
                                   .pausedBy = game.pausedBy()};
    std::ranges::copy(match.bots().members(), std::back_inserter(summary.members));
    if (match.phase() != protocol::Phase::Lobby) {
        const Standings standings = game.standings();
        summary.byTime = standings.byTime;
        applyStandings(summary.members, standings);
    }
    return summary;
}

} // namespace fuseyard
