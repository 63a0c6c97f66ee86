#pragma once

#include "gamecore/formats/tiled/xml_tree.h"
#include "gamecore/map/level.h"

namespace fuseyard::tiled {

/// Takes the values out of an element's properties. Their types stay in the tree, as do lists. A member of a class is
/// named CLASS.MEMBER, a colour becomes #RRGGBB, and a link becomes the id of its object.
Properties takeProperties(Node owner, Warnings& warnings);
/// Puts values back beside their types.
void putProperties(Node owner, Properties values);

/// Copies the properties of `from` whose names `owner` lacks. Returns how many elements that took.
int addMissingProperties(Node owner, Node from);
/// `from` has had its values taken. Copies the types that `owner` lacks for some of the `values`.
void addMissingTypes(Node owner, Node from, const Properties& values);

/// Metadata is what only Fuseyard understands. It travels in properties named "fuseyard.NAME". This removes such a
/// property and returns its value, or returns nothing if there is none.
std::optional<QString> takeMetadata(Node owner, const QString& name);
void putMetadata(Node owner, const QString& name, const QString& value);

} // namespace fuseyard::tiled
