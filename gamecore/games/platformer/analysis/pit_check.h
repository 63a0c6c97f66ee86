#pragma once

#include "gamecore/analysis/validator.h"
#include "gamecore/games/platformer/analysis/jump_reach.h"

namespace fuseyard::platformer {

/// Reports the pits of a level, and marks their floors in `reach`.
///
/// A pit is a place that a hero can get to, but from which it can neither die nor get back into the game: to a goal in
/// a race, or to a spawn point otherwise. Every node from which the graph has no way back is a candidate. It is
/// reported only if the upper bound, flooded from that node alone, proves that some character is stuck there.
void checkPits(Validator& validator, JumpReach& reach, const Progress& progress);

/// Only marks them.
void markPits(JumpReach& reach, const Progress& progress);

/// `stuck` are the labels of those of the characters who cannot get out.
QString messageOfPit(const QStringList& stuck, int characters);

} // namespace fuseyard::platformer
