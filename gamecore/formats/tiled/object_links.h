#pragma once

#include "gamecore/formats/tiled/xml_tree.h"

#include <map>

/// Tiled numbers its objects, and a property of the type "object" holds such a number. A map's objects have texts as
/// their ids: "t12" for Tiled's number 12, and for Fuseyard's own objects the one in their metadata.
namespace fuseyard::tiled {

/// The numbers that objects have in a file, by their ids. Several levels may use the same id.
using ObjectNumbers = std::multimap<QString, int>;

/// Returns the number in an id such as "t12", or 0 for an id that did not come from Tiled.
int numberInId(const QString& id);
/// Returns the id that the value of a link stands for. It is empty for a link to nothing.
QString linkTargetOf(const QString& value);

/// Makes the links to objects with an id in their metadata name that id. Returns the numbers of those objects.
ObjectNumbers resolveStoredIds(Node root);
/// Turns the ids in all links into numbers. A link that names no object becomes a text.
void numberLinks(Node root, const ObjectNumbers& numbers);

} // namespace fuseyard::tiled
