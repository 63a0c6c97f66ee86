#pragma once

#include "gamecore/map/tile_grid.h"

#include <QString>

namespace fuseyard {

enum class Collision : std::uint8_t { None, Solid, OneWay, SlopeUp, SlopeDown, Spikes, Breakable };
inline constexpr std::array collisionNames{"none", "solid", "one-way", "slope-up", "slope-down", "spikes", "breakable"};

/// Which neighbours decide the edges that a tile is drawn with.
enum class Joining : std::uint8_t { None, Sideways, AllRound };
inline constexpr std::array joiningNames{"none", "sideways", "all-round"};

struct Tile {
    QString name; ///< Also the name of its frames in the tileset's art.
    QString label;
    Collision collision = Collision::None;
    Joining joining = Joining::None;

    bool operator==(const Tile&) const = default;
};

struct Tileset {
    QString name;
    QString label;
    QString art; ///< A sprite sheet.
    std::vector<Tile> tiles;

    bool operator==(const Tileset&) const = default;
};

/// A tileset as one map numbers it.
struct MapTileset {
    TileValue firstId = 1;
    Shared<Tileset> tileset;

    bool operator==(const MapTileset&) const = default;
};

} // namespace fuseyard
