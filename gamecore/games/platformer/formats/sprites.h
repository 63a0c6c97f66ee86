#pragma once

#include "gamecore/base/limits.h"
#include "gamecore/map/map.h"

#include <QRect>

/// A classic map is no grid: it lists rectangles of an atlas. Lengths are pixels, which are units.
namespace fuseyard::classic {

inline constexpr auto roundTripFormat = "classic";
inline constexpr int largest = limits::levelSide * unitsPerTile;

/// A rectangle of the atlas that is drawn once or repeatedly.
struct Sprite {
    bool solid = true;
    QRect source;   ///< Where it is in the atlas.
    QRect first;    ///< Where it is first drawn in the map.
    int across = 1; ///< The file calls this "repeat_h".
    int up = 1;     ///< The file calls this "repeat_v".
    QString name = {};

    /// Returns what it covers. Repeats draw an L: a row to the right, and a column upwards from the first tile.
    std::vector<QRect> areas() const;
    /// Returns whether an area becomes a "block" object instead of tiles. A solid area off the grid does, to keep its
    /// edges.
    bool isBlock(const QRect& area) const;
};

/// Everything in a classic file except its spawn points. A map keeps it as round-trip data, because the built-in
/// tilesets have fewer tiles than the atlas.
struct SpriteList {
    GridSize pixels = {};
    QRect background = {};
    QRect screen{0, 0, 800, 600};
    std::vector<Sprite> sprites = {};

    QString toText() const;
    static SpriteList fromText(const QString& text);
};

/// The classic game tells what stands on a spawn point by the point's place in its list.
struct SpawnList {
    const char* key;
    std::array<const char*, 6> prefabs; ///< The points get these in turn.
    int most;                           ///< The number of points that the classic protocol has room for.
};

inline constexpr std::array spawnLists{
    SpawnList{"player_spawnpoints", {"spawn", "spawn", "spawn", "spawn", "spawn", "spawn"}, limits::objectsPerLevel},
    SpawnList{"enemy_spawnpoints",
              {"lizard-goon", "mad-hatter", "lizard-goon", "mad-hatter", "lizard-goon", "mad-hatter"},
              12},
    SpawnList{"item_spawnpoints", {"ammo1", "ammo2", "ammo3", "carrot", "meat", "coin"}, 50},
};

QRect cellsUnder(const QRect& area);
/// Returns the built-in tile that stands in for a sprite.
TileValue tileFor(const Map& map, const Sprite& sprite, const QString& backdrop);
/// Returns the rectangle of the atlas that stands in for a built-in tile. `covered` says that something solid lies on
/// it.
QRect sourceFor(const QString& tileset, bool ground, bool covered);
QString backdropFor(const QRect& source);
QRect backgroundFor(const QString& backdrop);

} // namespace fuseyard::classic
