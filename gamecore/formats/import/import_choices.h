#pragma once

#include "gamecore/map/map.h"

/// How a figure from another editor becomes a prefab, and how a designer corrects what was guessed.
namespace fuseyard {

/// Whether the words name an object that leads somewhere else.
bool isPortalName(const QString& words);

/// Returns the key by which a designer chooses for several figures at once: their kind, or else their name. Portals are
/// also told apart by their names, because one of them may be the way in.
QString kindOf(const Figure& figure);
/// Returns a narrower key, for those figures of a kind that show the same tile.
QString kindAndTileOf(const Figure& figure);

/// Returns the offset from a figure's corner to that of the prefab which replaces it, so that the middles of their
/// bottom edges meet, plus its implied shift. It is zero if `prefab` is null.
Offset prefabShift(const Map& map, const Object& object, const Prefab* prefab);

/// Gives a figure another prefab and other implied properties, and moves the object so that the figure stays in place.
void setFigurePrefab(const Map& map, Object& object, QString prefab, Properties implied,
                     std::span<const Prefab> prefabs);

/// Returns what a figure is in a designer's choices: its prefab, the name of its collision if it is an area, or
/// nothing.
QString choiceOf(const Object& object);

/// A designer's corrections to the guesses. Whatever they do not mention stays as it is.
struct ImportChoices {
    std::map<QString, bool> solid = {};      ///< The key is the layer's name.
    std::map<QString, QString> prefabs = {}; ///< From `kindOf` or `kindAndTileOf` to what `choiceOf` is to return.
    std::map<QString, Collision> tiles = {}; ///< The key is the tile's `tileKey`.
    QString game = {};                       ///< With another game, everything else is guessed anew first.
};

/// Names a tile of an image in every map that uses its tileset.
QString tileKey(const Tileset& tileset, int number);

/// A choice of a prefab that the map's game lacks has no effect.
void applyChoices(Map& map, const ImportChoices& choices);

} // namespace fuseyard
