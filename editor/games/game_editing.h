#pragma once

#include "editor/document/document.h"
#include "gamecore/physics/terrain.h"

#include <QPointF>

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

/// A point of an object that can be dragged to change one of its properties. Points are in units.
struct Handle {
    QPointF at;
    QPointF from; ///< A line leads from here to the handle.
    std::function<void(Object&, QPointF)> moveTo;
};

/// A way from one level to another.
struct LevelLink {
    int target = 0;
    bool open = false;

    auto operator<=>(const LevelLink&) const = default;
};

/// Rows of numbers that a map keeps in one property, as "2/1/1, 2/2/1".
struct MapTable {
    QString key;
    QString title;
    QStringList columns;
    QString text;
    int largestNumber = 0;
    int mostRows = 0;
};

/// Makes a map of this game from a level of another's.
struct Conversion {
    QString label;
    std::function<Result<Map>(const Map&, int level)> convert;
};

/// What the editor must know about one game. The tools and panels ask here, and do not tell games apart by name.
class GameEditing {
public:
    virtual ~GameEditing() = default;

    /// For the present level and layer, without the tilesets that are images.
    virtual std::vector<PaletteEntry> palette(const Document& document) const = 0;
    /// Whether objects belong on whole cells, or may stand anywhere.
    virtual bool objectsOnCells() const = 0;
    /// Whether a level is seen from the side, so that objects stand on its floor.
    virtual bool sideView() const = 0;
    virtual QStringList backdrops() const { return {}; }
    virtual std::optional<MapTable> table(const Map&) const { return std::nullopt; }
    virtual std::optional<Conversion> conversion() const { return std::nullopt; }
    /// How many layers at the back hold the game's own values instead of tiles. They stay where they are, and where
    /// there are any, the other layers are only scenery.
    virtual int fixedLayers() const { return 0; }

    /// Why an object cannot stand where it is; empty when it can.
    virtual QString objection(const Document& document, const Object& object) const = 0;
    virtual std::vector<Handle> handles(const Document&, const Object&) const { return {}; }
    /// Whether a map has at most one object of that prefab.
    virtual bool isUnique(const QString& /*prefab*/) const { return false; }
    /// Called with the object that was just added at the end of its level's list.
    virtual void objectPlaced(Map&, int /*level*/) const {}
    /// Called after a stroke that began on `cell`.
    virtual void tilePainted(Document&, Cell /*cell*/) const {}

    /// A clip from a level, in values that mean the same on every level.
    virtual Map inPlainValues(const Map& clip, int /*level*/) const { return clip; }
    /// What a value of a clip that is no tile becomes on a level of another map, if that has one for it.
    virtual std::optional<TileValue> translate(TileValue value, const Map& /*clip*/, const Map& /*target*/,
                                               int /*level*/) const {
        return value;
    }

    /// Whether play passes between levels, or a match is on one.
    virtual bool linksLevels() const { return false; }
    virtual std::vector<LevelLink> links(const Map&, int /*level*/) const { return {}; }
    /// Called before levels are moved, with the new number of each, or -1 for one that goes.
    virtual void renumberLevels(Map&, const std::vector<int>& /*numbers*/) const {}
};

/// `game` must exist.
const GameEditing& editingOf(const QString& game);
PaletteEntry entryOf(const Prefab& prefab);
/// The level's own terrain, then the objects, then the other terrains.
std::vector<PaletteEntry> tilesAndPrefabs(const Document& document);
/// The tiles, blocks and platforms of the present level. It points into both arguments.
Terrain solidsIn(const Document& document, std::span<const Collision> kinds);

} // namespace fuseyard
