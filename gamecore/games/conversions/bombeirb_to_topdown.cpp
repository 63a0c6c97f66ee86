#include "gamecore/games/conversions/bombeirb_to_topdown.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/games/bombeirb/dialect.h"
#include "gamecore/games/topdown/formats/grid_format.h"
#include "gamecore/map/own_prefabs.h"

namespace fuseyard::topdown {

namespace {

/// Fills a blank top-down map from one Bombeirb level.
class BombeirbConverter {
public:
    BombeirbConverter(const QString& name, GridSize size)
        : m_map(blankMap(name, size)), m_prefabs(valueOrThrow(builtin::prefabs(m_map.game))) {}

    Map convert(const Map& source, int index) {
        const Level& level = at(source.levels, index);
        const bombeirb::Dialect dialect = bombeirb::dialectOf(source);
        forEachCell(level.size, [&](Cell cell) {
            convertCell(dialect.cellTypeOf(level.layers.front().tiles.at(cell), index).kind, cell);
        });
        for (const Object& object : *level.objects) {
            const QString prefab = basePrefabOf(source, object);
            const Cell cell = cellAt(source.boxOf(object, nullptr).centre());
            if (prefab == "monster")
                place("monster-gate", cell);
            else if (prefab == "spawn" || prefab == "start")
                place("spawn", cell);
        }
        if (m_spawns > 0)
            m_map.settings["match.capacity"] = QString::number(std::min(m_spawns, limits::players));
        return m_map;
    }

private:
    void convertCell(bombeirb::Kind kind, Cell cell) {
        using bombeirb::Kind;
        constexpr int scenery = 0;
        constexpr int solid = 1;
        if (kind == Kind::Stone)
            paint(solid, "wall", cell);
        else if (kind == Kind::UnknownScenery)
            paint(solid, "rock", cell);
        else if (kind == Kind::Tree)
            paint(solid, "tree", cell);
        else if (kind == Kind::Box)
            paint(scenery, "decor-a", cell);
        else if (kind == Kind::Door || kind == Kind::Monster)
            place("monster-gate", cell);
        else if (kind == Kind::Start)
            place("spawn", cell);
        else if (kind == Kind::Key || kind == Kind::Bonus)
            place("kit", cell);
    }

    void paint(int layer, const char* tile, Cell cell) {
        at(m_map.levels.front().layers, layer).tiles.set(cell, m_map.idOf(importTerrain, tile));
    }

    /// Adds an object at the centre of a cell.
    void place(const char* name, Cell cell) {
        constexpr int highestSpawnNumber = 999;
        const Prefab* prefab = findNamed(m_prefabs, QLatin1String(name));
        Q_ASSERT(prefab);
        Object object{.id = {},
                      .prefab = name,
                      .x = (cell.x + 0.5) * unitsPerTile - prefab->width / 2.0,
                      .y = (cell.y + 0.5) * unitsPerTile - prefab->height / 2.0};
        if (prefab->name == "spawn") {
            ++m_spawns;
            if (m_spawns > 1)
                object.properties["number"] = QString::number(std::min(m_spawns, highestSpawnNumber));
        }
        Level& level = m_map.levels.front();
        if (countOf(*level.objects) < limits::objectsPerLevel)
            level.addObject(object, 0);
    }

    Map m_map;
    std::vector<Prefab> m_prefabs;
    int m_spawns = 0;
};

} // namespace

Result<Map> fromBombeirb(const Map& source, int index) {
    if (source.game != "bombeirb" || !hasIndex(source.levels, index))
        return failure(phrase("only a level of a Bombeirb map can be turned into a top-down one"));
    const Level& level = at(source.levels, index);
    const QString name = source.levels.size() > 1 ? source.name + u' ' + level.name : source.name;
    return catchDiagnostic({}, [&] { return BombeirbConverter(name, level.size).convert(source, index); });
}

} // namespace fuseyard::topdown
