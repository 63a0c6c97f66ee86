#pragma once

#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/board.h"

namespace fuseyard::bombeirb {

/// Beyond this many cells in all its levels, a map is not searched.
inline constexpr std::int64_t mostCellsSearched = 1 << 20;
bool isSearchable(const Content& content);

/// A cell, unpacked. A door to no level is UnknownScenery: it stops players, and no blasts.
struct Spot {
    Kind kind = Kind::Floor;
    Prize prize = Prize::None;
    bool open = false;
    std::uint8_t target = 0;

    bool operator==(const Spot&) const = default;
    bool walkable() const { return kind == Kind::Floor || kind == Kind::Key || kind == Kind::Bonus; }
    /// Now, or once a box has gone.
    bool clearable() const { return walkable() || kind == Kind::Box; }
    bool hasKey() const { return kind == Kind::Key || (kind == Kind::Box && prize == Prize::Key); }
    bool isBoon() const { return prize == Prize::RangeUp || prize == Prize::BombsUp || prize == Prize::Life; }
};

/// A value for each cell of a level.
template <class T>
struct CellMap {
    CellMap() = default;
    CellMap(GridSize level, T usual) : size(level), values(level.area(), usual) {}

    T& operator[](Cell cell) { return values[size.indexOf(cell)]; }
    const T& operator[](Cell cell) const { return values[size.indexOf(cell)]; }

    GridSize size;
    std::vector<T> values;
};

/// One level's cells, without what moves on them.
struct Yard : CellMap<Spot> {
    Yard() = default;
    Yard(const World& world, int level);

    /// Beyond the edge is stone.
    Spot at(Cell cell) const { return size.contains(cell) ? (*this)[cell] : Spot{Kind::Stone}; }

    /// Visits the cells that burn, and the boxes that stop the flames.
    template <class Visit>
    void blast(Cell from, int range, Visit visit) const {
        visit(from);
        for (const Direction direction : allDirections) {
            Cell cell = from;
            for (int left = range; left > 0; --left) {
                cell = cell + offsetOf(direction);
                const Kind kind = at(cell).kind;
                if (kind == Kind::Stone || kind == Kind::Tree || kind == Kind::Princess)
                    break;
                visit(cell);
                left = kind == Kind::Box ? 0 : left;
            }
        }
    }
};

inline constexpr int noWay = std::numeric_limits<int>::max() / 2;

/// The steps from each cell to the nearest of `ends`, where a box counts for the time that it takes to bomb it.
CellMap<int> effortTo(const Yard& yard, std::span<const Cell> ends);

/// The cells that can be walked to, the nearest first.
struct Walks {
    /// `mayEnter` gets a cell and the number of the step onto it.
    template <class Test>
    Walks(GridSize size, Cell from, Test mayEnter) : steps(size, noWay), lastStep(size, Direction::Right), cells{from} {
        steps[from] = 0;
        for (std::size_t next = 0; next < cells.size(); ++next) {
            for (const Direction direction : allDirections) {
                const Cell cell = cells[next] + offsetOf(direction);
                if (!size.contains(cell) || steps[cell] != noWay || !mayEnter(cell, steps[cells[next]] + 1))
                    continue;
                steps[cell] = steps[cells[next]] + 1;
                lastStep[cell] = direction;
                cells.push_back(cell);
            }
        }
    }

    Cell before(Cell cell) const { return cell - offsetOf(lastStep[cell]); }
    /// `cell` is not where they begin.
    Direction firstStepTo(Cell cell) const;

    CellMap<int> steps;
    CellMap<Direction> lastStep;
    std::vector<Cell> cells;
};

Actions pressing(Direction direction);

} // namespace fuseyard::bombeirb
