#pragma once

#include "gamecore/base/geometry.h"

#include <QString>

#include <optional>
#include <vector>

namespace fuseyard {

/// A chain of straight lines that an object follows. It starts at the object's own place, and its points are offsets
/// from there.
class Path {
public:
    static constexpr int mostPoints = 256;
    static constexpr int farthest = 8192; ///< In units, on each axis.

    /// `points` follow the start, which is not among them.
    explicit Path(const std::vector<Vec>& points = {});

    /// Reads points in units, such as "128,0 128,-64". Returns nothing for any other text, and past the limits.
    static std::optional<Path> parse(const QString& text);
    QString toString() const;

    /// The first point is the start.
    const std::vector<Vec>& points() const { return m_points; }
    /// Returns the point after `part` of `whole` equal steps. A closed path goes on from its last point to its start.
    Vec pointAt(int part, int whole, bool closed) const;
    /// The smallest box that holds all points.
    Box bounds() const;

private:
    std::vector<Vec> m_points;
    /// The raw distance along the path to each point, and last that to the start again.
    std::vector<std::int64_t> m_distances;
};

} // namespace fuseyard
