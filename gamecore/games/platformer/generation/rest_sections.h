#pragma once

#include "gamecore/games/platformer/generation/section.h"

namespace fuseyard::platformer::generation {

/// Level ground with the spawn points.
Stretch startingLine(int players);
/// A low podium with the goal.
Stretch finishingLine(const Style& style);
/// A short piece of safe ground with a checkpoint, and with some health if `hasMeat` is set.
Stretch restingPlace(bool hasMeat);

/// Rolling ground, with a row of ledges above it as an optional route to a reward.
Stretch hills(const Brief& brief, Dice& dice);
/// A fork: over a plateau with coins, or through a guarded tunnel beneath it.
Stretch tunnelFork(const Brief& brief, Dice& dice);
/// A fork: through a guarded house, or over its roof.
Stretch houseFork(const Brief& brief, Dice& dice);
/// A knoll with a room hidden in its far side. One coin gives it away.
Stretch secretKnoll(const Brief& brief, Dice& dice);
/// A plain with a cellar under it, whose mouth looks like ground. A column of coins points down at it.
Stretch secretCellar(const Brief& brief, Dice& dice);
/// A fork: over a broken bridge on arches, or through the guarded valley beneath it.
Stretch viaduct(const Brief& brief, Dice& dice);
/// Terraces that lead up or down, with a guard on one.
Stretch staircase(const Brief& brief, Dice& dice);
/// Plain ground of exactly the brief's width, which ends `rise` rows higher. Returns nothing if that is too steep.
std::optional<Stretch> filler(const Brief& brief, int rise, int freeRows, Dice& dice);

/// Draws ledges with coins that arch over some columns, from the height `ground` at both ends.
void drawHighRoad(Stretch& stretch, const Block& span, Dice& dice);

} // namespace fuseyard::platformer::generation
