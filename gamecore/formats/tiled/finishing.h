#pragma once

#include "gamecore/formats/export.h"
#include "gamecore/formats/tiled/xml_tree.h"

namespace fuseyard::tiled {

/// Makes a tree ready to become the file of `prepared`. It removes the "fuseyard-" attributes and the characters that
/// XML cannot hold. It also makes the paths, which are relative to `folder`, relative to the new file.
void finishTree(Node root, const QString& folder, Export& prepared);

} // namespace fuseyard::tiled
