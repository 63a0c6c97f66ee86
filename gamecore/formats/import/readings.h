#pragma once

#include "gamecore/formats/import/layer_evidence.h"

namespace fuseyard {

/// One way to read a map: the layers that collide, by their names. A value overrules the tilesets for the whole layer.
using Reading = std::map<QString, std::optional<Collision>>;

/// Returns the readings that are worth trying for a level that is seen from the side, with the likeliest first. There
/// is at least one. `hasSolidFigures` says whether its figures are enough to be its ground.
std::vector<Reading> sideViewReadings(std::span<const LayerEvidence> layers, bool hasSolidFigures);

/// Returns the reading of a level that is seen from above, where "ground" is what players walk over.
Reading topViewReading(std::span<const LayerEvidence> layers);

/// Makes the layers of all levels collide as the reading says.
void applyReading(Map& map, const Reading& reading);

} // namespace fuseyard
