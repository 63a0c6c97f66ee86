#pragma once

#include "gamecore/games/bombeirb/rules/board.h"

namespace fuseyard::bombeirb {

/// A map with more cells than this in all its levels is not searched.
inline constexpr std::int64_t mostCellsSearched = 1 << 20;
bool isSearchable(const Content& content);

/// The player of a world from `soloWorld`.
inline constexpr PlayerId soloPlayer = 1;

/// A distance that stands for "cannot be reached". Adding a real distance to it does not overflow.
inline constexpr int noPath = std::numeric_limits<int>::max() / 2;

/// A cell on one of a map's levels.
struct LevelCell {
    int level = 0;
    Cell cell;

    bool operator==(const LevelCell&) const = default;
};

/// What a cell holds, in four bytes. A door to a level that does not exist counts as `UnknownScenery`, which stops
/// players but not blasts.
struct CellInfo {
    Kind kind = Kind::Floor;
    Loot loot = Loot::None;
    bool open = false;
    std::uint8_t target = 0; ///< The level that a door leads to.

    bool operator==(const CellInfo&) const = default;
    bool walkable() const { return kind == Kind::Floor || kind == Kind::Key || kind == Kind::Bonus; }
    /// Whether it is walkable now, or will be once its box is gone.
    bool clearable() const { return walkable() || kind == Kind::Box; }
    bool hasKey() const { return kind == Kind::Key || (kind == Kind::Box && loot == Loot::Key); }
    bool hasUpgrade() const { return loot == Loot::RangeUp || loot == Loot::BombsUp || loot == Loot::Life; }
    bool isDoorTo(int level) const { return kind == Kind::Door && target == level; }
};

/// A value for each cell of a level.
template <class T>
struct CellMap {
    CellMap() = default;
    CellMap(GridSize level, T initial) : size(level), values(level.area(), initial) {}

    T& operator[](Cell cell) {
        Q_ASSERT(size.contains(cell));
        return values[size.indexOf(cell)];
    }
    const T& operator[](Cell cell) const {
        Q_ASSERT(size.contains(cell));
        return values[size.indexOf(cell)];
    }

    GridSize size;
    std::vector<T> values;
};

/// The unpacked cells of one level, without its entities. Searches copy it and change it.
struct LevelGrid : CellMap<CellInfo> {
    LevelGrid() = default;
    LevelGrid(const World& world, int level);

    /// Everything beyond the edge is stone.
    CellInfo at(Cell cell) const { return size.contains(cell) ? (*this)[cell] : CellInfo{Kind::Stone}; }

    /// Visits the cells that a bomb on `from` sets on fire, and the boxes that it opens.
    template <class Visitor>
    void forEachInBlast(Cell from, int range, Visitor visit, bool pierces = false) const {
        visit(from);
        for (const Direction direction : allDirections) {
            Cell cell = from;
            for (int left = range; left > 0; --left) {
                cell = cell + offsetOf(direction);
                const Kind kind = at(cell).kind;
                if (stopsBlast(kind))
                    break;
                visit(cell);
                if (kind == Kind::Box && !pierces)
                    break;
            }
        }
    }
};

/// The grid of every level of a world.
std::vector<LevelGrid> gridsOf(const World& world);

/// The steps from each cell to the nearest of `goals`, or `noPath`. A box counts for as many steps as it takes to bomb
/// it. This is Dijkstra's algorithm, run from the goals.
CellMap<int> costsTo(const LevelGrid& grid, std::span<const Cell> goals);

/// The shortest paths from one cell, found by breadth-first search.
struct PathTree {
    /// `mayEnter` is given a cell, and the number of the step that would enter it.
    template <class Test>
    PathTree(GridSize size, Cell from, Test mayEnter)
        : steps(size, noPath), lastStep(size, Direction::Right), cells{from} {
        steps[from] = 0;
        for (std::size_t next = 0; next < cells.size(); ++next) {
            for (const Direction direction : allDirections) {
                const Cell cell = cells[next] + offsetOf(direction);
                if (!size.contains(cell) || steps[cell] != noPath || !mayEnter(cell, steps[cells[next]] + 1))
                    continue;
                steps[cell] = steps[cells[next]] + 1;
                lastStep[cell] = direction;
                cells.push_back(cell);
            }
        }
    }

    bool reaches(Cell cell) const { return steps[cell] != noPath; }
    /// The cell before `cell` on its path.
    Cell before(Cell cell) const { return cell - offsetOf(lastStep[cell]); }
    /// `cell` must be reached, and must not be the start.
    Direction firstStepTo(Cell cell) const;

    CellMap<int> steps;
    CellMap<Direction> lastStep;
    std::vector<Cell> cells; ///< All that are reached, the nearest first.
};

/// The paths over walkable cells, as if no entity were there.
PathTree pathsFrom(const LevelGrid& grid, Cell from);

} // namespace fuseyard::bombeirb
