#pragma once

#include "gamecore/map/map.h"

#include <QStringList>

/// How a map names scripts, art and sounds.
namespace fuseyard {

/// Properties that every object may have. The map has `scripts` too.
namespace reserved {
inline constexpr auto name = "name";
inline constexpr auto scripts = "scripts";
inline constexpr auto behaviours = "behaviours";
inline constexpr auto art = "art";
inline constexpr auto sound = "sound";
} // namespace reserved

inline constexpr std::array pictureEndings{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"};
inline constexpr std::array soundEndings{".wav", ".ogg", ".flac"};
inline constexpr std::array scriptEndings{".lua"};

/// Returns an empty text for a property that is not there.
QString propertyOf(const Properties& properties, const QString& key);
/// The names that the property `scripts` lists, without their endings.
QStringList scriptsIn(const Properties& properties);

/// Letter case does not count.
bool hasAnyEnding(const QString& name, std::span<const char* const> endings);
/// A picture may be named with or without its ending, so the properties that describe it leave the ending out.
QString withoutPictureEnding(const QString& art);

/// The bytes of the map's file of that name, which may lack its ending. They are empty if the map has no such file.
QByteArray findAsset(const Map& map, const QString& name, std::span<const char* const> endings);
/// The map's property that says into how many frames the picture of that name is cut.
QString frameCountKey(const QString& art);
/// The number of frames that the designer set for a picture, or 0.
int frameCountOf(const Map& map, const QString& art);
/// All of the map's scripts, by their names without the ending.
PackedFiles scriptsOf(const Map& map);

} // namespace fuseyard
