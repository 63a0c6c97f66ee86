#include "editor/games/platformer/adventure_levels.h"

#include "editor/document/medium_layers.h"
#include "editor/document/objects.h"
#include "gamecore/base/text.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/map/own_prefabs.h"

namespace fuseyard::platformer {
namespace {

/// It follows `levelAfter` of the rules.
LevelLink linkOfGoal(const Document& document, int level, const Object& goal) {
    const Map& map = document.map();
    const QString named = fieldText(document, goal, "level");
    const int target = named.isEmpty() ? level + 1 : map.findLevel(named).value_or(level + 1);
    if (entityOf(document, goal).getOrDefault<Goal>().wins || !hasIndex(map.levels, target))
        return {0, true, LevelLink::Kind::WinningGoal};
    return {target, true, LevelLink::Kind::Goal};
}

/// It follows `otherEndOf` of the rules.
void addDoorExits(const Document& document, std::vector<LevelExit>& exits) {
    for (const ObjectLink& link : allLinks(document.map())) {
        if (link.source.level == link.target.level || link.key != u"target")
            continue;
        const Entity entrance = entityOf(document, *findObject(document.map(), link.source));
        if (!entrance.has<Door>())
            continue;
        exits.push_back({link.source, {link.target.level, true}});
        const Entity other = entityOf(document, *findObject(document.map(), link.target));
        const bool leadsBack = other.has<Door>() && other.get<Door>().target == 0 && !entrance.get<Door>().oneWay;
        if (leadsBack && std::ranges::count(exits, link.target, &LevelExit::object) == 0)
            exits.push_back({link.target, {link.source.level, true}});
    }
}

/// Returns the solid tile that `model` has most of, or else the map's first, or else 0.
TileValue usualGroundTile(const Map& map, const Level& model) {
    const std::vector<Collision> kinds = map.collisions();
    std::map<TileValue, std::int64_t> counts;
    for (const Layer& layer : model.layers) {
        if (!isGround(layer))
            continue;
        layer.tiles.forEachChangedRun(TileGrid(model.size), [&](Cell, int length, TileValue value) {
            if (value < kinds.size() && kinds[value] == Collision::Solid)
                counts[value] += length;
        });
    }
    if (!counts.empty())
        return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    const auto first = std::ranges::find(kinds, Collision::Solid);
    return first == kinds.end() ? 0 : static_cast<TileValue>(first - kinds.begin());
}

Layer& groundLayerOf(Level& level) {
    if (const std::optional<int> ground = mainGroundLayer(level))
        return at(level.layers, *ground);
    level.layers.push_back({.name = phrase("Ground"), .tiles = TileGrid(level.size)});
    return level.layers.back();
}

} // namespace

std::vector<LevelExit> adventureExits(const Document& document) {
    const Map& map = document.map();
    std::vector<LevelExit> exits;
    for (int level = 0; level < countOf(map.levels); ++level)
        for (const Object& object : *at(map.levels, level).objects)
            if (basePrefabOf(map, object) == u"goal")
                exits.push_back({{level, object.id}, linkOfGoal(document, level, object)});
    addDoorExits(document, exits);
    return exits;
}

void addGroundAndSpawn(const Document& document, Level& level) {
    constexpr int spawnColumn = 3;
    const int thickness = std::clamp(level.size.height / 6, 1, 3);
    const int surface = level.size.height - thickness;
    const TileValue tile = usualGroundTile(document.map(), document.level());
    TileGrid& ground = groundLayerOf(level).tiles;
    for (int row = surface; row < level.size.height; ++row)
        ground.fill({0, row}, level.size.width, tile);

    const Prefab& spawn = *findNamed(document.prefabs(), "spawn");
    const QPointF feet = QPointF(std::min(spawnColumn, level.size.width / 4) + 0.5, surface) * unitsPerTile;
    const QPointF corner = toPixels(document.map(), feet - QPointF(spawn.width / 2.0, spawn.height));
    addObjectsKeepingLinks(level, {{.id = {}, .prefab = spawn.name, .x = corner.x(), .y = corner.y()}}, [] {});
    level.settings["bottomless"] = "true";
}

} // namespace fuseyard::platformer
