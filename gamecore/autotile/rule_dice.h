#pragma once

#include "gamecore/map/tile_rules.h"

/// The parts of a rule that depend on where a cell is, and not on what is around it. They use only integers, because
/// rules can place objects, and keep no state, so that cells can be computed in any order.
namespace fuseyard {

/// `cell` counts from the layer's origin, as it does below.
bool isOnPeriod(const RulePeriod& period, Cell cell);

/// Whether the cell lies in one of the noise's patches.
bool isInNoise(const RuleNoise& noise, int layerSeed, Cell cell);

/// Makes a rule's random choices for a cell. All mirrors of a rule pass or fail its chance together.
RuleRoll rollFor(const TileRule& rule, int layerSeed, Cell cell, int mirror);

} // namespace fuseyard
