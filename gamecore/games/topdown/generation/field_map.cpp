#include "gamecore/games/topdown/generation/field_map.h"

#include "gamecore/base/angle.h"
#include "gamecore/games/topdown/generation/cover.h"
#include "gamecore/generation/cell_objects.h"
#include "gamecore/generation/map_builder.h"
#include "gamecore/map/layer_tree.h"

namespace fuseyard::topdown {

using namespace generation;

namespace {

bool collides(const Map& map, const Layer& layer, Cell cell) {
    const Tile* tile = map.tileOf(layer.tiles.at(cell)).tile;
    return layer.solid && tile && layer.collision.value_or(tile->collision) != Collision::None;
}

bool isPathTile(const Map& map, TileValue value) {
    const Tile* tile = map.tileOf(value).tile;
    return tile && tile->name == u"path";
}

/// Returns 0 for a level without walls.
TileValue commonestWall(const Map& map, const Level& level) {
    std::map<TileValue, int> counts{{0, 0}};
    for (const Layer& layer : level.layers)
        forEachCell(level.size, [&](Cell cell) {
            if (collides(map, layer, cell))
                ++counts[layer.tiles.at(cell)];
        });
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

/// Returns the first unlocked layer that is solid, or the first that can hold paths. It is added if there is none.
Layer& layerFor(Level& level, bool isSolid) {
    for (Layer& layer : level.layers)
        if (layer.solid == isSolid && !stateOf(level, layer).locked && !layer.rules && !layer.front && !layer.image)
            return layer;
    const Layer added{.name = isSolid ? "Walls" : "Paths", .tiles = TileGrid(level.size), .solid = isSolid};
    return *level.layers.insert(isSolid ? level.layers.end() : level.layers.begin(), added);
}

void paintScenery(Map& map, int levelIndex, const FieldPlan& plan, const QString& theme) {
    Level& level = at(map.levels, levelIndex);
    const TileValue ownWall = commonestWall(map, level);
    std::array<TileValue, sceneryTiles.size()> tiles{};
    for (int kind = 1; kind < countOf(tiles); ++kind)
        at(tiles, kind) = theme.isEmpty() ? ownWall : builtinTile(map, theme, at(sceneryTiles, kind));
    TileGrid& walls = layerFor(level, true).tiles;
    for (const Cell cell : plan.scenery.cellsWhere([&](Cell each) { return plan.scenery.isOpen(each); })) {
        for (Layer& layer : level.layers)
            if (collides(map, layer, cell))
                layer.tiles.set(cell, 0);
        if (!isOpenGround(plan.scenery.at(cell)))
            walls.set(cell, at(tiles, static_cast<int>(plan.scenery.at(cell))));
    }
}

void paintPaths(Map& map, int level, const FieldPlan& plan, const QString& theme) {
    const TileValue path = builtinTile(map, theme, "path");
    const CellSet before = pathsOf(map, level);
    TileGrid& tiles = layerFor(at(map.levels, level), false).tiles;
    forEachCell(plan.size(), [&](Cell cell) {
        if (!plan.paths.isOpen(cell) || plan.paths.at(cell) == before.contains(cell))
            return;
        for (Layer& layer : at(map.levels, level).layers)
            if (isPathTile(map, layer.tiles.at(cell)))
                layer.tiles.set(cell, 0);
        if (plan.paths.at(cell))
            tiles.set(cell, path);
    });
}

/// Players begin facing the middle of an arena, and away from the middle of a base.
int facingOf(const FieldPlan& plan, Cell spawn) {
    constexpr int eighth = 45;
    const Cell sum = at(plan.spawns, 0) + at(plan.spawns, 1);
    const Cell inward = sum - spawn - spawn;
    const int angle =
        angleOf({Fixed::units(inward.x), Fixed::units(inward.y)}) + (plan.gates.empty() ? 0 : fullTurn / 2);
    return (angle + eighth / 2) / eighth * eighth % fullTurn;
}

} // namespace

Map buildFieldMap(FieldPlan plan, const Recipe& recipe, Dice& dice) {
    constexpr std::array islandWords{"Coral",  "Gull", "Driftwood", "Parrot", "Salt",    "Turtle",
                                     "Breezy", "Reef", "Castaway",  "Mango",  "Pelican", "Sunset"};
    constexpr std::array graveyardWords{"Raven",   "Hollow", "Misty",  "Yew",   "Lantern", "Midnight",
                                        "Wailing", "Bone",   "Willow", "Ashen", "Owl",     "Sexton's"};
    const QString word = dice.pick(recipe.theme == graveyardTheme ? graveyardWords : islandWords);
    Map map = emptyMap(recipe, word + ' ' + plan.noun);
    map.settings["match.capacity"] = QString::number(plan.spawns.size());
    Level level{.name = map.name, .size = plan.size(), .backdrop = recipe.theme};
    level.layers = {{.name = "Paths", .tiles = TileGrid(plan.size()), .solid = false},
                    decorationLayer(map, recipe.theme, plan.size(), dice),
                    {.name = "Walls", .tiles = TileGrid(plan.size())}};
    map.levels.push_back(std::move(level));
    for (int index = 0; index < countOf(plan.spawns); ++index) {
        const Cell spawn = at(plan.spawns, index);
        addOnCell(map, 0, "spawn", spawn, dice,
                  {{"number", QString::number(index + 1)}, {"facing", QString::number(facingOf(plan, spawn))}});
    }
    for (const Cell gate : plan.gates)
        addOnCell(map, 0, "monster-gate", gate, dice);
    for (const FieldPlan::Item& item : plan.items)
        addOnCell(map, 0, item.prefab, item.cell, dice);
    plan.scenery.openOnly(CellSet(plan.size()).inverted(), plan.scenery.symmetry());
    paintPlan(map, 0, std::move(plan), recipe);
    return map;
}

QString themeOf(const Map& map, int level) {
    const Tileset* tileset = map.tileOf(commonestWall(map, at(map.levels, level))).tileset;
    if (!tileset)
        return at(map.levels, level).backdrop == graveyardTheme ? graveyardTheme : islandTheme;
    return tileset->name == islandTheme || tileset->name == graveyardTheme ? tileset->name : QString();
}

CellSet pathsOf(const Map& map, int level) {
    CellSet paths(at(map.levels, level).size);
    for (const Layer& layer : at(map.levels, level).layers)
        forEachCell(paths.size(), [&](Cell cell) {
            if (isPathTile(map, layer.tiles.at(cell)))
                paths.add(squareAround(cell, 0));
        });
    return paths;
}

CellSet erasableCellsOf(const Map& map, int levelIndex) {
    const Level& level = at(map.levels, levelIndex);
    CellSet erasable(level.size);
    CellSet locked(level.size);
    for (const Layer& layer : level.layers) {
        CellSet& cells = stateOf(level, layer).locked ? locked : erasable;
        forEachCell(level.size, [&](Cell cell) {
            if (collides(map, layer, cell))
                cells.add(squareAround(cell, 0));
        });
    }
    erasable.remove(locked);
    return erasable;
}

void paintPlan(Map& map, int level, FieldPlan plan, const Recipe& recipe) {
    const QString theme = themeOf(map, level);
    if (!recipe.allows(part::thickets.name))
        for (const Cell cell :
             plan.scenery.cellsWhere([&](Cell each) { return plan.scenery.at(each) == Scenery::Thicket; }))
            plan.scenery.set(cell, Scenery::Wall);
    if (theme == islandTheme && recipe.allows(part::paths.name))
        addBeaches(plan);
    paintScenery(map, level, plan, theme);
    if (!theme.isEmpty())
        paintPaths(map, level, plan, theme);
}

} // namespace fuseyard::topdown
