#pragma once

#include "gamecore/map/map.h"

#include <QRectF>

/// What the figures that other editors draw mean to the rules.
namespace fuseyard {

/// The keys of `Figure::implied` that are not properties of a prefab.
namespace implied {
/// A figure without a prefab is an area that collides in this way. The value is one of `collisionNames`.
inline constexpr auto area = "area";
/// Players do not see the object.
inline constexpr auto unseen = "unseen";
/// The hitbox has the figure's size, even if the prefab cannot be resized.
inline constexpr auto size = "figure-size";
/// The prefab lies this many pixels from where it would otherwise stand in for the figure.
inline constexpr auto shiftX = "shift-x";
inline constexpr auto shiftY = "shift-y";
/// The object is a trigger, which works when it is touched.
inline constexpr auto trigger = "on-touch";
} // namespace implied

std::optional<Collision> findCollision(const QString& name);
QString nameOfCollision(Collision collision);

/// Returns nothing unless the object is an area.
std::optional<Collision> areaCollisionOf(const Object& object);
bool isUnseen(const Object& object);
bool keepsFigureSize(const Object& object);

/// Returns the object's properties, with the implied ones in place of its own. An empty implied value hides a property
/// that means something else in the other editor's game.
Properties effectivePropertiesOf(const Object& object);

/// Returns the corners of a figure that has no prefab, in pixels of its level. A round one gets sixteen.
Polygon cornersOf(const Object& object);
QRectF boundsOfPolygon(const Polygon& polygon);

/// These write polygons as "0,0 1,0 1,1; ...", and read them. Reading returns nothing for any other text.
QString polygonsText(std::span<const Polygon> polygons);
std::optional<std::vector<Polygon>> parsePolygons(const QString& text);

} // namespace fuseyard
