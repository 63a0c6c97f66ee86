#pragma once

#include "gamecore/map/map.h"

/// How a map puts its own pictures and music in the place of the built-in ones. None of it affects the rules.
namespace fuseyard {

/// These return the bytes of the file that the level names, or none. Only a name with an ending is that of a file, so a
/// tileset's castle.png never replaces the built-in backdrop "castle".
QByteArray backdropFileOf(const Map& map, const Level& level);
QByteArray musicFileOf(const Map& map, const Level& level);

inline constexpr int mostPictureFrames = 256;
inline constexpr double largestPictureScale = 16;

/// The map's property that says how many pixels of the map one pixel of that picture covers.
QString scaleKey(const QString& art);
/// Returns 0 for a picture without a valid scale, which is stretched over the hitbox.
double scaleOf(const Map& map, const QString& art);

/// The map's property that names the art of all entities of a prefab, such as a playable character.
QString prefabArtKey(const QString& prefab);
/// Returns the values of those properties, by the names of the prefabs.
Properties prefabArtOf(const Map& map);

/// The map's property that names the picture which replaces `art` during one animation, such as "run".
QString animationKey(const QString& art, const QString& animation);
/// Returns the values of those properties, by the names of the animations.
Properties animationPicturesOf(const Map& map, const QString& art);

/// Whether a property of a map is one of the above, or a number of frames.
bool describesArt(const QString& key);
/// Whether the value of such a property is the name of art.
bool namesArt(const QString& key);

/// Returns the names of the backdrops, the music and the art of prefabs and animations that may be files.
std::set<QString> ownArtNamesOf(const Map& map);

/// Whether release 1.0 would show or play the map otherwise than it is meant, because of a front layer, a rule layer,
/// objects among the tile layers, or anything in this file.
bool usesArtNewerThanRelease1(const Map& map);

} // namespace fuseyard
