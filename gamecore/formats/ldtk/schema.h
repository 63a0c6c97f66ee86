#pragma once

#include "gamecore/formats/json/json.h"
#include "gamecore/map/level.h"

#include <QPoint>
#include <QRect>

/// Reads the values whose keys or forms have changed between LDtk's versions, from 0.4 on.
namespace fuseyard::ldtk {

inline constexpr int largestGrid = 1024;
inline constexpr int lastUid = std::numeric_limits<int>::max();

/// Returns the levels of all worlds. Throws DiagnosticError if there are none or too many.
std::vector<Json> levelsOf(const Json& project);

/// Returns the uid of the tileset of a layer instance, or null. Before 0.6 only its definition has it.
Json tilesetUidOf(const Json& instance, const Json& definition);
/// Returns how far a layer instance is moved. Before 0.5 the places in it include that.
QPoint offsetOfLayer(const Json& instance);
/// Returns how far the tiles of a layer are drawn from the places that they state. `side` is their size.
QPointF shiftOfTiles(const Json& instance, const Json& definition, int side);

/// Returns the number that stands for one of a definition's `intGridValues`. In early versions that is its place.
int numberOfGridValue(const Json& value, int index);
/// Returns the cells of an integer grid in reading order, with 0 for an empty one. Before 0.8 only those that are not
/// empty are listed, and their values count from 0.
std::vector<int> gridValuesOf(const Json& instance);

/// Returns the number of a tile in its tileset. Before 0.6 it ends the list `d`.
Json numberOfTile(const Json& tile);
/// Returns the pixels of a tileset that an entity shows. Before 1.0 they are the list `srcRect`.
QRect areaOfPicture(const Json& picture);

/// Reads the first two numbers of a list, as a position in pixels.
QPointF pointOf(const Json& list);
/// Early versions have the size and the pivot of an entity only in its definition.
QSize sizeOfEntity(const Json& entity, const Json& definition);
QPointF pivotOfEntity(const Json& entity, const Json& definition);

/// Converts the fields of a level or an entity. A point becomes "COLUMN ROW", a reference the `iid` of its entity, and
/// a tile "X Y WIDTH HEIGHT". A list is named NAME[], so that it is never mistaken for a prefab's numeric property.
Properties fieldsOf(const Json& owner);

/// Returns the `roundTripId` of the layers that hold the cells of a layer with this definition.
int roundTripIdOf(const Json& definition);

} // namespace fuseyard::ldtk
