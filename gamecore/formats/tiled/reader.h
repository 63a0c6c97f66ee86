#pragma once

#include "gamecore/formats/map_file.h"
#include "gamecore/formats/tiled/object_links.h"

namespace fuseyard::tiled {

/// This is the `RoundTripData::format` of a map that came from Tiled.
inline constexpr auto roundTripFormat = "tiled";

/// Reads TMX or JSON into `opened`, whose place has the file's path. With no path, no other file is touched.
/// Returns the numbers that Fuseyard's own objects have in the file. Throws DiagnosticError.
ObjectNumbers read(QByteArray bytes, OpenedMap& opened, const Progress& progress = {});

/// Returns the text by which the round-trip data of an infinite map records the size that its level had when it was
/// read.
inline QString sizeMark(GridSize size) {
    return QString::number(size.width) + u'x' + QString::number(size.height);
}

/// Returns the header that is assumed for a Tiled file without metadata. A header is a map without its cells and
/// objects.
Map defaultHeader(const QString& name, const QString& backgroundColour);

} // namespace fuseyard::tiled
