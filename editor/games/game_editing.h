#pragma once

#include "gamecore/map/map.h"
#include "gamecore/map/prefab.h"

#include <span>

namespace fuseyard {

/// Something that can be put into a level: a tile, or else a prefab.
struct PaletteEntry {
    QString group;
    QString label;
    QString description = {};
    TileValue tile = 0;
    QString prefab = {};

    bool operator==(const PaletteEntry&) const = default;
};

/// What the editor must know about one game. The tools and panels know no game.
class GameEditing {
public:
    virtual ~GameEditing() = default;

    virtual std::vector<PaletteEntry> palette(const Map& map, int level, std::span<const Prefab> prefabs) const = 0;
    /// Whether objects belong on whole cells, or may stand anywhere.
    virtual bool objectsOnCells() const = 0;
    /// Whether a level may have several layers, and a backdrop.
    virtual bool layered() const = 0;
    /// Whether play passes between levels, or a match is on one.
    virtual bool linksLevels() const = 0;

    /// Called with the object that was just added at the end of its level's list.
    virtual void objectPlaced(Map&, int /*level*/) const {}
    /// Called before a level is removed, to mend what refers to levels by number.
    virtual void removingLevel(Map&, int /*level*/) const {}
};

/// `game` must exist.
const GameEditing& editingOf(const QString& game);

PaletteEntry entryOf(const Prefab& prefab);

} // namespace fuseyard
