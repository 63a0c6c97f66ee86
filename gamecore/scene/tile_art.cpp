#include "gamecore/scene/tile_art.h"

#include "gamecore/base/indexing.h"

namespace fuseyard {
namespace {

/// The sum of a tile's open sides, which is the number of its frame.
int edgesOf(const CellContext& context, Cell cell, const Tile& tile) {
    const TileValue own = context.grid.at(cell);
    const auto open = [&](int dx, int dy) {
        const Cell next = cell + Cell{dx, dy};
        const TileValue value = context.grid.at(next);
        if (value == own || !context.grid.size().contains(next))
            return 0;
        const Tile* other = value != 0 ? context.map.tileOf(value).tile : nullptr;
        const bool slope =
            other && (other->collision == Collision::SlopeUp || other->collision == Collision::SlopeDown);
        return other == &tile || (slope && tile.joining == Joining::AllRound) ? 0 : 1;
    };
    if (tile.joining == Joining::Sideways)
        return open(-1, 0) + 2 * open(1, 0);
    return open(0, -1) + 2 * open(1, 0) + 4 * open(0, 1) + 8 * open(-1, 0);
}

} // namespace

CellArt tilesetArt(const CellContext& context, Cell cell) {
    const TileValue value = context.grid.at(cell);
    if (value == 0)
        return {};
    const auto [tileset, tile, number] = context.map.tileOf(value);
    if (!tile)
        return context.audience == Audience::Designer ? CellArt{{{unknownArt()}}, {}} : CellArt{};
    if (tile->joining != Joining::None)
        return {{{{tileset->art, tile->name, edgesOf(context, cell, *tile)}}}, {}};
    const int style = ((value & tile::flippedHorizontally) != 0 ? Mirrored : Plain) |
                      ((value & tile::flippedVertically) != 0 ? Flipped : Plain) |
                      ((value & tile::flippedDiagonally) != 0 ? Transposed : Plain);
    if (!tileset->image)
        return {{{{tileset->art, tile->name}, style}}, {}};
    const int shown =
        tile->frames.empty() ? number : at(tile->frames, context.tick / tile->frameTicks % countOf(tile->frames));
    return {{{{tileset->art, {}, shown, tileset}, style}}, {}};
}

QRgb TileColours::of(TileValue value) {
    const auto [entry, isNew] = m_colours.try_emplace(value, 0);
    if (isNew) {
        TileGrid sample({1, 1});
        sample.set({}, value);
        const CellArt art = lookOf(m_map.game).cellArt({m_map, m_level, m_layer, sample, m_audience}, {});
        entry->second = art.pieces.isEmpty() ? 0 : m_sprites.averageColour(art.pieces.back().art);
    }
    return entry->second;
}

} // namespace fuseyard
