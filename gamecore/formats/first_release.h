#pragma once

#include "gamecore/map/map.h"

/// What release 1.0 knows, as resources/releases/1.0.yaml lists it. That is all that a file of format 1 can mean, and
/// all that a client of that release can show.
namespace fuseyard::first_release {

bool hasMode(const QString& mode);
/// `prefab` is the name of a built-in one.
bool hasPrefab(const QString& game, const QString& prefab);
bool hasSound(const QString& sound);
bool hasCollision(Collision kind);
/// Whether it has every kind of collision that the tileset describes. It has no shapes.
bool hasCollisionsOf(const Tileset& tileset);
/// Returns how many tiles a built-in tileset has there, or 0 if it lacks the tileset.
int tileCountOf(const QString& tileset);

// These four return false for a name that means nothing today either.

/// Whether `name` is built-in art, as SHEET/ANIMATION, on a sheet that was added since.
bool isNewerArt(const QString& name);
/// Whether `name` is a built-in tile, as TILESET/TILE, that was added since.
bool isNewerTile(const QString& name);
/// Whether the built-in prefab has gained that property since.
bool isNewerProperty(const QString& game, const QString& prefab, const QString& property);
bool isNewerSetting(const Map& map, const QString& key);

/// Whether the map uses a mode, a prefab, a tile, a collision, a setting, art or music that was added since. The
/// properties for which `isNewerProperty` holds do not count here, because in a file of format 1 they are the
/// designer's own. Nor do scripts.
bool usesNewerParts(const Map& map);
/// Whether the map has neither newer parts nor newer properties.
bool understands(const Map& map);

} // namespace fuseyard::first_release
