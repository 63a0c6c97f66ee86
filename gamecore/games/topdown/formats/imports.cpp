#include "gamecore/games/topdown/formats/imports.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/movingai.h"
#include "gamecore/formats/text_encoding.h"
#include "gamecore/games/bombeirb/dialect.h"
#include "gamecore/games/topdown/formats/unity_grid.h"
#include "gamecore/map/own_prefabs.h"

#include <QRegularExpression>

namespace fuseyard::topdown {
namespace {

constexpr auto terrainName = "island";

bool hasLine(const QByteArray& bytes, const QRegularExpression& start) {
    // Even, so that UTF-16 is cut between characters.
    constexpr qsizetype enoughToTell = 1000;
    return QString(normaliseText(bytes.left(enoughToTell), Undecodable::Replace).value_or(QByteArray()))
        .contains(start);
}

bool looksLikeUnity(const QByteArray& bytes) {
    static const QRegularExpression header(R"((?i)\A\s*(startpos|height|wide|accuracy)\s*=)");
    return hasLine(bytes, header);
}

Map blankLike(const QString& name, GridSize size) {
    Map map = valueOrRefuse(builtin::starterMap("topdown"));
    Level level{name, size, terrainName};
    level.layers = {{phrase("Paths"), TileGrid(size), false}, {phrase("Walls"), TileGrid(size)}};
    return {name, map.game, {}, {}, map.tilePixels, {}, {}, map.tilesets, {level}};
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
            looksLikeUnity(bytes) ? readUnityGrid(bytes, kept) : valueOrRefuse(movingai::parseGrid(bytes));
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
