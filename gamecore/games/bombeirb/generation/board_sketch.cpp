#include "gamecore/games/bombeirb/generation/board_sketch.h"

#include "gamecore/generation/cell_objects.h"

namespace fuseyard::bombeirb {

using namespace generation;

namespace {

/// Some dialects have no trees, or not all kinds of loot, and get the nearest thing that they have.
TileValue nearestValueOf(const Dialect& dialect, CellType type, int level) {
    if (const std::optional<TileValue> value = dialect.valueOf(type, level))
        return *value;
    return dialect.valueOf({type.kind == Kind::Tree ? Kind::Stone : type.kind}, level).value_or(0);
}

bool isEssential(CellType type) {
    return type.kind == Kind::Door || type.kind == Kind::Key || type.kind == Kind::Princess ||
           type.kind == Kind::Start || type.loot == Loot::Key;
}

} // namespace

bool isCrossable(CellType type) {
    constexpr std::array obstacles{Kind::Stone, Kind::Tree, Kind::UnknownScenery, Kind::Door, Kind::Princess};
    return std::ranges::count(obstacles, type.kind) == 0;
}

BoardSketch readBoard(const Map& map, int level) {
    const Level& source = at(map.levels, level);
    const Dialect dialect = dialectOf(map);
    BoardSketch board(source.size, {Kind::Stone});
    forEachCell(source.size,
                [&](Cell cell) { board.set(cell, dialect.cellTypeOf(source.layers.front().tiles.at(cell), level)); });
    for (const CellObject& object : cellObjectsOf(map, level))
        if (object.prefab == u"monster" && board.isOpenFloor(object.cell))
            board.set(object.cell, {Kind::Monster});
    return board;
}

void writeBoard(Map& map, int level, const BoardSketch& board) {
    const Dialect dialect = dialectOf(map);
    TileGrid& tiles = at(map.levels, level).layers.front().tiles;
    forEachCell(board.size(), [&](Cell cell) {
        if (board.isOpen(cell) && dialect.cellTypeOf(tiles.at(cell), level) != board.at(cell))
            tiles.set(cell, nearestValueOf(dialect, board.at(cell), level));
    });
}

void addBoardLevel(Map& map, const QString& name, const BoardSketch& board) {
    map.setGameOption(dialectKey, specDialect().name);
    Level level{.name = name, .size = board.size()};
    level.layers.push_back({.name = "Cells", .tiles = TileGrid(board.size())});
    map.levels.push_back(std::move(level));
    writeBoard(map, countOf(map.levels) - 1, board);
}

Symmetry symmetryOfBoard(const BoardSketch& board) {
    return symmetryOf(board.size(), [&](Cell cell) {
        return isCrossable(board.at(cell)) ? int{board.at(cell).kind == Kind::Box} : -1;
    });
}

ClearedBoard clearBoard(Map& map, int level, CellSet cells, Symmetry symmetry, int margin) {
    BoardSketch board = readBoard(map, level);
    const std::vector<CellObject> objects = cellObjectsOf(map, level);
    const auto keep = [&](Cell centre, int steps) {
        forEachCellIn(squareAround(centre, steps), [&](Cell cell) {
            if (manhattan(cell, centre) <= steps)
                cells.remove(squareAround(cell, 0));
        });
    };
    for (const CellObject& object : objects)
        if (object.prefab != u"monster" || object.isLocked)
            keep(object.cell, margin);
    for (const Cell cell : board.cellsWhere([&](Cell each) { return isEssential(board.at(each)); }))
        keep(cell, board.at(cell).kind == Kind::Key ? 0 : 1);
    std::vector<Cell> anchors = keepRegionsApart(cells, [&](Cell cell) { return isCrossable(board.at(cell)); });
    board.openOnly(cells, symmetry);
    board.fill(rectOf(board.size()), {});
    for (const CellObject& object : objects)
        if (board.isOpen(object.cell))
            removeObject(map, level, object);
    return {std::move(board), std::move(anchors)};
}

} // namespace fuseyard::bombeirb
