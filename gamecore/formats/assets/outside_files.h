#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

#include <QStringList>

/// A map can name any picture on the disk, and whoever wrote it need not be who sends it on. So only files in trusted
/// places are packed, and the others are listed in `Map::outsideFiles`.
namespace fuseyard {

/// Returns the map's folder and, if that lies in a git work tree, the root of the tree. A map without a folder has
/// none.
QStringList trustedPlacesAround(const QString& folder);

/// Returns the images and tileset files that were read for the map.
std::set<QString> filesNamedBy(const Map& map);
/// Returns those of `paths` that lie in none of `places`, which are folders or files. Links are followed.
std::set<QString> filesOutside(const std::set<QString>& paths, const QStringList& places);

/// Returns the remedy that `checkPackable` should give on the command line.
QString allowFolderAdvice();
/// Fails for a map that names files which may not be packed. `remedy` says how to allow them.
Result<> checkPackable(const Map& map, const QString& remedy);

} // namespace fuseyard
