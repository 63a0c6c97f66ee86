#include "gamecore/autotile/example_stamps.h"

#include "gamecore/base/indexing.h"

namespace fuseyard {
namespace {

/// Finds the pictures of one example.
class StampFinder {
public:
    StampFinder(const Map& map, const RuleExample& example)
        : m_map(map), m_example(example), m_tiles(example.painted.size()), m_taken(example.painted.size()) {
        for (const Cell cell : example.cells)
            m_tiles.set(cell, example.painted.at(cell));
        for (const Cell cell : example.cells) {
            ++m_counts[m_tiles.at(cell)];
            for (const Direction direction : allDirections)
                ++m_pairs[{m_tiles.at(cell), m_tiles.at(cell + offsetOf(direction)), direction}];
        }
    }

    std::vector<std::pair<Cell, ExampleStamp>> run() {
        constexpr std::size_t mostPieces = 36;
        std::vector<std::pair<Cell, ExampleStamp>> stamps;
        for (const Cell cell : m_example.cells) {
            if (m_tiles.at(cell) == 0)
                stamps.emplace_back(cell, ExampleStamp());
            if (m_tiles.at(cell) == 0 || m_taken.at(cell) != 0)
                continue;
            const std::vector<Cell> picture = takePicture(cell);
            const Cell foot = std::ranges::max(
                picture, {}, [this](Cell each) { return std::tuple(isNearSource(each), each.y, -each.x); });
            // Anything larger, or far from the sources, is a background.
            if (picture.size() <= mostPieces && isNearSource(foot)) {
                stamps.emplace_back(foot, stampOf(picture, foot));
                continue;
            }
            for (const Cell each : picture)
                stamps.emplace_back(each, stampOf({each}, each));
        }
        return stamps;
    }

private:
    bool hasSource(Cell cell) const {
        return std::ranges::any_of(m_example.sources, [&](const TileGrid& grid) { return grid.at(cell) != 0; });
    }

    bool isNearSource(Cell cell) const {
        return hasSource(cell) || std::ranges::any_of(compass, [&](Cell offset) { return hasSource(cell + offset); });
    }

    bool belongTogether(Cell cell, Direction direction) const {
        const Cell next = cell + offsetOf(direction);
        const TileValue first = m_tiles.at(cell);
        const TileValue second = m_tiles.at(next);
        if (second == 0 || hasSource(cell) || hasSource(next))
            return false;
        if (!isNearSource(cell) || !isNearSource(next))
            return true;
        const TileRef one = m_map.tileOf(first);
        const TileRef other = m_map.tileOf(second);
        if (!one.tileset || one.tileset != other.tileset || !one.tileset->image)
            return false;
        const int together = m_pairs.at({first, second, direction});
        return one.tileset->placeOf(one.number) + offsetOf(direction) == one.tileset->placeOf(other.number) &&
               together == m_counts.at(first) && together == m_counts.at(second);
    }

    std::vector<Cell> takePicture(Cell start) {
        std::vector<Cell> cells{start};
        m_taken.set(start, 1);
        for (std::size_t done = 0; done < cells.size(); ++done) {
            for (const Direction direction : allDirections) {
                const Cell next = cells[done] + offsetOf(direction);
                if (m_taken.at(next) != 0 || !belongTogether(cells[done], direction))
                    continue;
                m_taken.set(next, 1);
                cells.push_back(next);
            }
        }
        return cells;
    }

    ExampleStamp stampOf(const std::vector<Cell>& cells, Cell foot) const {
        ExampleStamp stamp;
        for (const Cell cell : cells)
            stamp.emplace_back(cell.y - foot.y, cell.x - foot.x, m_tiles.at(cell));
        std::ranges::sort(stamp);
        return stamp;
    }

    const Map& m_map;
    const RuleExample& m_example;
    TileGrid m_tiles; ///< The painted tiles inside the example.
    TileGrid m_taken;
    std::map<TileValue, int> m_counts;
    std::map<std::tuple<TileValue, TileValue, Direction>, int> m_pairs;
};

} // namespace

std::vector<std::pair<Cell, ExampleStamp>> stampsOfExample(const Map& map, const RuleExample& example) {
    return StampFinder(map, example).run();
}

} // namespace fuseyard
