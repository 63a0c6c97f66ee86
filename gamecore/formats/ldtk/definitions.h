#pragma once

#include "gamecore/formats/assets/attachments.h"
#include "gamecore/formats/ldtk/schema.h"

namespace fuseyard::ldtk {

/// What a project defines once for all its levels. Each tileset joins the map when it is first asked for.
class Definitions {
public:
    /// Says how the tiles of one of the project's tilesets are numbered in the map.
    struct Sheet {
        TileValue firstId = 0;
        int side = 0; ///< The size of a tile, in pixels.
        int count = 0;
    };
    /// Shows the values of an integer grid as tiles, from a tileset that is made of their colours.
    struct Palette {
        std::map<int, TileValue> tiles; ///< The tile for each value of the grid.
        Properties names;               ///< The layer's properties that say which value each tile stands for.
    };

    /// Sets the map's cell size to the greatest common divisor of the cell sizes of all integer grids. The arguments
    /// must outlive this object.
    Definitions(const Json& project, Map& map, Attachments& attachments);

    Json layer(const Json& uid) const;
    Json tileset(const Json& uid) const;
    /// Returns null if the project has no such definition.
    Json entity(const Json& uid) const;
    /// The colour behind a level that has none of its own.
    QString background() const { return m_background; }
    const Sheet& sheet(const Json& uid);
    const Palette& palette(const Json& layer);
    /// Returns a tile that shows a rectangle of a tileset, or 0 if the project has no file for that image.
    TileValue picture(const Json& rectangle);

private:
    TileValue add(const Tileset& tileset, const Json& cause);

    Json m_definitions;
    Map& m_map;
    Attachments& m_attachments;
    std::map<int, Json> m_layers;
    std::map<int, Json> m_tilesets;
    std::map<int, Json> m_entities;
    QString m_background;
    std::map<int, Sheet> m_sheets;
    std::map<int, Palette> m_palettes;
    std::map<std::array<int, 5>, TileValue> m_pictures;
    std::size_t m_picturesIndex = 0; ///< The index among the map's tilesets of the one that holds the pictures.
};

} // namespace fuseyard::ldtk
