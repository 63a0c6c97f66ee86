#pragma once

#include "gamecore/games/platformer/analysis/flight_lines.h"
#include "gamecore/games/platformer/analysis/surfaces.h"

#include <deque>

namespace fuseyard::platformer {

/// The cells that the feet of one flier may get to, from the flights that it has been given.
///
/// A cell keeps a ceiling for each flight line: the least y that the feet could still rise to if they went no further
/// sideways. A take-off sets the ceilings to its own y less the greatest gains. A step sideways lowers each by its
/// line's slope, and is possible only while all of them are above the bottom of the cell. Keeping the highest of each
/// that any way gives allows more than any one way does, so the flood holds every real path.
class Flood {
public:
    /// `surfaces` must outlive it.
    Flood(const Surfaces& surfaces, FlightLines lines);

    FlightLines& lines() { return m_lines; }

    /// Adds a flight that begins with the feet in an open cell, at `y`.
    void launch(Cell cell, float y, const PerLine& gains);
    /// Adds one who stands or falls in `box`. One who is in a wall can go through it, and so may get anywhere.
    void start(const Box& box);
    /// Covers every cell.
    void fill();
    /// Follows all flights, and jumps from all ground that they meet. `enter` is called once with each new cell, and
    /// may launch more. It returns false, as then does this, to stop.
    bool spread(const std::function<bool(Cell)>& enter);

    bool isFilled() const { return m_filled; }
    bool covers(Cell cell) const;
    /// Whether a hero whose feet are in the flood may overlap `box`.
    bool mayTouch(const Box& box) const;
    /// The least y of the feet anywhere.
    float highest() const { return m_highest; }

private:
    enum Mark : std::uint8_t { Queued = 1, Entered = 2 };

    void offer(Cell cell, const PerLine& ceilings);
    void offerNeighbours(Cell cell);

    const Surfaces& m_surfaces;
    FlightLines m_lines;
    std::vector<PerLine> m_ceilings;
    std::vector<std::uint8_t> m_marks;
    std::deque<Cell> m_queue;
    float m_highest = Surfaces::none;
    bool m_filled = false;
};

} // namespace fuseyard::platformer
