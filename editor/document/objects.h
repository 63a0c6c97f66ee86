#pragma once

#include "editor/document/document.h"

#include <QRectF>
#include <QSet>

/// Finds, measures and changes the objects of a document. Geometry here is in units.
namespace fuseyard {

/// Returns the cell that holds a point.
Cell cellOf(QPointF point);
/// Converts from units to the pixels in which a map stores its objects.
QPointF toPixels(const Map& map, QPointF units);

QRectF boundsOf(const Document& document, const Object& object);
/// Returns the frontmost object at a point of the current level, or null. Hidden and locked layers do not count.
const Object* objectAt(const Document& document, QPointF point);
/// Returns the `Object::layer` for a new object. Fails if the current object layer is hidden or locked.
Result<QString> layerForNewObjects(const Document& document);
/// Returns the ids of the objects whose centres lie on these cells.
QStringList objectsOn(const Document& document, const QRegion& cells);
/// Returns the object shifted, but not past the limit for coordinates.
Object movedObject(const Map& map, Object object, QPointF shift);

/// Returns the entity that the object would become: its prefab's, with the map's settings and its own valid properties.
Entity entityOf(const Document& document, const Object& object);
/// Sets a property of the object's entity. A value that is invalid, or that it would have anyway, is left out.
void setObjectProperty(const Document& document, Object& object, const QString& name, const QString& value);
/// Returns the value of a field that holds a text, which the object may have from its prefab or the map's settings.
QString fieldText(const Document& document, const Object& object, const QString& name);
/// Return the names of the fields of one type: those of an object's components, and those of all components.
QStringList fieldsOfType(const Document& document, const Object& object, FieldType type);
QSet<QString> fieldNamesOfType(FieldType type);
/// Gives an object one of its entity's `possibleBehaviours`, or takes that away together with its properties.
void setBehaviour(const Document& document, Object& object, const ComponentType& behaviour, bool enabled);

/// Whether the art of a prefab is scaled as a whole, so that resizing must keep the object's proportions.
bool keepsProportions(const Prefab& prefab);

/// The level must have an object of that id.
Object& editObject(Level& level, const QString& id);

/// What becomes of the links to objects that are removed. Those that are kept work again when the objects are pasted.
enum class LinksToRemoved : std::uint8_t { Clear, Keep };
/// This is part of a gesture, which the caller commits.
void removeObjects(Document& document, const QStringList& ids, LinksToRemoved links = LinksToRemoved::Clear);

} // namespace fuseyard
