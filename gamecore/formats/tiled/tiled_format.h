#pragma once

#include "gamecore/formats/map_format.h"

/// The maps of the Tiled editor, in XML (TMX) and JSON (TMJ).
///
/// Both syntaxes are read into one XML tree. The reader moves all that a Map can hold out of the tree, and stores the
/// rest in `Map::roundTrip`. The writer puts the map back into that rest, so whatever Fuseyard does not understand
/// survives. In the other direction, what Tiled cannot express is stored as metadata: properties whose names begin with
/// "fuseyard.". Attributes whose names begin with "fuseyard-" pass facts from the reader to the writer, and never reach
/// a Tiled file.
namespace fuseyard::tiled {

const MapFormat& tmxFormat();
const MapFormat& tmjFormat();

} // namespace fuseyard::tiled
