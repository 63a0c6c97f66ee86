#pragma once

#include "gamecore/base/geometry.h"

#include <span>
#include <vector>

namespace fuseyard::platformer {

/// A set of positions of a body. A position is the x of the body's left edge, which is exact, and the y of its feet,
/// which is known only to within a row.
///
/// It is stored as the runs of each row, in reading order. No two runs touch, so equal sets have equal runs.
class Region {
public:
    static constexpr Fixed rowHeight = 4_u;

    /// The positions from `left` to `right` in one row, with both ends.
    struct Run {
        int row = 0;
        Fixed left;
        Fixed right;

        auto operator<=>(const Run&) const = default;
    };

    Region() = default;
    /// The runs may be in any order, and may overlap.
    explicit Region(std::vector<Run> runs);

    /// These two return the row at or above `y`, and the one at or below it.
    static constexpr int rowAbove(Fixed y) { return y.raw() >> rowShift; }
    static constexpr int rowBelow(Fixed y) { return -rowAbove(-y); }

    bool isEmpty() const { return m_runs.empty(); }
    std::span<const Run> runs() const { return m_runs; }
    bool operator==(const Region& other) const { return m_runs == other.m_runs; }
    /// Whether it has a position in those rows from `left` to `right`.
    bool overlaps(int firstRow, int lastRow, Fixed left, Fixed right) const;

    /// Returns it with a table of its rows. That makes it faster as the right-hand side of `&` and `-`.
    Region indexed() &&;

    /// Returns every position that is from `least` to `most` to the right of one of these.
    Region widened(Fixed least, Fixed most) const;
    Region widened(Fixed distance) const { return widened(-distance, distance); }
    /// Returns every position that is from `least` to `most` rows below one of these.
    Region lowered(int least, int most) const;
    /// Returns `lowered(least, most) & other`. It is faster where `other` has few rows.
    Region meets(const Region& other, int least, int most) const;
    /// Returns the whole runs of `other` that this overlaps.
    Region wholeRunsOf(const Region& other) const;

    friend Region operator&(const Region& first, const Region& second);
    friend Region operator|(const Region& first, const Region& second);
    friend Region operator-(const Region& first, const Region& second);
    Region& operator|=(const Region& other);

private:
    static constexpr int rowShift = 10;
    static_assert(rowHeight.raw() == 1 << rowShift);

    std::span<const Run> runsIn(int row) const;
    /// Adds a run that does not begin before the last one.
    void append(const Run& run);

    std::vector<Run> m_runs;
    std::vector<int> m_rowStarts; ///< If it is indexed, the first run of each row from the first, and then the end.
};

} // namespace fuseyard::platformer
