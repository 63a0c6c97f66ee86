#include "gamecore/formats/topdown/imports.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/movingai.h"
#include "gamecore/formats/refusal.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/bombeirb_dialect.h"

#include <QRegularExpression>

namespace fuseyard::topdown {
namespace {

constexpr auto terrainName = "island";

bool hasLine(const QByteArray& bytes, const QRegularExpression& start) {
    // Even, so that UTF-16 is cut between characters.
    constexpr qsizetype enoughToTell = 1000;
    return QString(normaliseText(bytes.left(enoughToTell), StrayBytes::ReadAsLatin1).value_or(QByteArray()))
        .contains(start);
}

bool looksLikeUnity(const QByteArray& bytes) {
    static const QRegularExpression header(R"((?im)^\s*(startpos|wide|accuracy)\s*=)");
    return hasLine(bytes, header);
}

Map blankLike(const QString& name, GridSize size) {
    Map map = valueOrRefuse(builtin::starterMap("topdown"));
    Level level{name, size, terrainName};
    level.layers = {{phrase("Paths"), TileGrid(size), false}, {phrase("Walls"), TileGrid(size)}};
    return {name, map.game, {}, {}, map.tilePixels, {}, {}, map.tilesets, {level}};
}

void readUnityHeader(const QByteArray& line, int number, GridSize& size, Properties& kept) {
    const QString key = QString(line.left(line.indexOf('='))).trimmed().toLower();
    const QString value = QString(line.mid(line.indexOf('=') + 1, 200)).trimmed();
    const auto side = parseInteger(value);
    if (key == "startpos" || key == "accuracy")
        kept[key] = value;
    else if (key != "height" && key != "wide")
        refuseLine(number, phrase("\"%1\" is neither a row nor part of the header", excerpt(QString(line))),
                   phrase("The header has startpos, height, wide and accuracy, and a row is like {0,1,1,},"));
    else if (!side || *side < 1 || *side > limits::levelSide)
        refuseLine(number,
                   phrase("%1 must be a number from 1 to %2, not \"%3\"", key, limits::levelSide, excerpt(value)));
    else
        (key == "wide" ? size.width : size.height) = static_cast<int>(*side);
}

void readUnityRow(const QByteArray& line, int number, movingai::Grid& grid) {
    if (grid.size.area() == 0)
        refuseLine(number, phrase("a row comes before \"height\" and \"wide\""));
    const qsizetype end = line.indexOf('}');
    if (end < 0 || !line.mid(end + 1).replace(',', "").trimmed().isEmpty())
        refuseLine(number, phrase("a row must end with }"));
    if (line.count(',') > grid.size.width + 4 || grid.passable.size() == grid.size.area())
        refuseLine(number, phrase("the rows do not fit the size of %1 by %2", grid.size.width, grid.size.height));
    QByteArrayList cells = line.mid(1, end - 1).split(',');
    if (cells.back().trimmed().isEmpty())
        cells.removeLast();
    if (cells.size() != grid.size.width)
        refuseLine(number, phrase("this row has %1 cells, and the header says %2", cells.size(), grid.size.width));
    for (const QByteArray& cell : cells) {
        if (cell.trimmed() != "0" && cell.trimmed() != "1")
            refuseLine(number, phrase("a cell is 0 or 1, not \"%1\"", excerpt(QString(cell))));
        grid.passable.push_back(cell.trimmed() == "1");
    }
}

movingai::Grid readUnity(const QByteArray& bytes, Properties& kept) {
    movingai::Grid grid;
    movingai::forEachLine(bytes, [&](const QByteArray& line, int number) {
        if (line.startsWith('{'))
            readUnityRow(line, number, grid);
        else if (grid.passable.empty())
            readUnityHeader(line, number, grid.size, kept);
        else
            refuseLine(number, phrase("a row must begin with {"));
    });
    if (grid.passable.empty() || grid.passable.size() < grid.size.area())
        refuseLine(0, phrase("the grid ends before its last row"));
    return grid;
}

} // namespace

bool looksLikeGrid(const QByteArray& opening) {
    static const QRegularExpression movingAi(R"((?i)\A\s*(type\s+octile|height\s+\d|width\s+\d))");
    return hasLine(opening, movingAi) || looksLikeUnity(opening);
}

Result<Map> readGrid(const QByteArray& bytes, const QString& name) {
    return reading({}, [&] {
        Properties kept;
        const movingai::Grid grid =
            looksLikeUnity(bytes) ? readUnity(bytes, kept) : valueOrRefuse(movingai::parseGrid(bytes));
        Map map = blankLike(name, grid.size);
        map.properties = kept;
        const TileValue wall = map.idOf(terrainName, "wall");
        TileGrid& walls = map.levels.front().layers.back().tiles;
        forEachCell(grid.size, [&](Cell cell) {
            if (!grid.passable[grid.size.indexOf(cell)])
                walls.set(cell, wall);
        });
        return map;
    });
}

Result<Map> fromBombeirb(const Map& source, int index) {
    if (source.game != "bombeirb" || !hasIndex(source.levels, index))
        return failure(phrase("only a level of a Bombeirb map can be turned into a top-down one"));
    return reading({}, [&] {
        using bombeirb::Kind;
        const Level& old = at(source.levels, index);
        Map map = blankLike(source.levels.size() > 1 ? source.name + u' ' + old.name : source.name, old.size);
        Level& level = map.levels.front();
        const auto prefabs = valueOrRefuse(builtin::prefabs(map.game));
        int spawns = 0;
        const auto place = [&](const char* name, Cell cell) {
            const Prefab& prefab = *findNamed(prefabs, QLatin1String(name));
            Object object{{},
                          name,
                          (cell.x + 0.5) * unitsPerTile - prefab.width / 2.0,
                          (cell.y + 0.5) * unitsPerTile - prefab.height / 2.0};
            spawns += int{prefab.name == "spawn"};
            if (prefab.name == "spawn" && spawns > 1)
                object.properties["number"] = QString::number(std::min(spawns, 999));
            if (countOf(*level.objects) < limits::objectsPerLevel)
                level.addObject(object, 0);
        };
        const std::map<Kind, const char*> tiles{
            {Kind::Stone, "wall"}, {Kind::UnknownScenery, "rock"}, {Kind::Tree, "tree"}, {Kind::Box, "decor-a"}};
        const std::map<Kind, const char*> objects{{Kind::Door, "monster-gate"},
                                                  {Kind::Monster, "monster-gate"},
                                                  {Kind::Start, "spawn"},
                                                  {Kind::Key, "kit"},
                                                  {Kind::Bonus, "kit"}};
        const bombeirb::Dialect dialect = bombeirb::dialectOf(source);
        forEachCell(old.size, [&](Cell cell) {
            const Kind kind = dialect.meaningOf(old.layers.front().tiles.at(cell), index).kind;
            if (tiles.contains(kind))
                at(level.layers, kind == Kind::Box ? 0 : 1).tiles.set(cell, map.idOf(terrainName, tiles.at(kind)));
            else if (objects.contains(kind))
                place(objects.at(kind), cell);
        });
        for (const Object& object : *old.objects)
            if (const QString& kind = basePrefabOf(source, object);
                kind == "monster" || kind == "spawn" || kind == "start")
                place(kind == "monster" ? "monster-gate" : "spawn", cellAt(source.boxOf(object, nullptr).centre()));
        if (spawns > 0)
            map.settings["match.capacity"] = QString::number(std::min(spawns, limits::players));
        return map;
    });
}

} // namespace fuseyard::topdown
