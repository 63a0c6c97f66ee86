#include "editor/games/game_editing.h"

#include "editor/games/bombeirb/bombeirb_editing.h"
#include "editor/games/platformer/platformer_editing.h"
#include "editor/games/topdown/topdown_editing.h"
#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

void addTiles(const MapTileset& entry, std::vector<PaletteEntry>& palette) {
    if (entry.tileset->image)
        return;
    TileValue id = entry.firstId;
    const QString group = translated(qUtf8Printable(entry.tileset->label));
    for (const Tile& tile : entry.tileset->tiles) {
        palette.push_back({.group = group, .label = translated(qUtf8Printable(tile.label)), .tile = id});
        ++id;
    }
}

} // namespace

const GameEditing& gameEditingFor(const QString& game) {
    static const std::map<QString, const GameEditing*> table{
        {"platformer", &platformer::editing()}, {"bombeirb", &bombeirb::editing()}, {"topdown", &topdown::editing()}};
    return *table.at(game);
}

std::vector<const GameEditing*> allGameEditings() {
    std::vector<const GameEditing*> editings;
    for (const Game* game : allGames())
        editings.push_back(&gameEditingFor(game->name()));
    return editings;
}

PaletteEntry paletteEntryFor(const Prefab& prefab) {
    return {.group = prefab.group, .label = prefab.label, .description = prefab.description, .prefab = prefab.name};
}

std::vector<PaletteEntry> defaultPalette(const Document& document) {
    const auto matchesBackdrop = [&](const MapTileset& entry) {
        return entry.tileset->name == document.level().backdrop;
    };
    std::vector<PaletteEntry> entries;
    for (const MapTileset& entry : document.map().tilesets)
        if (matchesBackdrop(entry))
            addTiles(entry, entries);
    for (const Prefab& prefab : document.prefabs())
        if (!prefab.group.isEmpty())
            entries.push_back(paletteEntryFor(prefab));
    for (const MapTileset& entry : document.map().tilesets)
        if (!matchesBackdrop(entry))
            addTiles(entry, entries);
    return entries;
}

Terrain solidTerrainOf(const Document& document, std::span<const Collision> kinds) {
    std::vector<const TileGrid*> layers;
    for (const Layer& layer : document.level().layers)
        if (layer.solid)
            layers.push_back(&layer.tiles);
    Terrain terrain(document.level().size, std::move(layers), kinds);
    for (const Object& object : *document.level().objects) {
        const Archetype* archetype = findNamed(document.catalogue(), object.prefab);
        if (archetype && (archetype->entity.has<Solid>() || archetype->entity.has<Mover>()))
            terrain.add({document.map().boxOf(object, findNamed(document.prefabs(), object.prefab)),
                         archetype->entity.has<Mover>()});
    }
    return terrain;
}

} // namespace fuseyard
