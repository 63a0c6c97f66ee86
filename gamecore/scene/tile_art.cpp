#include "gamecore/scene/tile_art.h"

#include "gamecore/autotile/tile_edges.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"

namespace fuseyard {
namespace {

/// Returns the tile that the first of the `wanted` layers has in a cell, or null.
const Tile* firstTileAt(const CellContext& context, Cell cell, bool (*wanted)(const Layer&)) {
    for (const Layer& layer : at(context.map.levels, context.level).layers)
        if (wanted(layer) && layer.tiles.at(cell) != 0)
            return context.map.tileOf(layer.tiles.at(cell)).tile;
    return nullptr;
}

/// Ground and the same tile on a front layer join each other, so that no outline gives a secret away. Ground that is
/// itself covered keeps its edges, which show when the cover fades.
int openEdgesOf(const CellContext& context, Cell cell, const Tile& tile) {
    const int edges = edgeFrameOf(context.map, context.grid, cell, tile);
    if (edges == 0 || tile.joining != Joining::AllRound || !hasIndex(context.map.levels, context.level))
        return edges;
    const Level& level = at(context.map.levels, context.level);
    // A palette or a preview draws a grid that is no layer of the level.
    if (!hasIndex(level.layers, context.layer) || level.size != context.grid.size())
        return edges;

    const auto isGround = [](const Layer& layer) { return layer.solid && !layer.front; };
    const auto isCover = [](const Layer& layer) { return layer.front && !layer.designerOnly; };
    const Layer& own = at(level.layers, context.layer);
    if (!own.front && (!own.solid || firstTileAt(context, cell, isCover)))
        return edges;
    const auto isOther = own.front ? +isGround : +isCover;
    if (std::ranges::none_of(level.layers, isOther))
        return edges;
    return edgeFrameOf(context.map, context.grid, cell, tile,
                       [&](Cell next) { return firstTileAt(context, next, isOther) == &tile; });
}

/// Whether a liquid has open air above it. Under a ceiling, which may be on any solid layer, it fills the whole cell.
bool isSurface(const CellContext& context, Cell cell, const Tile& tile) {
    if (tile.collision != Collision::Water && tile.collision != Collision::Lava)
        return false;
    const auto covers = [&](const TileGrid& grid) {
        const Tile* above = context.map.tileOf(grid.at(cell + Cell{0, -1})).tile;
        return above != nullptr && (above->collision == tile.collision || isWall(above->collision));
    };
    if (covers(context.grid))
        return false;
    // A palette or a preview draws a grid that is no layer of the level.
    if (!hasIndex(context.map.levels, context.level) ||
        at(context.map.levels, context.level).size != context.grid.size())
        return true;
    return std::ranges::none_of(at(context.map.levels, context.level).layers, [&](const Layer& layer) {
        return layer.solid && !layer.designerOnly && covers(layer.tiles);
    });
}

/// Whether a tile has art for when it lies under a liquid, such as earth without its grass.
bool hasSunkenArt(const Tileset& tileset, const Tile& tile) {
    static const std::map<QString, QStringList> animations = [] {
        std::map<QString, QStringList> bySheet;
        for (const QString& name : builtin::tilesetNames()) {
            const QString sheet = builtin::tileset(name).value_or(Tileset()).art;
            bySheet[sheet] = builtin::animationsIn(sheet).filter("-sunken");
        }
        return bySheet;
    }();
    const auto found = animations.find(tileset.art);
    return found != animations.end() && found->second.contains(tile.name + "-sunken");
}

bool hasLiquid(const CellContext& context, Cell cell) {
    if (!hasIndex(context.map.levels, context.level) ||
        at(context.map.levels, context.level).size != context.grid.size())
        return false;
    const auto isLiquid = [&](const TileGrid& grid) {
        const Tile* tile = grid.at(cell) != 0 ? context.map.tileOf(grid.at(cell)).tile : nullptr;
        return tile != nullptr && (tile->collision == Collision::Water || tile->collision == Collision::Lava);
    };
    return isLiquid(context.grid) ||
           std::ranges::any_of(at(context.map.levels, context.level).layers, [&](const Layer& layer) {
               return layer.solid && !layer.designerOnly && isLiquid(layer.tiles);
           });
}

/// Sunken art has a frame for each combination of edges that includes the top.
Art joinedArt(const CellContext& context, Cell cell, const Tileset& tileset, const Tile& tile) {
    const int edges = openEdgesOf(context, cell, tile);
    const bool hasTop = tile.joining == Joining::AllRound && edges % 2 == 1;
    if (hasTop && hasLiquid(context, cell + Cell{0, -1}) && hasSunkenArt(tileset, tile))
        return {tileset.art, tile.name + "-sunken", edges / 2};
    return {tileset.art, tile.name, edges};
}

Art builtInArt(const CellContext& context, Cell cell, const Tileset& tileset, const Tile& tile) {
    const bool isSlope = tile.collision == Collision::SlopeUp || tile.collision == Collision::SlopeDown;
    if (isSlope && (hasLiquid(context, cell) || hasLiquid(context, cell + Cell{0, -1})) && hasSunkenArt(tileset, tile))
        return {tileset.art, tile.name + "-sunken"};
    const int frame = context.tick / tile.frameTicks % tile.artFrames;
    return {tileset.art, isSurface(context, cell, tile) ? tile.name + "-top" : tile.name, frame};
}

} // namespace

CellArt tilesetArt(const CellContext& context, Cell cell) {
    return tileArt(context, cell, context.grid.at(cell));
}

CellArt tileArt(const CellContext& context, Cell cell, TileValue value) {
    if (value == 0)
        return {};
    const auto [tileset, tile, number] = context.map.tileOf(value);
    if (!tile)
        return context.audience == Audience::Designer ? CellArt{{{unknownArt()}}, {}} : CellArt{};
    if (tile->joining != Joining::None)
        return {{{joinedArt(context, cell, *tileset, *tile)}}, {}};
    const int style = ((value & tile::flippedHorizontally) != 0 ? Mirrored : Plain) |
                      ((value & tile::flippedVertically) != 0 ? Flipped : Plain) |
                      ((value & tile::flippedDiagonally) != 0 ? Transposed : Plain);
    if (!tileset->image)
        return {{{builtInArt(context, cell, *tileset, *tile), style}}, {}};
    const int shown =
        tile->frames.empty() ? number : at(tile->frames, context.tick / tile->frameTicks % countOf(tile->frames));
    return {{{{tileset->art, {}, shown, tileset, context.map.tilePixels}, style}}, {}};
}

QRgb TileColours::of(TileValue value) {
    const auto [entry, isNew] = m_colours.try_emplace(value, 0);
    if (isNew) {
        TileGrid sample({1, 1});
        sample.set({}, value);
        const CellArt art = visualsOf(m_map.game).cellArt({m_map, m_level, m_layer, sample, m_audience}, {});
        entry->second = art.pieces.isEmpty() ? 0 : m_sprites.averageColour(art.pieces.back().art);
    }
    return entry->second;
}

} // namespace fuseyard
