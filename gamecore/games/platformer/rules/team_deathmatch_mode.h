#pragma once

#include "gamecore/games/platformer/rules/team_mode.h"

namespace fuseyard::platformer {

/// Two teams fight until the clock runs out. A team scores one for each opponent that it knocks out.
class TeamDeathmatchMode final : public TeamMode {
public:
    TeamDeathmatchMode()
        : TeamMode({.name = "team-deathmatch",
                    .label = QT_TRANSLATE_NOOP("Fuseyard", "Team deathmatch"),
                    .goal = QT_TRANSLATE_NOOP("Fuseyard", "Knock out more players than the other team before the clock "
                                                          "runs out. You cannot hurt your own team."),
                    .localPlayers = 4,
                    .leastPlayers = 2,
                    .needsOwnSpawns = true,
                    .matchSettings = "match.score-limit match.items platformer.specials",
                    .hasTeams = true,
                    .usualBots = 5}) {}

    bool suits(const Map& map) const override {
        constexpr int fewestSpawns = 4;
        const bool hasTeamSpawns = firstLevelHas(map, "red-spawn") && firstLevelHas(map, "blue-spawn");
        const bool isAnArena = countOnFirstLevel(map, "spawn") >= fewestSpawns && !firstLevelHas(map, "goal");
        return hasTeamSpawns || (isAnArena && !map.properties.contains("mode-title"));
    }

    void onDeath(TickContext& context, Entity& fighter, PlayerId killer) const override {
        const Team team = fighter.getOrDefault<Player>().team;
        const Entity* attacker = killer != 0 ? context.world.findPlayer(killer) : nullptr;
        if (team != Team::None && attacker && attacker->get<Player>().team != team)
            ++context.world.match.scoreOf(opponentsOf(team));
    }
};

} // namespace fuseyard::platformer
