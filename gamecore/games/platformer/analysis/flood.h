#pragma once

#include "gamecore/games/platformer/analysis/flight_envelope.h"
#include "gamecore/games/platformer/analysis/surface_grid.h"

#include <deque>
#include <functional>

namespace fuseyard::platformer {

/// A flood fill that covers every cell in which the feet of one hero or enemy can be, given the flights that it starts.
///
/// A flight that took off at y0 with the greatest gain M, and has since travelled w sideways, obeys
/// y >= y0 - M + s * w for each line of its `FlightEnvelope`, since y grows downwards. Call the right-hand side the
/// flight's ceiling. Each cell stores one ceiling for each line. The invariant is that the stored ceilings are at least
/// as high as those of every real flight through the cell.
///
/// - A take-off has the ceilings y0 - M.
/// - A step to the side adds one cell to w, so it lowers each ceiling by `dropPerCell`. A step up leaves them alone.
///   Either is possible only if every ceiling is above the bottom of the new cell.
/// - A step down is always possible. The body is falling, so the rest of its flight gains no more than a jump from the
///   top of the new cell would. Ceilings that are higher than that jump's are lowered to them. Without this, a long
///   drop could be spent on height later.
/// - Where several flights meet, the cell keeps the highest ceiling of each line. That allows at least as much as each
///   of them does.
///
/// A real path is a chain of such steps between open cells, so by induction the flood covers it. Ceilings only rise,
/// and no circle of steps raises one, so the flood ends.
class Flood {
public:
    /// `surfaces` must outlive it.
    Flood(const SurfaceGrid& surfaces, FlightEnvelope envelope);

    FlightEnvelope& envelope() { return m_envelope; }

    /// Adds a flight that begins with the feet at `y`. `cell` must be open.
    void addTakeOff(Cell cell, float y, const PerLine& gains);
    /// Adds a body that stands or falls in `box`. A body inside a wall can pass through it, so it covers every cell.
    void addStart(const Box& box);
    /// Gives up on proving anything.
    void coverEverything();
    /// Follows all flights, and adds a jump from all ground that they meet. `onNewCell` is called once for each cell,
    /// and may add more flights. If it returns false, this stops and returns false.
    bool spread(const std::function<bool(Cell)>& onNewCell);

    bool coversEverything() const { return m_coversEverything; }
    bool covers(Cell cell) const;
    /// Whether a hero whose feet are in the flood may overlap `box`.
    bool mayTouch(const Box& box) const;
    /// Returns the least y that the feet can have anywhere.
    float highestY() const { return m_highestY; }

private:
    enum Mark : std::uint8_t { Queued = 1, Visited = 2 };

    /// Raises the cell's ceilings to these, and queues it if that changed one.
    void merge(Cell cell, const PerLine& ceilings);
    void stepToNeighbours(Cell cell);

    const SurfaceGrid& m_surfaces;
    FlightEnvelope m_envelope;
    std::vector<PerLine> m_ceilings;
    std::vector<std::uint8_t> m_marks;
    std::deque<Cell> m_queue;
    float m_highestY = SurfaceGrid::none;
    bool m_coversEverything = false;
};

} // namespace fuseyard::platformer
