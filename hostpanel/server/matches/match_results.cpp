#include "hostpanel/server/matches/match_results.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

namespace fuseyard {

void applyStandings(std::vector<protocol::Member>& members, const Standings& standings) {
    for (protocol::Member& member : members) {
        const auto standing = std::ranges::find(standings.rows, member.id, &Standing::player);
        if (standing == standings.rows.end())
            continue;
        member.points = std::max(0, standing->points);
        member.place = standing->place;
        member.finishedAt = standing->finishedAt;
        member.progress = standing->progress;
        member.team = static_cast<int>(standing->team);
    }
}

MatchResult makeMatchResult(const Scorekeeper::Verdict& verdict, const MapSelection& played, const World& world,
                            const MatchOptions& options, const PlayLog& log) {
    const Status status = world.match.status;
    MatchResult result{.map = played.map->listing.name,
                       .title = played.map->listing.title,
                       .mode = played.content->mode->name,
                       .seconds = world.tick / ticksPerSecond,
                       .outcome = status == Status::Playing ? "stopped" : at(statusNames, static_cast<int>(status)),
                       .cheats = options.cheats,
                       .byTime = verdict.byTime,
                       .event = options.tournament,
                       .eventToken = options.tournamentToken,
                       .version = QString::fromLatin1(played.map->listing.hash.toHex()),
                       .course = log.course()};
    for (const Scorekeeper::Row& row : verdict.rows)
        result.players.push_back(
            {.place = row.standing.place,
             .name = row.standing.name,
             .account = row.account,
             .points = std::max(0, row.standing.points),
             .finishTicks = row.standing.finishedAt,
             .won = row.won,
             .left = row.standing.left,
             .isBot = isBot(row.standing.player),
             .team = row.standing.team != Team::None ? at(teamNames, static_cast<int>(row.standing.team)) : "",
             .kills = row.standing.tally.kills,
             .deaths = row.standing.tally.deaths,
             .ghost = log.ghostOf(row.standing.player, row.standing.finishedAt)});
    return result;
}

protocol::Finish makeFinishMessage(const Scorekeeper::Verdict& verdict, const std::vector<HostedMapPtr>& choices) {
    protocol::Finish finish;
    for (const Scorekeeper::Row& row : verdict.rows) {
        if (finish.ranking.size() == protocol::Finish::longestRanking)
            break;
        const Standing& standing = row.standing;
        finish.ranking.push_back({.place = standing.place,
                                  .player = standing.player,
                                  .name = standing.name,
                                  .points = std::max(0, standing.points),
                                  .finishedAt = standing.finishedAt,
                                  .left = standing.left,
                                  .character = standing.character,
                                  .team = static_cast<int>(standing.team),
                                  .kills = standing.tally.kills,
                                  .deaths = standing.tally.deaths});
    }
    for (const HostedMapPtr& choice : choices)
        finish.choices.push_back(choice->listing);
    return finish;
}

} // namespace fuseyard
