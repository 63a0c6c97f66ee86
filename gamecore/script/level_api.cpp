#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/script/api.h"
#include "gamecore/script/values.h"

/// The table `level`.

namespace fuseyard::script {
namespace {

int levelNumber(lua_State* lua) {
    lua_pushinteger(lua, Context::of(lua).level());
    return 1;
}

int levelSize(lua_State* lua) {
    Context& context = Context::of(lua);
    const GridSize size = at(context.host.map().levels, context.level()).size;
    lua_pushinteger(lua, size.width);
    lua_pushinteger(lua, size.height);
    return 2;
}

/// Returns the position in `list` of the element that the argument at `index` gives by its number or its name.
template <class Named>
int elementAt(lua_State* lua, int index, const std::vector<Named>& list, const QString& errorIfMissing) {
    int position = -1;
    if (lua_type(lua, index) == LUA_TNUMBER)
        position = integerAt(lua, index, -1, countOf(list));
    else if (const Named* named = findNamed(list, textAt(lua, index)))
        position = static_cast<int>(named - list.data());
    if (!hasIndex(list, position))
        raise(lua, errorIfMissing.arg(excerpt(textAt(lua, index))));
    return position;
}

int loadLevel(lua_State* lua) {
    Context& context = Context::of(lua);
    context.requests.level = elementAt(lua, 1, context.host.map().levels, phrase("the map has no level \"%1\""));
    return 0;
}

/// Without an argument, it returns the first solid layer.
int layerAt(lua_State* lua, int index, const Level& level) {
    if (!lua_isnoneornil(lua, index))
        return elementAt(lua, index, level.layers, phrase("the level has no layer \"%1\""));
    const auto solid = std::ranges::find_if(level.layers, &Layer::solid);
    return solid == level.layers.end() ? 0 : static_cast<int>(solid - level.layers.begin());
}

/// The first two arguments. The cell may be outside the level.
Cell cellArgument(lua_State* lua) {
    return {integerAt(lua, 1, -1, limits::levelSide), integerAt(lua, 2, -1, limits::levelSide)};
}

int tile(lua_State* lua) {
    Context& context = Context::of(lua);
    const int level = context.level();
    const int layer = layerAt(lua, 3, at(context.host.map().levels, level));
    const Cell cell = cellArgument(lua);
    const TileGrid& grid = at(at(context.world.tiles, level), layer);
    lua_pushinteger(lua, grid.size().contains(cell) ? grid.at(cell) : 0);
    return 1;
}

/// A script gives a tile as its value, or as "TILESET/NAME".
TileValue tileAt(lua_State* lua, int index, const Map& map) {
    if (lua_type(lua, index) == LUA_TNUMBER)
        return static_cast<TileValue>(numberAt(lua, index, 0, std::numeric_limits<TileValue>::max()));
    const QString name = textAt(lua, index);
    const TileValue value = map.idOf(name.section(u'/', 0, 0), name.section(u'/', 1));
    if (value == 0)
        raise(lua, phrase("the map has no tile \"%1\"", excerpt(name)));
    return value;
}

int tileId(lua_State* lua) {
    lua_pushinteger(lua, tileAt(lua, 1, Context::of(lua).host.map()));
    return 1;
}

int setTile(lua_State* lua) {
    Context& context = Context::of(lua);
    context.program.sandbox().charge(40);
    const int number = context.level();
    const Level& level = at(context.host.map().levels, number);
    const int layer = layerAt(lua, 4, level);
    const Cell cell = cellArgument(lua);
    const TileValue value = tileAt(lua, 3, context.host.map());
    if (!context.host.acceptsTile(layer, value))
        raise(lua, phrase("the map has no tile \"%1\"", QString::number(value)));
    if (!level.size.contains(cell))
        return 0;
    // Snapshots carry every tile that differs from the map, so it is those that are limited, and not the calls.
    TileGrid& grid = at(at(context.world.tiles, number), layer);
    const TileValue drawn = at(level.layers, layer).tiles.at(cell);
    const int changed = context.state.changedTiles + int{value != drawn} - int{grid.at(cell) != drawn};
    if (changed > limits::tilesChangedByScripts)
        raise(lua, phrase("scripts can change at most %1 tiles of a map", limits::tilesChangedByScripts));
    context.state.changedTiles = std::max(0, changed);
    grid.set(cell, value);
    return 0;
}

/// Without an argument, the level goes back to its own darkness.
int setDarkness(lua_State* lua) {
    const int percent = lua_isnoneornil(lua, 1) ? -1 : static_cast<int>(numberAt(lua, 1, 0, 1) * 100);
    Context::of(lua).world.presentation.edit().darkness = percent;
    return 0;
}

} // namespace

void addLevelApi(lua_State* lua) {
    addTable(lua, "level",
             {{"number", levelNumber},
              {"size", levelSize},
              {"load", loadLevel},
              {"tile", tile},
              {"tileId", tileId},
              {"setTile", setTile},
              {"setDarkness", setDarkness}});
}

} // namespace fuseyard::script
