#include "gamecore/generation/map_builder.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/formats/builtin.h"

namespace fuseyard::generation {
namespace {

void addBuiltinTileset(Map& map, const QString& name) {
    Shared<Tileset> tileset;
    tileset.edit() = valueOrThrow(builtin::tileset(name));
    map.addTileset(tileset);
}

} // namespace

Map emptyMap(const Recipe& recipe, const QString& name) {
    Map map{.name = name, .game = recipe.game, .mode = recipe.mode};
    map.properties["generated"] = QString("seed %1, difficulty %2").arg(recipe.seed).arg(recipe.difficulty);
    if (builtin::tilesetNames().contains(recipe.theme))
        addBuiltinTileset(map, recipe.theme);
    return map;
}

TileValue builtinTile(Map& map, const QString& tileset, const QString& tile) {
    if (map.idOf(tileset, tile) == 0)
        addBuiltinTileset(map, tileset);
    return map.idOf(tileset, tile);
}

Layer decorationLayer(Map& map, const QString& theme, GridSize size, Dice& dice) {
    if (!map.ruleSets.contains(theme))
        map.ruleSets[theme].edit() = valueOrThrow(builtin::ruleSet(theme));
    Layer layer{.name = "Decoration", .tiles = TileGrid(size), .solid = false};
    layer.rules = LayerRules{.ruleSet = theme, .seed = dice.between(0, 9999)};
    return layer;
}

Cell cellOfObject(const Map& map, std::span<const Prefab> prefabs, const Object& object) {
    return cellAt(map.boxOf(object, findNamed(prefabs, object.prefab)).centre());
}

} // namespace fuseyard::generation
