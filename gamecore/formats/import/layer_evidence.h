#pragma once

#include "gamecore/map/map.h"

namespace fuseyard {

/// What a tile layer's name and properties say that it is. The later values are the likelier to collide.
enum class LayerHint : std::uint8_t {
    Never,   ///< It is an image, moves with parallax, is drawn by rules, or says that it does not collide.
    Scenery, ///< It is named like a background, or is hidden.
    Front,   ///< "Foreground" is the ground in some games, and what hides the player in others.
    None,
    Ground,
    Collisions,
};

/// What one tile layer shows about its role. The shares are from 0 to 1, and on a large level come from a sample.
struct LayerEvidence {
    QString name;
    QString words; ///< Those of its name.
    LayerHint hint = LayerHint::None;
    std::optional<Collision> special = {}; ///< The collision that its name gives to all its tiles, as "Ladders" does.
    bool isIntegerGrid = false;
    bool isEmpty = true;
    bool hasMarkedTiles = false; ///< Whether some of its tiles collide because their tileset marks them so.
    double painted = 0;          ///< The share of the cells that have a tile.
    double colliding = 0;        ///< The share of the cells whose tiles would collide.
    double thin = 0;             ///< The share of its tiles that have none above or below them.

    /// Whether it leaves next to no room, as the floor of a map that is seen from above does.
    bool isFull() const { return painted > 0.97; }
};

/// Whether the layer is one of LDtk's integer grids, whose properties name its values.
bool isIntegerGrid(const Layer& layer);

/// Returns the evidence of each tile layer of a level.
std::vector<LayerEvidence> evidenceOfLayers(const Map& map, const Level& level);

/// Whether a layer only marks what collides, while the picture of that is in other layers.
bool onlyMarksCollisions(const Map& map, const Level& level, std::span<const LayerEvidence> evidence, int layer);

} // namespace fuseyard
