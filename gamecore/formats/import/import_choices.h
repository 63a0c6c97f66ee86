#pragma once

#include "gamecore/map/map.h"

namespace fuseyard {

/// Another editor's map does not say what collides, or what its objects are. These guess it, and let a designer say.

/// What objects are sorted by: the figure's kind, or else its name. Doors differ by name, as one may be the way in.
QString kindOf(const Figure& figure);

/// The prefab for each kind of figure in the level; empty for those that stay figures.
std::map<QString, QString> guessPrefabs(const Level& level, std::span<const Prefab> prefabs);

struct LayerRole {
    bool solid = false;
    bool designerOnly = false;

    bool operator==(const LayerRole&) const = default;
};

std::vector<LayerRole> guessLayerRoles(const Level& level);

/// From the words that describe a tile, such as its class.
std::optional<Collision> guessCollision(const QString& words);

/// From a figure's corner to that of the prefab which stands in its place: their feet meet. Zero for no prefab.
Offset prefabShift(const Map& map, const Object& object, const Prefab* prefab);

/// What a designer has said. All else stays as it is.
struct ImportChoices {
    std::map<QString, bool> solid = {};      ///< By the layer's name.
    std::map<QString, QString> prefabs = {}; ///< By `kindOf`.
    std::map<QString, Collision> tiles = {}; ///< By `tileKey`.
};

/// Names a tile of an image in every map that uses its tileset.
QString tileKey(const Tileset& tileset, int number);

void applyChoices(Map& map, const ImportChoices& choices, std::span<const Prefab> prefabs);

} // namespace fuseyard
