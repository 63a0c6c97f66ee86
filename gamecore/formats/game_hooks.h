#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

#include <QStringList>

#include <memory>

namespace fuseyard {

namespace merge {
class LevelLinks;
}

/// A key at the top of a map's file that tells a game how to read the map's cells. See `Map::gameOptions`.
struct GameOption {
    QString key;
    const char* noun;          ///< What messages call it, before translation.
    QStringList values;        ///< All values that it may have, in lower case.
    QString defaultValue = {}; ///< This value is not stored, because it means the same as leaving the key out.

    /// Returns what `Map::gameOptions` stores for `value`. Fails if that is not among `values`.
    Result<QString> storedValue(const QString& value) const;
};

/// What reading, writing and merging need to know about one game's maps. The defaults suit a game whose layers hold
/// only tiles, and such a game need not register any hooks.
class GameFormatHooks {
public:
    virtual ~GameFormatHooks() = default;

    /// The keys must differ from those of all other games. Files list them in this order.
    virtual std::vector<GameOption> options() const { return {}; }

    /// Whether the first layer of each level holds the game's own cell values instead of tile ids.
    virtual bool hasRawCells() const { return false; }

    /// The raw cell values that a designer can paint. An export to Tiled draws a swatch for each.
    virtual std::vector<TileValue> paintableCells(const Map&) const { return {}; }

    /// Makes the object that keeps the cells which lead to other levels right while the levels of `map` are merged.
    virtual std::unique_ptr<merge::LevelLinks> makeLevelLinks(const Map& map) const;

    /// The prefab of which a map has only one object, or an empty text. When both sides of a merge place it anew, that
    /// is a conflict.
    virtual QString uniquePrefab() const { return {}; }
};

/// Call it as the program starts. The object must live as long as the program.
void registerFormatHooks(const QString& game, const GameFormatHooks& hooks);

/// Returns the default hooks for a game that has registered none.
const GameFormatHooks& formatHooksOf(const QString& game);

/// The options of all games. A map keeps those of other games too, so that changing its game loses nothing.
std::span<const GameOption> allGameOptions();

} // namespace fuseyard
