#pragma once

#include "gamecore/rules/tick_context.h"

namespace fuseyard {

/// Returns the team's name as players read it, such as "Red".
QString labelOf(Team team);

/// Whether two different players are on one team.
bool areTeammates(const Entity& one, const Entity& other);
/// `other` may be 0 or a player who has left.
bool areTeammates(const World& world, const Entity& one, PlayerId other);

/// Returns the smaller team. If they are equal, it returns the one with fewer people, and then the one that is behind.
Team teamForNewcomer(const World& world);

/// Moves players over until the teams differ by at most one. Bots go first, and then those who joined last.
void balanceTeams(TickContext& context);

/// Returns the spawn points of a team on a level. If none is marked as that team's, the unmarked ones are divided: the
/// left half is red's, and the right half blue's. For `Team::None` it returns all.
std::vector<const Entity*> spawnsOfTeam(const Content& content, int level, Team team);

} // namespace fuseyard
