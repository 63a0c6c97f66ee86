#pragma once

#include "gamecore/map/map.h"

/// A map from another editor does not say what collides, or which prefabs its objects are. These functions guess that
/// from names, and apply a designer's corrections.
namespace fuseyard {

/// Returns the key by which objects are grouped for guessing: the figure's kind, or else its name. Portals are also
/// told apart by their names, because one of them may be the way in.
QString kindOf(const Figure& figure);

/// Returns a prefab for each kind of figure in the level. It is empty for a kind that stays a plain figure.
std::map<QString, QString> guessPrefabs(const Level& level, const QString& game, std::span<const Prefab> prefabs);

/// Says whether a layer collides, and how players see it.
struct LayerRole {
    bool solid = false;
    bool designerOnly = false;
    bool front = false;
    bool fades = false;

    bool operator==(const LayerRole&) const = default;
};

/// Returns a role for each layer. The layers that look most like ground are the solid ones.
std::vector<LayerRole> guessLayerRoles(Level level);

/// Guesses from the words that describe a tile, such as its class. Returns nothing if they give no hint.
std::optional<Collision> guessCollision(const QString& words);

/// Returns the offset from a figure's corner to that of the prefab which replaces it, so that the middles of their
/// bottom edges meet. It is zero if `prefab` is null or takes the figure's size.
Offset prefabShift(const Map& map, const Object& object, const Prefab* prefab);

/// A designer's corrections to the guesses. Whatever they do not mention stays as it is.
struct ImportChoices {
    std::map<QString, bool> solid = {};      ///< The key is the layer's name.
    std::map<QString, QString> prefabs = {}; ///< The key is the figure's `kindOf`.
    std::map<QString, Collision> tiles = {}; ///< The key is the tile's `tileKey`.
};

/// Names a tile of an image in every map that uses its tileset.
QString tileKey(const Tileset& tileset, int number);

void applyChoices(Map& map, const ImportChoices& choices, std::span<const Prefab> prefabs);

} // namespace fuseyard
