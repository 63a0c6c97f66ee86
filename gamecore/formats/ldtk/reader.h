#pragma once

#include "gamecore/formats/map_file.h"

namespace fuseyard::ldtk {

/// Reads a project into `opened`. The files that it names are looked for beside `opened.place.path`; if that is empty,
/// no file is touched. Throws DiagnosticError.
void read(QByteArray bytes, OpenedMap& opened, const Progress& progress = {});

} // namespace fuseyard::ldtk
