#pragma once

#include "editor/document/document.h"

/// A map's own prefabs, and the links between objects. Each edit here is one undo step, on the selected objects.
namespace fuseyard {

/// Whether a property may hold the id of another object: those of scripts do.
bool mayBeLink(const QString& key);
/// From the first object to the second, as places in the level's list.
std::vector<std::pair<int, int>> linksOf(const Level& level);
/// Adds objects under new ids, which it returns. Links among them stay among them.
/// `placed` is called after each.
QStringList addLinked(Level& level, const std::vector<Object>& objects, const std::function<void()>& placed);

/// The name of the prefab that has this part.
QString wholeOf(const QString& part);
/// `first`, and the other parts of its prefab around it, ready for `addLinked`.
std::vector<Object> withOtherParts(const Map& map, const Object& first);
/// Null for an object of a built-in prefab.
const Object* modelOf(const Map& map, const Object& object);
/// The properties and sizes in which it differs from its prefab, without its name and links.
QStringList overridesOf(const Level& level, const Object& object);

/// The objects become its first use.
Result<> saveAsPrefab(Document& document, const QString& name);
/// What the objects override becomes their prefabs' own, and so reaches every use.
void applyToPrefabs(Document& document);
void revertToPrefabs(Document& document);
/// The objects keep what their prefabs gave them. A prefab that nothing uses afterwards goes.
void detachFromPrefabs(Document& document);

} // namespace fuseyard
