#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

#include <QStringList>

/// A map can name any picture on the disk, and whoever wrote it need not be who sends it on. So only files in trusted
/// places are packed, and the others are listed in `Map::outsideFiles`.
namespace fuseyard {

/// The map's folder and, if that lies in a git work tree, its root. None for a map that has no folder.
QStringList trustedPlacesAround(const QString& folder);

/// The images and tileset files that were read for the map.
std::set<QString> filesNamedBy(const Map& map);
/// Those of `paths` that, with all links followed, lie in none of `places`, which are folders or files.
std::set<QString> filesOutside(const std::set<QString>& paths, const QStringList& places);

/// The remedy for the command line.
QString allowFolderAdvice();
/// Fails for a map that names files which may not be packed. `remedy` says how to allow them.
Result<> checkPackable(const Map& map, const QString& remedy);

} // namespace fuseyard
