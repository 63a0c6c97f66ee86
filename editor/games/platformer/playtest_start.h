#pragma once

#include "editor/games/game_editing.h"
#include "gamecore/rules/content.h"

/// Makes a playtest that begins in the middle of a map like the game of a player who has come that far.
namespace fuseyard::platformer {

/// Puts the players in front of the first door, if their level has one and no spawn point.
void startAtDoorWithoutSpawn(const Content& content, World& world);

/// Gives the players the abilities that lie before their start, and the keys that the locks there have not taken. That
/// is on the levels from which `exits` lead to theirs and, with a `cursor`, nearer to where they stand than it is.
/// Returns a sentence that lists what they got, or an empty text.
QString giveEarlierFinds(World& world, const std::vector<LevelExit>& exits, std::optional<Vec> cursor);

} // namespace fuseyard::platformer
