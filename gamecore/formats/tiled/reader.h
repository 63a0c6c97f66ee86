#pragma once

#include "gamecore/formats/map_file.h"

namespace fuseyard::tiled {

/// What a map's `kept` is called when it holds the rest of a Tiled map.
inline constexpr auto keptFormat = "tiled";

/// Reads TMX or JSON into `opened`, whose place has the file's path. With no path, no other file is touched.
/// Throws Refusal.
void read(QByteArray bytes, OpenedMap& opened, const Progress& progress = {});

/// A map with no layers or objects, as a Tiled file without notes is taken to be.
Map plainHeader(const QString& name, const QString& backgroundColour);

} // namespace fuseyard::tiled
