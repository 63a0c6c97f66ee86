#pragma once

#include "editor/games/game_editing.h"

/// The levels of an adventure, and the ways between them.
namespace fuseyard::platformer {

inline constexpr auto adventureModeName = "adventure";

/// Returns the goals of all levels, and the doors that lead to another level. A door that leads back counts too.
std::vector<LevelExit> adventureExits(const Document& document);
/// Gives an empty level a floor and a spawn point, and makes it bottomless.
void addGroundAndSpawn(const Document& document, Level& level);

} // namespace fuseyard::platformer
