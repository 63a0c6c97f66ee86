#pragma once

#include "gamecore/formats/map_file.h"

namespace fuseyard::tiled {

/// What a map's `kept` is called when it holds the rest of a Tiled map.
inline constexpr auto roundTripFormat = "tiled";

/// Reads TMX or JSON into `opened`, whose place has the file's path. With no path, no other file is touched.
/// Throws DiagnosticError.
void read(QByteArray bytes, OpenedMap& opened, const Progress& progress = {});

/// How the kept tree of an infinite map tells the size that its level had when it was read.
inline QString sizeMark(GridSize size) {
    return QString::number(size.width) + u'x' + QString::number(size.height);
}

/// A map with no layers or objects, as a Tiled file without notes is taken to be.
Map defaultHeader(const QString& name, const QString& backgroundColour);

} // namespace fuseyard::tiled
