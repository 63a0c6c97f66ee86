#include "gamecore/autotile/baking.h"

#include "gamecore/autotile/tile_stack.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/map/identity.h"

namespace fuseyard {
namespace {

constexpr QLatin1String derivedIdPrefix("@rule-");
constexpr QLatin1String bakedIdPrefix("rule-");

bool hasPrefabs(const RuleSet& set) {
    return std::ranges::any_of(set.rules, [](const TileRule& rule) {
        return std::ranges::any_of(rule.outputs, [](const RuleOutput& output) { return !output.prefab.isEmpty(); });
    });
}

/// A painted cell of a rule layer replaces all that the rules place there.
bool isOverpainted(const Layer& layer, const RuleMatch& match) {
    return layer.tiles.at(match.cell) != 0;
}

/// Adds the objects of one layer to `level`. Their ids say where they come from, so they stay the same in each game.
Result<> addRuleObjects(const Map& map, Level& level, int index, std::span<const Prefab> prefabs,
                        QLatin1String idPrefix) {
    const Layer& layer = at(level.layers, index);
    if (!layer.rules || !map.ruleSets.contains(layer.rules->ruleSet) ||
        !hasPrefabs(*map.ruleSets.at(layer.rules->ruleSet)))
        return {};
    RuleEvaluator evaluator(map, *layer.rules);
    std::vector<Object>& objects = level.objects.edit();
    std::set<QString> ids;
    for (const Object& object : objects)
        ids.insert(object.id);
    evaluator.evaluateAll(level.size, sourceGridsOf(level, *layer.rules), [&](const std::vector<RuleMatch>& matches) {
        for (const RuleMatch& match : matches) {
            const QString& prefab = evaluator.outputOf(match).prefab;
            if (prefab.isEmpty() || isOverpainted(layer, match))
                continue;
            Object& object = objects.emplace_back(objectOfMatch(map, evaluator, match, findNamed(prefabs, prefab)));
            const QString id = idPrefix + QString("%1-%2").arg(match.cell.x).arg(match.cell.y);
            object.id = id;
            for (int number = 2; !ids.insert(object.id).second; ++number)
                object.id = id + u'-' + QString::number(number);
        }
        return countOf(objects) <= limits::objectsPerLevel;
    });
    if (countOf(objects) > limits::objectsPerLevel)
        return failure(phrase("the rules of the layer \"%1\" place more objects than the limit of %2 for a level",
                              excerpt(layer.name), limits::objectsPerLevel),
                       phrase("Lower their chance, or make their patterns stricter"));
    return {};
}

Result<Map> withObjectsOfAllLayers(Map map, std::span<const Prefab> prefabs, QLatin1String idPrefix) {
    for (Level& level : map.levels)
        for (int index = 0; index < countOf(level.layers); ++index)
            if (const Result<> added = addRuleObjects(map, level, index, prefabs, idPrefix); !added)
                return failure(added.error());
    return map;
}

/// Returns all tiles of a rule layer from back to front, or nothing if there are more than a map can store.
std::optional<std::vector<PositionedTile>> positionedTilesOf(const Map& map, const Level& level, const Layer& layer,
                                                             const LayerRules& rules) {
    constexpr std::size_t mostTiles = std::size_t{1} << 25;
    RuleEvaluator evaluator(map, rules);
    std::vector<RuleMatch> all;
    std::size_t count = 0;
    evaluator.evaluateAll(level.size, sourceGridsOf(level, rules), [&](const std::vector<RuleMatch>& matches) {
        for (const RuleMatch& match : matches) {
            if (isOverpainted(layer, match))
                continue;
            all.push_back(match);
            count += std::max<std::size_t>(1, evaluator.outputOf(match).pieces.size());
        }
        return count <= mostTiles;
    });
    if (count > mostTiles)
        return std::nullopt;
    sortForDrawing(all);
    std::vector<DerivedTile> derived;
    for (const RuleMatch& match : all)
        evaluator.appendTiles(match, derived);
    layer.tiles.forEachDifference(TileGrid(level.size),
                                  [&](Cell cell) { derived.push_back({.cell = cell, .value = layer.tiles.at(cell)}); });

    const auto [width, height] = map.tilePixels;
    std::vector<PositionedTile> tiles;
    tiles.reserve(derived.size());
    for (const auto& [cell, shift, value, opacity] : derived) {
        const QRect pixels(cell.x * width + shift.x, cell.y * height + shift.y, width, height);
        if (level.size.contains(cell))
            tiles.push_back({pixels, value, opacity / 100.0});
    }
    return tiles;
}

/// Replaces a layer of `into` by the tiles that the layer with the same index has in `level`, if that has rules.
Result<> replaceByTiles(const Map& map, const Level& level, int index, Level& into) {
    const Layer& original = at(level.layers, index);
    if (!original.rules)
        return {};
    Layer model = original;
    model.tiles = TileGrid(level.size);
    model.rules.reset();
    model.image.reset();
    model.id.clear();
    model.roundTripId = 0;
    model.solid = false;
    // The derived tiles must not begin to collide, and the painted ones must not cease to.
    const bool keepsPaintedLayer = original.image || (original.solid && original.tiles != model.tiles);
    const int room = limits::layers - countOf(into.layers) + (keepsPaintedLayer ? 0 : 1);
    auto tiles = positionedTilesOf(map, level, original, *original.rules);
    auto stack = tiles ? stackTiles(*tiles, model, map.tilePixels, room) : std::nullopt;
    if (tiles && !stack) {
        snapToGrid(*tiles, map.tilePixels);
        stack = stackTiles(*tiles, model, map.tilePixels, room);
    }
    if (!stack)
        return failure(phrase("the tiles of the rule layer \"%1\" would take more than the limit of %2 layers",
                              excerpt(original.name), limits::layers));
    if (keepsPaintedLayer)
        stack->insert(stack->begin(), original)->rules.reset();
    else if (stack->empty())
        stack->push_back(model);
    editKeepingIds(into.layers, [&] {
        stack->front().id = at(into.layers, index).id;
        stack->front().roundTripId = original.roundTripId;
        at(into.layers, index) = stack->front();
        into.layers.insert(into.layers.begin() + index + 1, stack->begin() + 1, stack->end());
    });
    return {};
}

} // namespace

Object objectOfMatch(const Map& map, const RuleEvaluator& evaluator, const RuleMatch& match, const Prefab* prefab) {
    // In units, and then in pixels, all of these are exact.
    const int spareWidth = prefab ? unitsPerTile - prefab->width : 0;
    const int spareHeight = prefab ? unitsPerTile - prefab->height : 0;
    const double left = match.cell.x * unitsPerTile + spareWidth / 2.0;
    const double top = match.cell.y * unitsPerTile + (prefab && prefab->centred ? spareHeight / 2.0 : spareHeight);
    const Cell shift = evaluator.shiftOf(match);
    const auto toPixels = [](double units, int cellPixels, int shifted) {
        return std::clamp(units * cellPixels / unitsPerTile + shifted, -limits::coordinate, limits::coordinate);
    };
    return {.id = {},
            .prefab = evaluator.outputOf(match).prefab,
            .x = toPixels(left, map.tilePixels.width, shift.x),
            .y = toPixels(top, map.tilePixels.height, shift.y)};
}

Result<Map> withRuleObjects(Map map, std::span<const Prefab> prefabs) {
    return withObjectsOfAllLayers(std::move(map), prefabs, derivedIdPrefix).map([](Map&& placed) {
        for (auto& [id, set] : placed.ruleSets)
            if (hasPrefabs(*set))
                for (TileRule& rule : set.edit().rules)
                    for (RuleOutput& output : rule.outputs)
                        output.prefab.clear();
        return std::move(placed);
    });
}

bool isPlacedByRule(const Object& object) {
    return object.id.startsWith(derivedIdPrefix);
}

Result<> bakeRuleLayer(Map& map, int level, int layer, std::span<const Prefab> prefabs) {
    Level baked = at(map.levels, level);
    if (Result<> added = addRuleObjects(map, baked, layer, prefabs, bakedIdPrefix); !added)
        return added;
    if (Result<> replaced = replaceByTiles(map, at(map.levels, level), layer, baked); !replaced)
        return replaced;
    at(map.levels, level) = std::move(baked);
    return {};
}

Result<Map> withRulesBaked(const Map& map, std::span<const Prefab> prefabs) {
    Result<Map> baked = withObjectsOfAllLayers(map, prefabs, bakedIdPrefix);
    if (!baked)
        return baked;
    for (int level = 0; level < countOf(map.levels); ++level) {
        const Level& original = at(map.levels, level);
        for (int layer = countOf(original.layers) - 1; layer >= 0; --layer)
            if (const Result<> replaced = replaceByTiles(map, original, layer, at(baked->levels, level)); !replaced)
                return failure(replaced.error());
    }
    if (baked->cellCount() > limits::cells)
        return failure(
            phrase("with the tiles of its rule layers, the map has more cells than the limit of %1", limits::cells));
    baked->ruleSets.clear();
    return baked;
}

} // namespace fuseyard
