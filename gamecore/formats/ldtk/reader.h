#pragma once

#include "gamecore/formats/map_file.h"

namespace fuseyard::ldtk {

/// This is the `RoundTripData::format` of a map that came from LDtk. Its text is the name of the project's file.
inline constexpr auto roundTripFormat = "ldtk";

/// Reads a project into `opened`. The files that it names are looked for beside `opened.place.path`; if that is empty,
/// no file is touched. Throws DiagnosticError.
void read(QByteArray bytes, OpenedMap& opened, const Progress& progress = {});

} // namespace fuseyard::ldtk
