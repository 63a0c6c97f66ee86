#include "editor/games/game_editing.h"

#include "editor/document/objects.h"
#include "editor/games/bombeirb/bombeirb_editing.h"
#include "editor/games/platformer/platformer_editing.h"
#include "editor/games/topdown/topdown_editing.h"
#include "gamecore/autotile/tile_names.h"
#include "gamecore/base/indexing.h"
#include "gamecore/map/identity.h"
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

/// Returns the tiles of images that rules look for on the current layer, such as the values of an LDtk grid.
std::vector<PaletteEntry> tilesTestedByRules(const Document& document) {
    std::vector<PaletteEntry> entries;
    const Map& map = document.map();
    for (const Layer& layer : document.level().layers) {
        if (!layer.rules || layer.rules->source != idsOf(document.level().layers)[document.layerIndex()])
            continue;
        const RuleSet& rules = *map.ruleSets.at(layer.rules->ruleSet);
        TileResolver resolver(map, rules);
        for (const TileKind& kind : rules.kinds) {
            const TileValue tile = kind.tiles.size() == 1 ? resolver.valueOf(kind.tiles.front()) : 0;
            if (tile != 0 && map.tileOf(tile).tileset->image &&
                std::ranges::count(entries, tile, &PaletteEntry::tile) == 0)
                entries.push_back(
                    {.group = phrase("Drawn by rules"), .label = kind.name, .tile = tile, .precedesSheets = true});
        }
    }
    return entries;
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
    const std::vector<MapTileset>& tilesets = document.map().tilesets;
    auto leading = std::ranges::find_if(
        tilesets, [&](const MapTileset& entry) { return entry.tileset->name == document.level().backdrop; });
    const auto isImage = [](const MapTileset& entry) { return entry.tileset->image.has_value(); };
    if (leading == tilesets.end() && std::ranges::none_of(tilesets, isImage))
        leading = tilesets.begin();
    std::vector<PaletteEntry> entries = tilesTestedByRules(document);
    for (const MapTileset& entry : tilesets)
        for (const auto& [name, id, number] : terrainsOf(*entry.tileset))
            entries.push_back({.group = phrase("Terrains"),
                               .label = name,
                               .description = phrase("It chooses its own edges and corners."),
                               .tile = entry.firstId + static_cast<TileValue>(number),
                               .terrain = id,
                               .precedesSheets = true});
    if (leading != tilesets.end())
        addTiles(*leading, entries);
    for (const Prefab& prefab : document.prefabs())
        if (!prefab.group.isEmpty())
            entries.push_back(paletteEntryFor(prefab));
    for (auto entry = tilesets.begin(); entry != tilesets.end(); ++entry)
        if (entry != leading)
            addTiles(*entry, entries);
    return entries;
}

void addObjectAt(const Document& document, Level& level, const QString& prefab, Cell cell,
                 const Properties& properties) {
    const Prefab* model = findNamed(document.prefabs(), prefab);
    Q_ASSERT(model);
    QPointF corner = QPointF(cell.x + 0.5, cell.y + 0.5) * unitsPerTile - QPointF(model->width, model->height) / 2;
    if (gameEditingFor(document.map().game).sideView())
        corner.setY((cell.y + 1) * unitsPerTile - model->height);
    corner = toPixels(document.map(), corner.toPoint());
    const Object object{.id = {}, .prefab = prefab, .x = corner.x(), .y = corner.y(), .properties = properties};
    addObjectsKeepingLinks(level, {object}, [] {});
}

Terrain solidTerrainOf(const Document& document, std::span<const Collision> kinds) {
    std::vector<const TileGrid*> layers;
    for (const Layer& layer : document.level().layers)
        if (layer.solid)
            layers.push_back(&layer.tiles);
    Terrain terrain(document.level().size, std::move(layers), kinds);
    for (const Object& object : *document.level().objects) {
        const Archetype* archetype = findNamed(document.catalogue(), object.prefab);
        const Mover* mover = archetype ? archetype->entity.tryGet<Mover>() : nullptr;
        const bool isPlatform = mover != nullptr && mover->carries;
        if (isPlatform || (archetype && archetype->entity.has<Solid>()))
            terrain.add({document.map().boxOf(object, findNamed(document.prefabs(), object.prefab)), isPlatform});
    }
    return terrain;
}

} // namespace fuseyard
