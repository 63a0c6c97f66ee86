#pragma once

#include "gamecore/base/limits.h"
#include "gamecore/map/map.h"

#include <QRect>

/// A classic map is no grid: it lists rectangles of an atlas. Lengths are pixels, which are units.
namespace fuseyard::classic {

inline constexpr auto roundTripFormat = "classic";
inline constexpr int largest = limits::levelSide * unitsPerTile;

struct Sprite {
    bool solid = true;
    QRect source; ///< In the atlas.
    QRect first;
    int across = 1;
    int up = 1;
    QString name = {};

    /// Repeats draw an L: a row to the right, and a column upwards from its first tile.
    std::vector<QRect> areas() const;
    /// What is solid and off the grid becomes a block, to keep its exact edges.
    bool isBlock(const QRect& area) const;
};

/// All of a file but its spawn points. A map keeps it, since our terrains have fewer tiles than the atlas.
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
    std::array<const char*, 6> prefabs; ///< In turn.
    int most;                           ///< That its messages have room for.
};

inline constexpr std::array spawnLists{
    SpawnList{"player_spawnpoints", {"spawn", "spawn", "spawn", "spawn", "spawn", "spawn"}, limits::objectsPerLevel},
    SpawnList{"enemy_spawnpoints",
              {"lizard-goon", "mad-hatter", "lizard-goon", "mad-hatter", "lizard-goon", "mad-hatter"},
              12},
    SpawnList{"item_spawnpoints", {"ammo1", "ammo2", "ammo3", "carrot", "meat", "coin"}, 50},
};

QRect cellsUnder(const QRect& area);
TileValue tileFor(const Map& map, const Sprite& sprite, const QString& backdrop);
/// `covered` says that something solid lies on it.
QRect sourceFor(const QString& tileset, bool ground, bool covered);
QString backdropFor(const QRect& source);
QRect backgroundFor(const QString& backdrop);

} // namespace fuseyard::classic
