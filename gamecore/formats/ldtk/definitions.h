#pragma once

#include "gamecore/formats/assets/attachments.h"
#include "gamecore/formats/json/json.h"

namespace fuseyard::ldtk {

inline constexpr int largestGrid = 1024;
inline constexpr int lastUid = std::numeric_limits<int>::max();

/// What a project defines once for all its levels. Each tileset joins the map when it is first asked for.
class Definitions {
public:
    struct Sheet {
        TileValue firstId = 0;
        int side = 0; ///< Of a tile, in pixels.
        int count = 0;
    };
    /// An integer grid's values, as the tiles of a tileset of their colours.
    struct Palette {
        std::map<int, TileValue> tiles;
        Properties names;
    };

    /// Sets the map's size of a cell: the largest that every integer grid is made of.
    Definitions(const Json& project, Map& map, Attachments& attachments);

    Json layer(const Json& uid) const;
    const Sheet& sheet(const Json& uid);
    const Palette& palette(const Json& layer);
    /// A tile that shows a rectangle of a tileset; 0 where its image is not among the project's files.
    TileValue picture(const Json& rectangle);

private:
    TileValue add(const Tileset& tileset, const Json& cause);
    Json tileset(const Json& uid) const;

    Json m_definitions;
    Map& m_map;
    Attachments& m_attachments;
    std::map<int, Json> m_layers;
    std::map<int, Json> m_tilesets;
    std::map<int, Sheet> m_sheets;
    std::map<int, Palette> m_palettes;
    std::map<std::array<int, 5>, TileValue> m_pictures;
    std::size_t m_picturesPlace = 0; ///< Among the map's tilesets.
};

} // namespace fuseyard::ldtk
