#include "gamecore/games/platformer/rules/team_mode.h"

#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/heroes.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/rules/teams.h"

namespace fuseyard::platformer {

void TeamMode::onTeamChanged(TickContext& context, Entity& player) const {
    if (inPlay(player))
        spawnHero(context, terrainOf(context.content, context.world), player, SpawnChoice::First);
}

void TeamMode::advance(TickContext& context) const {
    PlatformerMode::advance(context);
    balanceTeams(context);
}

} // namespace fuseyard::platformer
