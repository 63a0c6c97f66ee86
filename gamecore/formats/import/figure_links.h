#pragma once

#include "gamecore/formats/import/part.h"
#include "gamecore/map/map.h"

#include <QHash>
#include <QRectF>

namespace fuseyard {

/// Finds out which figures of a level name each other, and along which of them others move.
class FigureLinks {
public:
    /// The figures must have no prefabs yet. `parts` has one for each object. The arguments must outlive it.
    FigureLinks(const Map& map, const Level& level, std::span<const Part> parts);

    /// The bounds of an object, in units.
    const QRectF& boundsOf(int object) const;
    /// Returns the objects that a property of this one names by id or by name, or whose id is this one's name.
    const std::vector<int>& namedBy(int object) const;
    /// Returns the objects that name this one.
    const std::vector<int>& naming(int object) const;

    /// Gives `part` the track of an object, if it has one. That is a list of points among its properties, a line or a
    /// waypoint that is linked with it, or a path that it lies on.
    void findTrack(int object, Part& part) const;

private:
    void link(int from, const QString& name);
    bool isTrack(int object) const;
    Polygon trackAlong(int track, const QRectF& mover) const;
    Polygon listedTrackOf(int object) const;

    const Map& m_map;
    std::span<const Object> m_objects;
    std::span<const Part> m_parts;
    std::vector<QRectF> m_bounds;
    QHash<QString, int> m_byName; ///< It has -1 for a name that several objects share.
    std::vector<std::vector<int>> m_named;
    std::vector<std::vector<int>> m_naming;
    std::vector<int> m_looseTracks; ///< The paths that are linked with nothing.
};

/// Returns the bounds of a figure that has no prefab, in units.
QRectF figureBoundsOf(const Map& map, const Object& object);

} // namespace fuseyard
