#pragma once

#include "gamecore/games/platformer/generation/section.h"

namespace fuseyard::platformer::generation {

/// What a player lands on between two jumps.
enum class Foothold : std::uint8_t { Pillar, Pier, Trestle, Island, Crumble, Ice };

/// Returns a row of jumps in one rhythm: a repeated pattern of long and short footholds, on a line that rises, falls or
/// waves. The gaps follow from the brief's window. `danger` is under all but those of an introduction.
Stretch jumpRow(const Brief& brief, Foothold foothold, Pit danger, Dice& dice);

/// Pits that are too wide for a jump, each with a moving platform.
Stretch ferries(const Brief& brief, Dice& dice);
/// A spring to a cliff or a reward, or else a chain of springs over a pit.
Stretch springs(const Brief& brief, Dice& dice);

} // namespace fuseyard::platformer::generation
