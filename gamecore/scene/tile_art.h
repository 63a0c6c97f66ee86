#pragma once

#include "gamecore/scene/game_visuals.h"

#include <unordered_map>

namespace fuseyard {

/// The art of a cell that holds a tile of one of its map's tilesets.
CellArt tilesetArt(const CellContext& context, Cell cell);
/// The art that `value` would have in that cell.
CellArt tileArt(const CellContext& context, Cell cell, TileValue value);

/// One colour for each cell value, for pictures in which a tile is a few pixels or less.
class TileColours {
public:
    /// The map must outlive this object.
    TileColours(SpriteCache& sprites, const Map& map, int level, int layer, Audience audience)
        : m_sprites(sprites), m_map(map), m_level(level), m_layer(layer), m_audience(audience) {}

    /// Premultiplied.
    QRgb of(TileValue value);

private:
    SpriteCache& m_sprites;
    const Map& m_map;
    int m_level;
    int m_layer;
    Audience m_audience;
    std::unordered_map<TileValue, QRgb> m_colours;
};

} // namespace fuseyard
