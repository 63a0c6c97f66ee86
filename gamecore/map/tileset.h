#pragma once

#include "gamecore/base/shared.h"
#include "gamecore/map/tile_grid.h"

#include <QPointF>
#include <QString>

#include <array>
#include <map>
#include <optional>
#include <vector>

namespace fuseyard {

/// What a tile does to a body that meets it.
enum class Collision : std::uint8_t {
    None,
    Solid,
    OneWay,
    SlopeUp,
    SlopeDown,
    Spikes,
    Breakable,
    Ladder,
    Water,
    Lava,
    Ice,
    ConveyorLeft,
    ConveyorRight,
};
inline constexpr std::array collisionNames{"none",   "solid",         "one-way",       "slope-up", "slope-down",
                                           "spikes", "breakable",     "ladder",        "water",    "lava",
                                           "ice",    "conveyor-left", "conveyor-right"};

/// A medium is something that a body is in. It can share a cell with a shape or another medium on a different layer.
constexpr bool isMedium(Collision kind) {
    return kind == Collision::Ladder || kind == Collision::Water || kind == Collision::Lava;
}

/// Whether the kind fills its whole cell and cannot be broken.
constexpr bool isWall(Collision kind) {
    return kind == Collision::Solid || kind == Collision::Ice || kind == Collision::ConveyorLeft ||
           kind == Collision::ConveyorRight;
}

/// Which neighbours decide the edges that a tile of built-in art is drawn with.
enum class Joining : std::uint8_t { None, Sideways, AllRound };
inline constexpr std::array joiningNames{"none", "sideways", "all-round"};

/// Clockwise from north, so the sides are the even ones. A tile's `neighbours` has a bit for each.
inline constexpr std::array<Cell, 8> compass{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
inline constexpr std::array compassNames{"n", "ne", "e", "se", "s", "sw", "w", "nw"};

/// The corners of a polygon, in order.
using Polygon = std::vector<QPointF>;

/// What a tileset says about one of its tiles.
struct Tile {
    QString name; ///< Also the name of its frames in built-in art.
    QString label;
    Collision collision = Collision::None;
    Joining joining = Joining::None;
    QString terrain = {};
    int neighbours = 0;           ///< A bit for each side or corner on which its picture joins more of its terrain.
    std::vector<int> frames = {}; ///< The tiles that it shows in turn.
    Tick frameTicks = 8;
    int artFrames = 1; ///< The frames of its built-in art, which it shows in turn.
    /// The parts of it that collide, in cells from the top left of its cell. With none, it fills the cell.
    std::vector<Polygon> shapes = {};

    bool operator==(const Tile&) const = default;
};

/// Whether the tiles of a Wang set meet at their corners, at their sides, or at both.
enum class WangType : std::uint8_t { Corner, Edge, Mixed };
inline constexpr std::array wangTypeNames{"corner", "edge", "mixed"};

/// Says which terrain a tile shows at each of its sides and corners.
struct WangTile {
    int number = 0;
    std::uint64_t terrains = 0; ///< A byte for each direction of `compass`, from the lowest on.
    double probability = 1;     ///< Its weight among the tiles that fit equally well.

    bool operator==(const WangTile&) const = default;
    /// A terrain is 1 more than its index in the set, and 0 is none.
    int terrainAt(int side) const { return static_cast<std::uint8_t>(terrains >> (8 * side)); }
    void setTerrain(int side, int terrain) {
        terrains ^= static_cast<std::uint64_t>(terrainAt(side) ^ static_cast<std::uint8_t>(terrain)) << (8 * side);
    }
};

/// Some terrains, and the tiles that show them and the borders between them, as in Tiled.
struct WangSet {
    QString name = {};
    WangType type = WangType::Corner;
    bool flipX = false; ///< These three say how a tile may be turned to stand in for one that the set lacks.
    bool flipY = false;
    bool rotate = false;
    std::vector<QString> terrains = {}; ///< Their names.
    std::vector<WangTile> tiles = {};

    bool operator==(const WangSet&) const = default;
};

/// A picture that a map names, with its contents.
struct ImageFile {
    QString path = {};        ///< It is absolute, or empty if the picture came inside a packed map.
    QByteArray bytes = {};    ///< They are empty if the file is missing, or is not a picture.
    QString transparent = {}; ///< The colour that is drawn as transparent, as RRGGBB.

    bool operator==(const ImageFile&) const = default;
};

/// A designer's own picture, cut into tiles. Lengths are pixels.
struct TileImage {
    ImageFile file;
    GridSize tile{unitsPerTile, unitsPerTile};
    int margin = 0;
    int spacing = 0;

    bool operator==(const TileImage&) const = default;
    /// The columns and rows of whole tiles in a picture of that size.
    GridSize tilesIn(GridSize pixels) const {
        const auto fitting = [this](int length, int side) {
            return std::max(0, (length - margin + spacing) / (side + spacing));
        };
        return {fitting(pixels.width, tile.width), fitting(pixels.height, tile.height)};
    }
};

/// The picture of one tile in a tileset that is a collection of images.
struct TilePicture {
    ImageFile file;
    Cell corner = {};
    GridSize size = {}; ///< An empty size stands for the whole image.

    bool operator==(const TilePicture&) const = default;
};

/// A numbered set of tiles with their art, which is built in or comes from pictures.
struct Tileset {
    /// With this many columns, no tile's number changes when the image grows or shrinks.
    static constexpr int imageColumns = 256;
    static constexpr int mostDescribed = imageColumns * imageColumns;

    QString name; ///< Only a built-in tileset has one.
    QString label;
    QString art;             ///< A built-in sprite sheet, or a digest of the image and how it is cut.
    std::vector<Tile> tiles; ///< For an image, it ends with the last tile that has settings of its own.
    QString path = {};       ///< The absolute path of its file, if maps share it.
    std::optional<TileImage> image = {};
    bool fileMissing = false;

    /// A tileset from another editor keeps that editor's numbers.
    int columns = imageColumns;
    int count = mostDescribed;
    Collision defaultCollision = Collision::None; ///< That of the tiles that have no settings of their own.
    bool trueSize = false; ///< Tiles stand on their cell's bottom left corner, instead of being scaled to fill it.
    Cell offset = {};      ///< It moves tiles of true size, in pixels.
    std::map<int, TilePicture> pictures = {};
    std::vector<WangSet> wangSets = {};
    bool keepsAspect = false; ///< A tile that is scaled to a cell or an object keeps its proportions, and is centred.

    bool operator==(const Tileset&) const = default;

    int numberOf(Cell place) const { return place.y * columns + place.x; }
    Cell placeOf(int number) const { return {number % columns, number / columns}; }
    TileValue idCount() const { return static_cast<TileValue>(image ? count : static_cast<int>(tiles.size())); }
    /// Stands for any tile that has no settings of its own.
    const Tile& plainTile() const;
    /// `number` must be below `idCount`.
    const Tile& tile(int number) const;
    Tile& editTile(int number);
    /// Also renews `art`, so call it last.
    void setImage(TileImage picture);
    /// Whether the two come from the same place, even if one is out of date.
    bool sameSource(const Tileset& other) const {
        return path == other.path && (!path.isEmpty() || (art == other.art && label == other.label));
    }
};

/// A tileset as one map numbers it.
struct MapTileset {
    TileValue firstId = 1;
    Shared<Tileset> tileset;

    bool operator==(const MapTileset&) const = default;
    bool holds(TileValue id) const { return id >= firstId && id - firstId < tileset->idCount(); }
};

} // namespace fuseyard
