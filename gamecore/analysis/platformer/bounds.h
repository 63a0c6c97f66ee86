#pragma once

#include "gamecore/analysis/platformer/course.h"

namespace fuseyard::platformer {

/// Proves where a hero cannot get to. It floods the level with a point that is more able than any hero: it passes
/// gaps of one cell, slopes, spikes and breakable tiles, finds a moving platform wherever one ever is, and flies as far
/// as straight lines around the highest and widest flight allow.
class Bounds {
public:
    static constexpr std::size_t lineCount = 4;
    /// For each line, the least y that the feet can still rise to.
    using Ceilings = std::array<float, lineCount>;
    /// By cell.
    using Flood = std::vector<Ceilings>;

    explicit Bounds(const Course& course);

    /// A hero without a special has null. Nothing when it meets a cell that is `enough`.
    std::optional<Flood> flood(std::span<const Box> starts, const Special* special,
                               const std::function<bool(Cell)>& enough = {}) const;

    bool covers(const Flood& flood, Cell cell) const;
    bool mayTouch(const Flood& flood, const Box& box) const;
    /// Whether there is fixed ground in it or under it.
    bool hasFloor(Cell cell) const { return m_cells[m_size.indexOf(cell)].floor; }
    bool hurts(Cell cell) const { return m_cells[m_size.indexOf(cell)].spiky; }

private:
    struct Ground {
        bool solid = false;
        bool floor = false;
        bool spiky = false;
        float takeOff = std::numeric_limits<float>::max(); ///< The least y that a flight can begin at.
        float speed = 0;                                   ///< The most that one begins with.
    };

    bool isOpen(Cell cell) const { return m_size.contains(cell) && !m_cells[m_size.indexOf(cell)].solid; }
    void addTiles(const Terrain& terrain);
    void addTakeOff(Cell cell, Fixed y, Fixed speed);
    void addDeck(const Box& top, bool fixed);
    /// Visits the cells that the feet may be in while the body overlaps `box`.
    template <class Visit>
    void forEachCellTouching(const Box& box, Visit visit) const;

    const Course& m_course;
    GridSize m_size;
    Vec m_body;
    std::vector<Ground> m_cells;
};

} // namespace fuseyard::platformer
