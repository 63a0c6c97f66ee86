#pragma once

#include <QFileInfo>

namespace fuseyard {

/// Returns whether an entry of the maps folder is no map, but something that is kept beside maps: a script, a picture,
/// a sound, a tileset or the like, or a folder of nothing else. It goes by the names, and reads no file.
bool isCompanionOfMaps(const QFileInfo& entry);

} // namespace fuseyard
