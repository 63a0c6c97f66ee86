#pragma once

#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/board.h"
#include "gamecore/games/bombeirb/settings.h"

namespace fuseyard::bombeirb {

/// What a box may drop in a versus match, beyond the bonuses of the specification. A world's cells store the number.
enum class BomberPower : std::uint8_t { None, Kick, Speed, Shield, Remote, Pierce, Curse };
inline constexpr std::array powerNames{"none", "kick", "speed", "shield", "remote", "pierce", "curse"};

/// Returns the power that lies on a world's cell of that value. To `unpack`, such a cell is a bonus without loot.
BomberPower powerIn(TileValue value);
/// Returns the value of a cell on which the power lies.
TileValue cellWith(BomberPower power);

/// Draws what an empty box drops. It uses the world's random numbers only if powers are switched on.
BomberPower drawPower(TickContext& context);
void givePower(TickContext& context, Entity& player, BomberPower power);
/// Returns the line that tells everyone what a player has gained.
QString describeGain(const QString& player, BomberPower power);

/// Returns how long a walker takes for one cell.
Tick stepTicksOf(const BombeirbSettings& settings, const Entity& walker);
/// Returns the actions as they work for the player in that tick. A curse swaps the opposite directions.
Actions afterCurse(const Entity& player, Actions actions, Tick now);
/// Hands each curse on to a player whom its bearer meets.
void passCurses(TickContext& context);

/// Sends the bomb on the next cell sliding, if the player can kick and the bomb has room.
void kickBomb(TickContext& context, const Entity& player, Direction direction);
/// Moves the bombs that were kicked, and stops each before a cell that is not free.
void slideBombs(TickContext& context);
/// Sets off the player's remote bomb, unless the player stands on it. Returns whether it did.
bool triggerRemoteBomb(TickContext& context, const Entity& player);

} // namespace fuseyard::bombeirb
