#include "gamecore/formats/import/tile_marks.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/import/keywords.h"
#include "gamecore/formats/import/tile_shapes.h"

namespace fuseyard {
namespace {

/// Returns the tile's class, the names of its flags that are set, and the values that say what it is.
QString wordsOfTile(const TileEvidence& tile) {
    QStringList words{tile.kind};
    for (const auto& [key, value] : tile.properties) {
        const std::optional<bool> flag = parseFlag(value);
        if (!flag && (namesAType(key) || key.startsWith("colli", Qt::CaseInsensitive)))
            words << value;
        else if (flag.value_or(true))
            words << key << (flag ? QString() : value);
    }
    return wordsOf(words.join(u' '));
}

/// Whether a flag or the class says in so many words that the tile is solid.
bool isMarkedSolid(const TileEvidence& tile) {
    static const QRegularExpression solid = anyKeywordOf("solid|collision|collider|collide|collidable");
    return solidFlagOf(tile.properties).value_or(wordsOfTile(tile).contains(solid));
}

/// Returns nothing if the evidence leaves it open.
std::optional<Collision> collisionOfTile(const TileEvidence& tile) {
    const std::optional<Collision> named = collisionNamed(wordsOfTile(tile));
    const std::optional<bool> flag = solidFlagOf(tile.properties);
    if (named && named != Collision::None)
        return named;
    if (flag)
        return *flag ? Collision::Solid : Collision::None;
    if (!named && (!tile.shapes.empty() || isMarkedSolid(tile)))
        return Collision::Solid;
    return named;
}

} // namespace

std::optional<Collision> collisionNamed(const QString& name) {
    static const QRegularExpression passable =
        anyKeywordOf("passable|empty|air|none|coin|gem|collect[ai]ble|pickup|item|key|door|exit|goal|flag|checkpoint|"
                     "sign|spawn|player|enemy|torch|flower|bush");
    static const QRegularExpression platform = onlyKeywordOf("platform", "thin|is");
    const QString words = wordsOf(name);
    if (const std::optional<Collision> special = specialCollisionOf(words))
        return special;
    if (words.contains(passable) || words.contains(sceneryKeywords()))
        return Collision::None;
    return words.contains(platform) ? std::optional(Collision::OneWay) : std::nullopt;
}

bool guessTileCollisions(Tileset& tileset, const std::map<int, TileEvidence>& evidence) {
    Q_ASSERT(tileset.defaultCollision == Collision::Solid);
    bool marksSolidTiles = false;
    for (const auto& [number, said] : evidence) {
        Tile tile = tileset.tile(number);
        tile.collision = collisionOfTile(said).value_or(Collision::Solid);
        if (!said.shapes.empty())
            setTileShapes(tile, said.shapes);
        // Designers whose games take every tile as a block still draw shapes for slopes and half tiles, but never for
        // whole ones.
        const bool fillsItsCell = !said.shapes.empty() && tile.shapes.empty();
        marksSolidTiles |= tile.collision == Collision::Solid && (fillsItsCell || isMarkedSolid(said));
        if (tile != tileset.tile(number))
            tileset.editTile(number) = std::move(tile);
    }
    return marksSolidTiles;
}

void makeUnmarkedTilesPassable(Tileset& tileset, const std::map<int, TileEvidence>& evidence) {
    const Tileset before = tileset;
    tileset.defaultCollision = Collision::None;
    tileset.tiles.clear();
    const int described = std::max(countOf(before.tiles), evidence.empty() ? 0 : evidence.rbegin()->first + 1);
    for (int number = 0; number < described; ++number) {
        Tile tile = before.tile(number);
        const auto said = evidence.find(number);
        if (said == evidence.end() || !collisionOfTile(said->second))
            tile.collision = Collision::None;
        if (tile != tileset.plainTile())
            tileset.editTile(number) = std::move(tile);
    }
}

} // namespace fuseyard
