#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

namespace fuseyard {

struct OpenedMap {
    Map map;
    /// Where saving may go without asking. Empty for built-in maps and other programs' files.
    QString nativePath = {};
    Warnings warnings = {};
};

/// Opens a file in any known format, a Bombeirb folder, or a built-in map by its name. The format is told from the
/// content. A `dialect` overrules the guess for Bombeirb.
Result<OpenedMap> openMap(const QString& path, const QString& dialect = {});

Result<> saveMap(const Map& map, const QString& path);

/// A file's name without its folder and ending, which names a map that has no name of its own.
QString mapNameOf(const QString& path);

} // namespace fuseyard
