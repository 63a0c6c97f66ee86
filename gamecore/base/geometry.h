#pragma once

#include "gamecore/base/fixed.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace fuseyard {

/// A point in the time of a game, or a duration.
using Tick = std::int32_t;
inline constexpr Tick ticksPerSecond = 60;
inline constexpr Tick ticksPerHour = 60 * 60 * ticksPerSecond;
/// A deadline that no game reaches.
inline constexpr Tick neverTick = 1 << 29;

/// The seconds that a countdown shows: rounded up, and never below 0.
constexpr int wholeSeconds(Tick ticks) {
    return (std::max(0, ticks) + ticksPerSecond - 1) / ticksPerSecond;
}

/// The rules measure in units, whatever the size of a map's tiles in pixels.
inline constexpr int unitsPerTile = 32;
inline constexpr Fixed tileLength = Fixed::units(unitsPerTile);

/// A place on a grid. Y grows downwards.
struct Cell {
    int x = 0;
    int y = 0;

    constexpr bool operator==(const Cell&) const = default;
    constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
};

inline int manhattan(Cell a, Cell b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// The width and height of a grid in cells, or of a picture in pixels.
struct GridSize {
    int width = 0;
    int height = 0;

    constexpr bool operator==(const GridSize&) const = default;
    constexpr bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height; }
    constexpr Cell clamped(Cell cell) const {
        return {std::clamp(cell.x, 0, width - 1), std::clamp(cell.y, 0, height - 1)};
    }
    constexpr std::size_t area() const { return static_cast<std::size_t>(width) * static_cast<std::size_t>(height); }
    /// The index of `cell` in reading order. The grid must contain it.
    constexpr std::size_t indexOf(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(cell.x);
    }
};

/// Visits every cell in reading order.
template <class Visit>
void forEachCell(GridSize size, Visit visit) {
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            visit(Cell{x, y});
}

enum class Direction : std::uint8_t { Right, Left, Up, Down };
inline constexpr std::array allDirections{Direction::Right, Direction::Left, Direction::Up, Direction::Down};

constexpr Cell offsetOf(Direction direction) {
    constexpr std::array<Cell, 4> offsets{{{1, 0}, {-1, 0}, {0, -1}, {0, 1}}};
    return offsets[static_cast<std::size_t>(direction)];
}

/// A point or a vector, in units. Y grows downwards.
struct Vec {
    Fixed x;
    Fixed y;

    constexpr bool operator==(const Vec&) const = default;
    constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
};

/// A rectangle that holds its left and top edges but not its right and bottom ones.
struct Box {
    Fixed x;
    Fixed y;
    Fixed width;
    Fixed height;

    constexpr bool operator==(const Box&) const = default;
    constexpr Fixed right() const { return x + width; }
    constexpr Fixed bottom() const { return y + height; }
    constexpr Vec centre() const { return {x + width / 2, y + height / 2}; }
    constexpr Box moved(Vec by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr bool overlaps(const Box& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    /// The part that lies in `other`, or an empty box if they do not overlap.
    constexpr Box within(const Box& other) const {
        if (!overlaps(other))
            return {};
        const Fixed left = std::max(x, other.x);
        const Fixed top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    }
    /// The smallest box that holds this one before and after moving.
    constexpr Box swept(Vec by) const {
        return {by.x < 0_u ? x + by.x : x, by.y < 0_u ? y + by.y : y, width + by.x.abs(), height + by.y.abs()};
    }
};

/// Returns `box` with `margin` added on all four sides.
constexpr Box grown(const Box& box, Fixed margin) {
    return {box.x - margin, box.y - margin, box.width + margin * 2, box.height + margin * 2};
}

/// The row or column that holds `position`, rounding down for negative ones too.
constexpr int cellIndex(Fixed position) {
    static_assert(tileLength.raw() == 1 << 13);
    return position.raw() >> 13;
}

constexpr Cell cellAt(Vec position) {
    return {cellIndex(position.x), cellIndex(position.y)};
}

/// The cell that holds the bottom right corner of a box, which is just inside its edges.
constexpr Cell lastCellOf(const Box& box) {
    return cellAt({box.right() - Fixed::fromRaw(1), box.bottom() - Fixed::fromRaw(1)});
}

constexpr Box boxOf(Cell cell) {
    return {tileLength * cell.x, tileLength * cell.y, tileLength, tileLength};
}

/// The box of a whole level.
constexpr Box boxOf(GridSize size) {
    return {0_u, 0_u, tileLength * size.width, tileLength * size.height};
}

/// Visits every cell that `box` overlaps, in reading order.
template <class Visit>
void forEachCell(const Box& box, Visit visit) {
    const Cell first = cellAt({box.x, box.y});
    const Cell last = lastCellOf(box);
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x)
            visit(Cell{x, y});
}

} // namespace fuseyard
