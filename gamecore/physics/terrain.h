#pragma once

#include "gamecore/base/indexing.h"
#include "gamecore/map/tileset.h"
#include "gamecore/physics/occupancy_grid.h"

#include <optional>
#include <span>

namespace fuseyard {

/// Something solid that is not a tile.
struct Obstacle {
    Box box;
    bool oneWay = false;
};

/// What bodies collide with in one level. Beyond the level's edges everything is solid, unless its
/// bottom is open. A box is never stopped by what it already overlaps, so one that starts inside a wall can leave it.
class Terrain {
public:
    /// `kinds` is indexed by tile id. It and the layers must outlive the terrain.
    Terrain(GridSize size, std::vector<const TileGrid*> layers, std::span<const Collision> kinds)
        : m_size(size), m_layers(std::move(layers)), m_kinds(kinds) {}

    void add(const Obstacle& obstacle) { m_obstacles.push_back(obstacle); }
    /// Obstacles are numbered from 0, in the order in which they were added.
    void moveObstacle(int number, const Box& box) { fuseyard::at(m_obstacles, number).box = box; }

    /// Lets bodies fall out of the level.
    void setOpenBottom(bool open) { m_openBottom = open; }
    bool hasFallenOut(const Box& box) const { return m_openBottom && box.y > tileLength * m_size.height; }
    GridSize size() const { return m_size; }

    /// Makes queries faster without changing any answer. The grid must know all tiles and obstacles, and outlive this.
    void setAccelerator(const OccupancyGrid& grid) { m_accelerator = &grid; }

    /// Promises that the layers hold no kinds of tile but these, which spares looking for the others.
    void limitKindsTo(std::span<const Collision> kinds) {
        m_possibleKinds = 0;
        for (const Collision kind : kinds)
            m_possibleKinds |= bitOf(kind);
    }
    template <Collision... Kinds>
    bool mayHave() const {
        return (m_possibleKinds & (bitOf(Kinds) | ...)) != 0;
    }

    /// Returns true only if the accelerator can tell at once that nothing is in the area.
    bool isSurelyClear(const Box& area) const {
        const auto occupancy = m_accelerator ? m_accelerator->query(area) : std::nullopt;
        return occupancy && occupancy->isClear();
    }

    Q_ALWAYS_INLINE Collision kindOf(TileValue value) const {
        const TileValue id = value & tile::idMask;
        const Collision kind = id < m_kinds.size() ? m_kinds[id] : Collision::None;
        return id == value ? kind : flipped(kind, value);
    }
    /// The kind of the frontmost tile that has a shape, or else that of the frontmost medium.
    Q_ALWAYS_INLINE Collision at(Cell cell) const {
        if (!m_size.contains(cell))
            return isBelowOpenBottom(cell) ? Collision::None : Collision::Solid;
        Collision front = Collision::None;
        for (const TileGrid* layer : m_layers) {
            const TileValue value = layer->at(cell);
            if (value == 0)
                continue;
            const Collision kind = kindOf(value);
            if (kind != Collision::None && (front == Collision::None || !isMedium(kind) || isMedium(front)))
                front = kind;
        }
        return front;
    }
    /// Whether any layer has that medium in the cell.
    bool hasMedium(Cell cell, Collision medium) const {
        if ((m_possibleKinds & bitOf(medium)) == 0)
            return false;
        for (const TileGrid* layer : m_layers)
            if (const TileValue value = layer->at(cell); value != 0 && kindOf(value) == medium)
                return true;
        return false;
    }

    /// How much of `distance` the box can move sideways before it touches something.
    Fixed sweepX(const Box& box, Fixed distance) const;
    /// The same for a vertical move. One-way platforms stop a fall unless `dropping`.
    Fixed sweepY(const Box& box, Fixed distance, bool dropping = false) const;

    /// Whether the box overlaps anything solid. One-way platforms do not count.
    bool blocks(const Box& box) const;
    /// Returns lava or spikes if the box touches them, and lava if it touches both.
    Collision dangerAt(const Box& box) const;
    /// The kind of the tile under the middle of the box, or else under one of its corners.
    Collision floorUnder(const Box& box) const;
    /// The closest place where `box` fits, or `box` itself when there is none within some tiles.
    Box nearestFree(const Box& box) const;

private:
    enum class Axis : std::uint8_t { X, Y };

    static constexpr std::uint32_t bitOf(Collision kind) { return 1U << (static_cast<unsigned>(kind) % 32); }
    static Collision flipped(Collision kind, TileValue value);
    bool isBelowOpenBottom(Cell cell) const {
        return m_openBottom && cell.y >= m_size.height && cell.x >= 0 && cell.x < m_size.width;
    }
    /// The top of a ladder can be stood on, like a one-way platform.
    bool isLadderTop(Cell cell) const {
        return hasMedium(cell, Collision::Ladder) && !hasMedium(cell + Cell{0, -1}, Collision::Ladder);
    }
    /// Visits the cells of `area` that may hold a tile. Most of what moves is in the open, where that is none.
    template <class Visit>
    void forEachTile(const Box& area, Visit visit) const;
    /// Visits what is solid near `area`. Seen from a box moving along one axis, a slope is a box too.
    template <class Visit>
    void forEachSolid(const Box& area, const Box& mover, Axis axis, Visit visit) const;

    GridSize m_size;
    std::vector<const TileGrid*> m_layers;
    std::span<const Collision> m_kinds;
    std::vector<Obstacle> m_obstacles;
    const OccupancyGrid* m_accelerator = nullptr;
    std::uint32_t m_possibleKinds = ~0U;
    bool m_openBottom = false;
};

} // namespace fuseyard
