#pragma once

#include "gamecore/formats/tiled/cells.h"

#include <QRect>

#include <map>

namespace fuseyard::tiled {

/// A layer has this attribute if the file gave it no id.
inline constexpr auto madeUpIdMark = "fuseyard-made-up-id";

/// The part of a Tiled file that becomes one level.
struct LevelPart {
    int header = 0;                                       ///< Its index among the levels in the map's metadata.
    std::vector<Node> layers = {};                        ///< Its layers and groups, from back to front.
    std::map<Node, std::vector<CellRegion>> regions = {}; ///< The regions of each tile layer.
    QRect cells = {};                                     ///< Its extent, in the file's cells.
};

/// Splits a map into levels and checks their sizes against the limits, before any cell is read. It also gives every
/// layer a unique id. Only a file with Fuseyard's metadata can have several levels, each of which is a group. Throws
/// DiagnosticError.
std::vector<LevelPart> measureLevels(Node root, bool hasMetadata);

} // namespace fuseyard::tiled
