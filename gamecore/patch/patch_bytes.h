#pragma once

#include "gamecore/patch/patch.h"

/// A patch as bytes, for sending it to another designer.
///
/// The bytes are a version number and then the MapPatch. A struct is its members in order. A list or a table is a
/// count and its elements. An optional value is a flag and the value. Whole numbers are variable-length, and a double
/// is its 64 bits. A TileGrid is the GridPatch that paints it on an empty grid. The content of a file is 0 and a
/// block the first time, and after that its number among the files of the patch.
namespace fuseyard {

/// `readPatch` refuses more than this. It leaves room for the old and the new content of the largest map file.
inline constexpr qsizetype maxPatchBytes = qsizetype{128} << 20;

QByteArray writePatch(const MapPatch& patch);

/// Takes any bytes. Its time and memory are bounded, and a patch that it returns is safe to pass to `apply`.
/// It does not judge meaning: whoever takes a stranger's patch must still check the game's name, and the paths of
/// tilesets and images, as for a stranger's map.
Result<MapPatch> readPatch(QByteArrayView bytes);

} // namespace fuseyard
