#pragma once

#include "gamecore/formats/tiled/xml_tree.h"
#include "gamecore/map/level.h"

namespace fuseyard::tiled {

/// Takes the values out of an element's properties. Their types stay in the tree, as do classes and lists.
Properties takeProperties(Node owner, Warnings& warnings);
/// Puts values back beside their types.
void putProperties(Node owner, const Properties& values);

/// Metadata is what only Fuseyard understands. It travels in properties named "fuseyard.NAME". This removes such a
/// property and returns its value, or returns nothing if there is none.
std::optional<QString> takeMetadata(Node owner, const QString& name);
void putMetadata(Node owner, const QString& name, const QString& value);

} // namespace fuseyard::tiled
