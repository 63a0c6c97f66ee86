#include "editor/operations/new_map.h"

#include "editor/games/game_editing.h"
#include "editor/operations/rule_layers.h"
#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

constexpr auto capacityKey = "match.capacity";

/// A mode may have an example of its own.
Map exampleFor(const QString& game, const QString& mode) {
    Result<Map> example = builtin::starterMap(mode);
    return example ? *std::move(example) : valueOrThrow(builtin::starterMap(game));
}

bool isSpawn(const Object& object) {
    return object.prefab == u"spawn";
}

/// Gives the first level the tiles of the same names from another theme, and its backdrop.
void applyTheme(Map& map, const QString& theme) {
    Level& level = map.levels.front();
    if (theme.isEmpty() || level.backdrop == theme)
        return;
    for (Layer& layer : level.layers) {
        const TileGrid old = layer.tiles;
        old.forEachChangedRun(TileGrid(old.size()), [&](Cell first, int length, TileValue value) {
            if (const Tile* tile = map.tileOf(value).tile)
                layer.tiles.fill(first, length, map.idOf(theme, tile->name));
        });
    }
    level.backdrop = theme;
}

void makeBlank(Map& map, const NewMapOptions& options) {
    const Document model({map}, {});
    map.levels.resize(1);
    Level& level = map.levels.front();
    level.size = options.size;
    level.objects = {};
    level.properties.clear();
    for (Layer& layer : level.layers)
        layer.tiles = TileGrid(options.size);
    gameEditingFor(map.game).furnishBlankMap(model, level, options.mode, options.players);
}

void keepFirstSpawns(Level& level, int count) {
    std::vector<Object> kept;
    int spawns = 0;
    for (const Object& object : *level.objects) {
        spawns += isSpawn(object) ? 1 : 0;
        if (!isSpawn(object) || spawns <= count)
            kept.push_back(object);
    }
    level.objects.edit() = std::move(kept);
}

} // namespace

QStringList themesOf(const QString& game) {
    QStringList names;
    for (const MapTileset& entry : exampleFor(game, game).tilesets)
        names << entry.tileset->name;
    return names;
}

NewMapOptions defaultOptions(const QString& game, const QString& modeName, bool isBlank) {
    constexpr int playersInAContest = 4;
    const Map example = exampleFor(game, modeName);
    NewMapOptions options{.name = phrase("New map"),
                          .game = game,
                          .mode = modeName,
                          .theme = themesOf(game).value(0),
                          .isBlank = isBlank,
                          .size = example.levels.front().size};
    const Mode& mode = *findGame(game)->findMode(modeName);
    const bool needsOpponents = mode.leastPlayers > 1 || (mode.duration(Settings()) > 0 && !mode.ranksByTime());
    if (!isBlank)
        options.players = mostPlayersOf(options);
    else if (needsOpponents)
        options.players = playersInAContest;
    return options;
}

int mostPlayersOf(const NewMapOptions& options) {
    if (options.isBlank)
        return NewMapOptions::mostPlayers;
    const auto spawns = std::ranges::count_if(*exampleFor(options.game, options.mode).levels.front().objects, isSpawn);
    // A single spawn point is one that a team shares.
    return spawns > 1 ? static_cast<int>(spawns) : NewMapOptions::mostPlayers;
}

Map makeNewMap(const NewMapOptions& options) {
    Q_ASSERT(options.players >= 1 && options.players <= mostPlayersOf(options));
    Map map = exampleFor(options.game, options.mode);
    map.name = options.name;
    applyTheme(map, options.theme);
    if (options.isBlank)
        makeBlank(map, options);
    else
        keepFirstSpawns(map.levels.front(), options.players);
    decorateByTheme(map);
    // A map that names no mode follows what is in it, as when a monster gate makes an arena a defence.
    if (!map.mode.isEmpty() || findGame(map.game)->defaultMode(map).name != options.mode)
        map.mode = options.mode;
    if (options.players != Settings().match.capacity || map.settings.contains(capacityKey))
        map.settings[capacityKey] = QString::number(options.players);
    return map;
}

} // namespace fuseyard
