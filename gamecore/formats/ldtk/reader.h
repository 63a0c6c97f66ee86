#pragma once

#include "gamecore/formats/map_file.h"

namespace fuseyard::ldtk {

/// Whether JSON that begins so is LDtk's.
bool looksLikeProject(const QString& opening);

/// Files are looked for beside `opened.place.path`; with none, no file is touched. Throws DiagnosticError.
void read(const QByteArray& bytes, OpenedMap& opened, const Progress& progress = {});

} // namespace fuseyard::ldtk
