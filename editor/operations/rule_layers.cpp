#include "editor/operations/rule_layers.h"

#include "editor/document/shapes.h"
#include "editor/games/game_editing.h"
#include "editor/operations/list_editing.h"
#include "editor/operations/structure.h"
#include "gamecore/autotile/learning.h"
#include "gamecore/autotile/rule_evaluator.h"
#include "gamecore/autotile/rule_set_editing.h"
#include "gamecore/autotile/source_kinds.h"
#include "gamecore/autotile/tile_names.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/native/tileset_file.h"
#include "gamecore/map/identity.h"

namespace fuseyard {
namespace {

void insertRuleLayerAt(Level& level, int index, Layer layer, const QString& ruleSet, const QString& source) {
    const QString name = layer.name;
    layer.name = unusedName(level.layers, 1,
                            [&](int number) { return number == 1 ? name : name + u' ' + QString::number(number); });
    layer.tiles = TileGrid(level.size);
    layer.solid = false;
    layer.rules = LayerRules{ruleSet, source};
    insertLayer(level, index, std::move(layer));
}

int tilesAmong(const Layer& layer, std::span<const Cell> cells) {
    return static_cast<int>(std::ranges::count_if(cells, [&](Cell cell) { return layer.tiles.at(cell) != 0; }));
}

/// Returns the layer of scenery, or the solid one, that the example is most likely on. Returns -1 if none has a tile
/// there.
int exampleLayerOf(const Document& document, std::span<const Cell> cells, bool solid) {
    const std::vector<Layer>& layers = document.level().layers;
    int best = -1;
    int most = 0;
    for (int index = gameEditingFor(document.map().game).gameLayerCount(); index < countOf(layers); ++index) {
        const Layer& layer = at(layers, index);
        const int count = layer.solid == solid && layer.visible ? tilesAmong(layer, cells) : 0;
        if (count > 0 && index == document.layerIndex())
            return index;
        if (count > most)
            best = index;
        most = std::max(most, count);
    }
    return best;
}

/// Returns the grid with one value, which is no tile, in place of all its tiles. Patterns can ask only whether it is
/// there.
TileGrid outlineOf(const TileGrid& grid) {
    TileGrid outline(grid.size());
    grid.forEachChangedRun(TileGrid(grid.size()), [&](Cell first, int length, TileValue value) {
        outline.fill(first, length, value != 0 ? tile::idMask : 0);
    });
    return outline;
}

} // namespace

QString addRuleSet(Map& map, const RuleSet& rules) {
    for (const QString& name : missingTilesets(map, rules)) {
        const auto file = rules.tilesetFiles.find(name);
        if (file == rules.tilesetFiles.end() && !builtin::tilesetNames().contains(name))
            continue;
        if (const auto found = file != rules.tilesetFiles.end() ? openTileset(file->second) : builtin::tileset(name)) {
            Shared<Tileset> tileset;
            tileset.edit() = *found;
            map.addTileset(tileset);
        }
    }
    const bool isShared = !rules.name.isEmpty() || !rules.path.isEmpty();
    for (const auto& [id, other] : map.ruleSets)
        if (isShared && other->name == rules.name && other->path == rules.path)
            return id;
    QString id = freeRuleSetId(map, rules.name.isEmpty() ? rules.label : rules.name);
    map.ruleSets[id].edit() = rules;
    return id;
}

int insertRuleLayer(Map& map, int level, const QString& ruleSet, const QString& name, bool behindGround) {
    Level& edited = at(map.levels, level);
    std::vector<int> ground = sourceLayersOf(edited, {});
    std::erase_if(ground, [&](int index) { return at(edited.layers, index).front; });
    int index = countOf(edited.layers);
    if (!ground.empty())
        index = behindGround ? ground.front() : ground.back() + 1;
    index = std::max(index, gameEditingFor(map.game).gameLayerCount());
    insertRuleLayerAt(edited, index, {name, {}}, ruleSet, {});
    return index;
}

void decorateByTheme(Map& map) {
    for (int index = 0; index < countOf(map.levels); ++index) {
        Level& level = at(map.levels, index);
        if (!builtin::ruleSetNames().contains(level.backdrop))
            continue;
        const RuleSet rules = valueOrThrow(builtin::ruleSet(level.backdrop));
        const QString id = addRuleSet(map, rules);
        TileResolver resolver(map, rules);
        std::set<TileValue> scattered;
        for (const TileRule& rule : rules.rules)
            for (const RuleOutput& output : rule.outputs)
                for (const RulePiece& piece : output.pieces)
                    scattered.insert(resolver.valueOf(piece.tile) & tile::idMask);
        for (Layer& layer : level.layers) {
            const TileGrid old = layer.tiles;
            old.forEachDifference(TileGrid(level.size), [&](Cell cell) {
                if (!layer.solid && scattered.contains(old.at(cell)))
                    layer.tiles.set(cell, 0);
            });
        }
        insertRuleLayer(map, index, id, phrase("Decoration"), true);
    }
}

RuleSet blankRuleSet(const Map& map, int level, const QString& label) {
    constexpr std::size_t mostKinds = 10;
    std::map<TileValue, std::int64_t> counts;
    for (const TileGrid& grid : sourceGridsOf(at(map.levels, level), {}))
        grid.forEachChangedRun(TileGrid(grid.size()),
                               [&](Cell, int length, TileValue value) { counts[value & tile::idMask] += length; });
    std::vector<std::pair<TileValue, std::int64_t>> tiles(counts.begin(), counts.end());
    std::ranges::stable_sort(tiles, std::greater(), [](const auto& entry) { return entry.second; });
    RuleSet rules{.label = label};
    for (const auto& [value, count] : tiles)
        if (rules.kinds.size() < mostKinds)
            kindForTile(map, value, rules, tiles.size() > mostKinds);
    return rules;
}

Result<int> learnFromSelection(const Document& document, Map& map) {
    constexpr std::size_t mostCells = 128 * std::size_t{128};
    RuleExample example;
    const QRect bounds = document.selection().cells.boundingRect();
    if (GridSize{bounds.width(), bounds.height()}.area() > mostCells)
        return failure(phrase("An example can have at most %1 cells. Select a smaller part of the level.", mostCells));
    forEachCell(document.selection().cells, [&](Cell cell) { example.cells.push_back(cell); });
    const int scenery = exampleLayerOf(document, example.cells, false);
    const int index = scenery >= 0 ? scenery : exampleLayerOf(document, example.cells, true);
    if (index < 0)
        return failure(
            phrase("Paint a small example on a layer of scenery, beside or over some ground. Then select it, "
                   "together with that ground and some cells that should stay bare."));

    Level& level = at(map.levels, document.levelIndex());
    const Layer original = at(level.layers, index);
    const LayerRules old = original.rules.value_or(LayerRules());
    example.painted = original.tiles;
    example.sources = scenery >= 0 ? sourceGridsOf(level, old) : std::vector{outlineOf(original.tiles)};
    RuleSet rules = original.rules ? *map.ruleSets[old.ruleSet] : RuleSet{.label = phrase("%1 rules", original.name)};
    if (rules.fileMissing)
        return failure(phrase("The file of this layer's rules is missing."));
    if (learnRules(map, example, rules) == 0)
        return failure(phrase("The example needs more rules than a set can have. Select a smaller part of the level."));

    if (scenery >= 0 && !original.locked)
        for (const Cell cell : example.cells)
            at(level.layers, index).tiles.set(cell, 0);
    if (original.rules) {
        replaceRuleSet(map, old.ruleSet, rules);
        return index;
    }
    const Layer model{.name = rules.label,
                      .tiles = {},
                      .opacity = original.opacity,
                      .front = original.front,
                      .group = original.group};
    const QString source = scenery >= 0 ? QString() : idsOf(level.layers)[index];
    insertRuleLayerAt(level, index + 1, model, addRuleSet(map, rules), source);
    return index + 1;
}

void editTilesetsKeepingRules(Map& map, const std::function<void()>& edit) {
    const std::vector<MapTileset> before = map.tilesets;
    const QStringList oldNames = tilesetNamesOf(map);
    edit();
    const QStringList newNames = tilesetNamesOf(map);
    std::map<QString, QString> renamed;
    for (int index = 0; index < countOf(before); ++index) {
        const auto now = std::ranges::find(map.tilesets, at(before, index).firstId, &MapTileset::firstId);
        if (now != map.tilesets.end() && newNames[now - map.tilesets.begin()] != oldNames[index])
            renamed[oldNames[index]] = newNames[now - map.tilesets.begin()];
    }
    for (auto& entry : map.ruleSets) {
        if (renamed.empty() || !entry.second->name.isEmpty() || !entry.second->path.isEmpty())
            continue;
        RuleSet& rules = entry.second.edit();
        forEachRuleTile(rules, [&](RuleTile& tile) {
            if (renamed.contains(tile.tileset) && !rules.tilesetFiles.contains(tile.tileset))
                tile.tileset = renamed[tile.tileset];
        });
    }
}

void replaceRuleSet(Map& map, const QString& id, RuleSet rules) {
    const Shared<RuleSet> before = map.ruleSets[id];
    for (Level& level : map.levels)
        for (Layer& layer : level.layers)
            if (layer.rules && layer.rules->ruleSet == id)
                dropOutdatedRolls(*layer.rules, *before, rules);
    if (!rules.name.isEmpty() && builtin::ruleSet(rules.name) != rules)
        rules.name.clear();
    map.ruleSets[id].edit() = std::move(rules);
}

} // namespace fuseyard
