#pragma once

#include "editor/document/document.h"

#include <QRectF>

/// Objects as the designer handles them. Geometry here is in units.
namespace fuseyard {

Cell cellOf(QPointF point);
/// From units to the pixels that a map keeps.
QPointF toPixels(const Map& map, QPointF units);

QRectF boundsOf(const Document& document, const Object& object);
/// The frontmost object at a point of the present level, or null.
const Object* objectAt(const Document& document, QPointF point);
/// The ids of those whose middles lie on these cells.
QStringList objectsOn(const Document& document, const QRegion& cells);
Object moved(const Map& map, Object object, QPointF shift);

/// An object's authored fields, with the map's settings and its own properties applied where they are valid.
Entity entityOf(const Document& document, const Object& object);
/// What its prefab has anyway is left out of the file.
void setProperty(const Document& document, Object& object, const QString& name, const QString& value);

/// Part of a gesture: the caller commits.
void removeObjects(Document& document, const QStringList& ids);

} // namespace fuseyard
