#pragma once

#include "editor/document/document.h"

/// A map's own prefabs.
namespace fuseyard {

/// Returns the name of the prefab that has this part: "NAME" for "NAME" and for "NAME/2".
QString prefabOfPart(const QString& part);
/// Returns `first`, followed by the other parts of its prefab at their places around it.
std::vector<Object> withOtherParts(const Map& map, const Object& first);
/// Returns the map's own prefab that the object uses, or null if it uses a built-in one.
const Object* ownPrefabOf(const Map& map, const Object& object);
/// Returns the names of the properties in which an object differs from its prefab, without its name and links.
QStringList overridesOf(const Map& map, int level, const Object& object);

// Each of the following is one undo step on the selected objects.

/// Makes a prefab of the objects, which become its first instance.
Result<> saveAsPrefab(Document& document, const QString& name);
/// Moves what the objects override into their prefabs, so that every instance gets it.
void applyToPrefabs(Document& document);
void revertToPrefabs(Document& document);
/// Turns the objects into plain ones with the same properties. A prefab that has no instance left is removed.
void detachFromPrefabs(Document& document);

} // namespace fuseyard
