#pragma once

#include "editor/document/document.h"

#include <QHash>
#include <QSet>

/// The links between objects. A link is a property that holds the id of its target. That is the object of this id on
/// the link's own level. Failing that, the link of a component leads to the first such object on another level.
namespace fuseyard {

/// Names an object on any level of a map.
struct ObjectRef {
    int level = 0;
    QString id;

    bool operator==(const ObjectRef&) const = default;
};

/// A link whose target exists.
struct ObjectLink {
    ObjectRef source;
    QString key;
    ObjectRef target;
};

/// Whether any component has a link of that name.
bool isComponentLink(const QString& key);
/// Whether a property may hold the id of another object, judged by its name alone.
bool mayBeLink(const QString& key);
/// Returns the keys of an object's links: those of its components, and then those of its scripts.
QStringList linkKeysOf(const Document& document, const Object& object);

/// Returns null if there is no such object.
const Object* findObject(const Map& map, const ObjectRef& object);
/// Returns the object to which a link on `level` leads, whose property has that key and holds `id`.
std::optional<ObjectRef> findLinkTarget(const Map& map, int level, const QString& key, const QString& id);
std::vector<ObjectLink> allLinks(const Map& map);
/// Returns each link within a level, as the indices of its source and its target in the level's list of objects.
std::vector<std::pair<int, int>> linksOf(const Level& level);
/// Returns words such as "Gate at 12, 4". They name the object's level too, unless that is the current one.
QString describeObject(const Document& document, const ObjectRef& object);

/// An empty id clears the link.
void setLinkProperty(const Document& document, Object& object, const QString& key, const QString& id);
/// Changes each link that holds one of the table's keys to its value.
void relink(Properties& properties, const QHash<QString, QString>& ids);
/// Clears those of a map's links for which `isCleared` returns true. Returns how many there were.
int clearLinks(const Document& document, Map& map, const std::function<bool(const ObjectLink&)>& isCleared);
/// Adds objects, and returns their ids. They get new ones, except for those in `keptIds`. Links among the objects are
/// changed to the new ids. `onAdded` is called after each object.
QStringList addObjectsKeepingLinks(Level& level, const std::vector<Object>& objects,
                                   const std::function<void()>& onAdded, const QSet<QString>& keptIds = {});

} // namespace fuseyard
