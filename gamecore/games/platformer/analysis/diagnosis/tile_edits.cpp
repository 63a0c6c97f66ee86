#include "gamecore/games/platformer/analysis/diagnosis/tile_edits.h"

namespace fuseyard::platformer {
namespace {

const std::vector<Layer>& layersOf(const SearchLevel& level) {
    return at(level.content().source.levels, level.content().firstLevel).layers;
}

/// Returns the tile of that kind that goes best with the ground at `near`: the one whose id is nearest.
std::optional<TileValue> tileOfKind(Collision kind, const SearchLevel& level, Cell near) {
    int ground = 0;
    for (const Layer& layer : layersOf(level))
        if (layer.solid && layer.tiles.at(near) != 0)
            ground = static_cast<int>(layer.tiles.at(near) & tile::idMask);
    const std::vector<Collision>& kinds = level.content().collisions;
    std::optional<int> best;
    for (int id = 1; id < countOf(kinds); ++id)
        if (at(kinds, id) == kind && (!best || std::abs(id - ground) < std::abs(*best - ground)))
            best = id;
    return best ? std::optional(static_cast<TileValue>(*best)) : std::nullopt;
}

int frontSolidLayer(const SearchLevel& level) {
    int front = -1;
    for (int layer = 0; layer < countOf(layersOf(level)); ++layer)
        if (at(layersOf(level), layer).solid)
            front = layer;
    return front;
}

TileEdit emptying(std::span<const Cell> cells, const SearchLevel& level, const Terrain& terrain) {
    TileEdit edit;
    for (const Cell cell : cells) {
        const int before = edit.size();
        for (int layer = 0; layer < countOf(layersOf(level)); ++layer) {
            const Layer& each = at(layersOf(level), layer);
            if (each.solid && terrain.kindOf(each.tiles.at(cell)) != Collision::None)
                edit.changes.push_back({layer, cell, 0});
        }
        edit.removed += int{edit.size() > before};
    }
    return edit;
}

/// Returns `count` cells that are spread evenly between two places, leaving out both.
std::vector<Cell> cellsBetween(Cell from, Cell to, int count) {
    std::vector<Cell> cells;
    const auto share = [count](int length, int step) {
        return (2 * length * step + (length < 0 ? -1 : 1) * (count + 1)) / (2 * (count + 1));
    };
    for (int step = 1; step <= count; ++step)
        cells.push_back(from + Cell{share(to.x - from.x, step), share(to.y - from.y, step)});
    return cells;
}

/// Returns the numbers of stepping stones that are worth trying.
std::vector<int> countsFor(const Frontier& frontier) {
    std::vector<int> counts;
    const int most = std::max(1, manhattan(frontier.from, frontier.to) / 2);
    const int least =
        std::max({1, std::abs(frontier.to.x - frontier.from.x) / 14, (frontier.from.y - frontier.to.y) / 6});
    for (int count = least; count <= most; count += 1 + count / 5)
        counts.push_back(count);
    return counts;
}

} // namespace

TileEdit TileEdit::operator+(const TileEdit& other) const {
    TileEdit sum{changes, ledges + other.ledges, removed + other.removed};
    std::ranges::copy(other.changes, std::back_inserter(sum.changes));
    return sum;
}

std::vector<TileEdit> ledgesFor(const Frontier& frontier, const SearchLevel& level) {
    const Cell ground = frontier.from + Cell{0, 1};
    std::optional<TileValue> tile = tileOfKind(Collision::OneWay, level, ground);
    if (!tile)
        tile = tileOfKind(Collision::Solid, level, ground);
    const int layer = frontSolidLayer(level);
    if (!tile || layer < 0 || !frontier.walls.empty())
        return {};
    const Terrain terrain = level.terrainOf(*level.initialState());
    const int back = frontier.to.x > frontier.from.x ? -1 : 1;
    // A ledge gives way to what is there, by moving back towards the hero or up.
    const auto freeCellNear = [&](Cell wanted) -> std::optional<Cell> {
        for (const Cell offset :
             {Cell{0, 0}, Cell{0, -1}, Cell{back, 0}, Cell{back * 2, 0}, Cell{-back, 0}, Cell{0, -2}}) {
            const Cell cell = wanted + offset;
            const Box above = boxOf(cell).swept({0_u, -tileLength * 2});
            if (level.size().contains(cell) && at(layersOf(level), layer).tiles.at(cell) == 0 &&
                !terrain.blocks(above) && terrain.dangerAt(above) == Collision::None)
                return cell;
        }
        return std::nullopt;
    };
    std::vector<TileEdit> edits;
    for (const int count : countsFor(frontier)) {
        // The later tries stand off from the wall, to get round an overhang.
        for (const int standOff : {0, 2, -2}) {
            TileEdit edit;
            for (const Cell wanted : cellsBetween(ground, frontier.to + Cell{0, 1}, count))
                if (const std::optional<Cell> cell = freeCellNear(wanted + Cell{back * standOff, 0}))
                    edit.changes.push_back({layer, *cell, *tile});
            edit.ledges = edit.size();
            if (edit.ledges > 0 && (standOff == 0 || frontier.to.y < frontier.from.y))
                edits.push_back(std::move(edit));
        }
    }
    return edits;
}

std::vector<TileEdit> removalsFor(const Frontier& frontier, const SearchLevel& level) {
    const Terrain terrain = level.terrainOf(*level.initialState());
    std::vector<TileEdit> edits;
    const auto add = [&](const std::vector<Cell>& cells) {
        if (TileEdit edit = emptying(cells, level, terrain); edit.size() > 0)
            edits.push_back(std::move(edit));
    };
    // A hole one tile high can be crawled through, but people would rather walk.
    for (const Cell beside : {Cell{0, -1}, Cell{1, 0}, Cell{0, 1}}) {
        std::vector<Cell> cells;
        for (const Cell wall : frontier.walls)
            for (const Cell cell : {wall, wall + beside})
                if (std::ranges::count(cells, cell) == 0)
                    cells.push_back(cell);
        add(cells);
    }
    if (!frontier.walls.empty())
        return edits;

    // Taking tiles off the edge of a cliff makes a step, or a stair of them.
    const int ahead = frontier.to.x >= frontier.from.x ? 1 : -1;
    const int height = frontier.from.y - frontier.to.y;
    for (int lowered = 1; lowered < height; ++lowered) {
        constexpr int highestStep = 3;
        std::vector<Cell> cells;
        for (int column = 0; lowered - column * highestStep > 0; ++column)
            for (int row = 1; row <= lowered - column * highestStep; ++row)
                cells.push_back(frontier.to + Cell{ahead * column, row});
        add(cells);
    }
    // Taking spikes away makes places to land on.
    for (const int count : countsFor(frontier)) {
        std::vector<Cell> cells;
        for (const Cell middle : cellsBetween(frontier.from, frontier.to, count))
            for (const Cell offset : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}})
                if (terrain.at(middle + offset) == Collision::Spikes)
                    cells.push_back(middle + offset);
        add(cells);
    }
    return edits;
}

Problem::Fix fixOf(const TileEdit& edit, int level) {
    const QString adds = edit.ledges == 1 ? phrase("Add a ledge") : phrase("Add %1 ledges", edit.ledges);
    const QString tiles = edit.removed == 1 ? phrase("one tile") : phrase("%1 tiles", edit.removed);
    QString label = edit.removed == 0 ? adds : phrase("Take away %1", tiles);
    if (edit.ledges > 0 && edit.removed > 0)
        label = phrase("%1 and take away %2", adds, tiles);
    const auto apply = [level, changes = edit.changes](Map& map) {
        for (const auto& [layer, cell, value] : changes)
            at(at(map.levels, level).layers, layer).tiles.set(cell, value);
    };
    return {label, apply};
}

} // namespace fuseyard::platformer
