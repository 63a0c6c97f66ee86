#pragma once

#include "editor/document/links.h"
#include "gamecore/autotile/terrains.h"
#include "gamecore/physics/terrain.h"

#include <QPointF>

#include <span>

namespace fuseyard {

struct Content;
struct World;

/// Something that can be put into a level: a tile if `prefab` is empty, and otherwise a prefab.
struct PaletteEntry {
    QString group;
    QString label;
    QString description = {};
    TileValue tile = 0;
    QString prefab = {};
    std::optional<TerrainId> terrain = {}; ///< If it is set, `tile` stands for that terrain of its tileset.
    bool precedesSheets = false;           ///< The palette shows it above the tilesets that are images.

    bool operator==(const PaletteEntry&) const = default;
};

/// A point of an object that can be dragged to change one of its properties. Points are in units.
struct Handle {
    QPointF position;
    QPointF anchor; ///< A line is drawn from here to the handle.
    std::function<void(Object&, QPointF)> moveTo;
    std::function<void(Object&)> remove = {}; ///< If it is set, a right click on the handle calls it.
    bool addsPoint = false;                   ///< It is drawn as a plus, and a click without a drag counts as a move.
    /// If it is set, the handle snaps to half tiles from here. Otherwise it moves by quarter tiles.
    std::optional<QPointF> gridOrigin = {};
    QString hint = {}; ///< It is shown while the mouse is on the handle.
};

/// A way from one level to another, or to the end of the game.
struct LevelLink {
    enum class Kind : std::uint8_t { Door, Goal, WinningGoal };

    int target = 0; ///< It means nothing for a winning goal.
    bool open = false;
    Kind kind = Kind::Door;

    auto operator<=>(const LevelLink&) const = default;
};

/// An object by which players leave its level.
struct LevelExit {
    ObjectRef object;
    LevelLink link;
};

/// What a link may lead to.
struct LinkRule {
    const ComponentInfo* target = nullptr; ///< The component that the target needs, or null for none.
    bool acceptsScripted = false;          ///< Whether an object with a script will do instead.
    bool crossesLevels = false;
    QString requirement = {}; ///< A sentence that says what the target must be.
};

/// A property of a map or a level that holds a text for players.
struct TextProperty {
    QString key;
    QString label;
    QString help;
    bool hasLines = false;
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

/// One of a map's `gameOptions`, which the designer picks from a list.
struct MapOption {
    QString key;
    QString label;
    QString nameInHistory; ///< It completes "Change %1".
    QString help = {};
    QStringList choices;
    QString defaultChoice = {}; ///< The choice that is stored as no value, if there is one.
};

/// A command that makes a map of this game from a level of another game.
struct Conversion {
    QString label;
    QString sourceGame;
    std::function<Result<Map>(const Map&, int level)> convert;
};

/// A command that gives a map the settings in another program's file.
struct SettingsImport {
    QString label;
    QString dialogTitle;
    QString fileFilter;
    QString undoLabel;
    /// Returns all the settings that the map would then have. The map may be of any game.
    std::function<Result<Properties>(const QString& path, const Map&, Warnings&)> read;
};

/// What the editor must know about one game. Outside editor/games, the editor asks here and names no game.
/// To add a game, derive from this class and add it to the table in game_editing.cpp.
class GameEditing {
public:
    virtual ~GameEditing() = default;

    /// Returns what can be put on the current layer, without the tilesets that are images.
    virtual std::vector<PaletteEntry> palette(const Document& document) const = 0;
    /// Whether objects must stand on whole cells.
    virtual bool objectsOnCells() const = 0;
    /// Whether a level is seen from the side, so that objects stand on its floor.
    virtual bool sideView() const = 0;
    virtual QStringList backdrops() const { return {}; }
    /// How many layers at the back hold the game's own cell values instead of tiles. They cannot be moved or removed.
    /// In a game that has any, all other layers are scenery.
    virtual int gameLayerCount() const { return 0; }

    /// These two add rows to the map's properties.
    virtual std::optional<MapTable> table(const Map&) const { return std::nullopt; }
    virtual std::vector<MapOption> options(const Map&) const { return {}; }
    /// These two add rows to the properties of the map and of each level.
    virtual std::vector<TextProperty> mapTexts(const Map&) const { return {}; }
    virtual std::vector<TextProperty> levelTexts(const Map&) const { return {}; }

    /// These two add commands to the Level menu.
    virtual std::optional<Conversion> conversion() const { return std::nullopt; }
    virtual std::optional<SettingsImport> settingsImport() const { return std::nullopt; }
    /// Returns the names of the file formats that hold only maps of this game.
    virtual QStringList ownFormats() const { return {}; }
    /// Returns the label of a command that opens a folder of level files, or an empty text if the game has none.
    virtual QString openFolderLabel() const { return {}; }
    /// Returns the names of this game's campaigns in a folder.
    virtual QStringList campaignsIn(const QString& /*folder*/) const { return {}; }

    /// Returns why an object cannot stand where it is, or an empty text if it can.
    virtual QString placementProblem(const Document& document, const Object& object) const = 0;
    virtual std::vector<Handle> handles(const Document&, const Object&) const { return {}; }
    virtual LinkRule linkRule(const QString& /*key*/) const { return {}; }
    /// Whether a map has at most one object of that prefab.
    virtual bool isUnique(const QString& /*prefab*/) const { return false; }
    /// Is called after an object was added at the end of a level's list.
    virtual void objectPlaced(Map&, int /*level*/) const {}
    /// Is called after a stroke that began on `cell`.
    virtual void tilePainted(Document&, Cell /*cell*/) const {}

    /// Returns a clip that was copied from `level`, with cell values that mean the same on every level.
    virtual Map toPortableClip(const Map& clip, int /*level*/) const { return clip; }
    /// Converts one of the game's own cell values for a level of another map. Returns nothing if that map has none.
    virtual std::optional<TileValue> translateCellValue(TileValue value, const Map& /*clip*/, const Map& /*target*/,
                                                        int /*level*/) const {
        return value;
    }

    /// Whether players go from level to level in this map. Otherwise a match is played on one level.
    virtual bool isCampaign(const Map&) const { return false; }
    /// Returns the mode that a map should get with its second level, or an empty text.
    virtual QString campaignMode() const { return {}; }
    /// Whether designers know levels by their numbers as well as by their names.
    virtual bool showsLevelNumbers() const { return true; }
    /// Gives a new, empty level what it needs to be played. The document's current level was its model.
    virtual void furnishLevel(const Document&, Level&) const {}
    /// Does the same for the only level of a blank map, with a spawn point for each player and what the mode needs.
    virtual void furnishBlankMap(const Document& model, Level& level, const QString& mode, int players) const = 0;
    /// Returns the ways out of one level that are cells.
    virtual std::vector<LevelLink> links(const Map&, int /*level*/) const { return {}; }
    /// Returns the ways out of all levels that are objects.
    virtual std::vector<LevelExit> exits(const Document&) const { return {}; }
    /// Gives the players of a new playtest what they would have found on their way there, and returns a sentence about
    /// it, or an empty text. `cursor` is where they are about to be moved, if anywhere.
    virtual QString preparePlaytest(const Document&, const Content&, World&, std::optional<Vec> /*cursor*/) const {
        return {};
    }
    /// Is called before levels are reordered, with the new number of each, or -1 for one that is removed.
    virtual void renumberLevels(Map&, const std::vector<int>& /*numbers*/) const {}
};

/// `game` must be the name of a game.
const GameEditing& gameEditingFor(const QString& game);
/// Returns one for each game, in the order of `allGames`.
std::vector<const GameEditing*> allGameEditings();

// The functions below help to implement GameEditing.

PaletteEntry paletteEntryFor(const Prefab& prefab);
/// Returns the tiles that match the level's backdrop or else the first ones, then the prefabs, then the other built-in
/// tiles.
std::vector<PaletteEntry> defaultPalette(const Document& document);
/// Adds an object of a built-in prefab at a cell, where a click would place it.
void addObjectAt(const Document& document, Level& level, const QString& prefab, Cell cell,
                 const Properties& properties = {});
/// Returns the solid tiles, blocks and platforms of the current level. The result points into both arguments.
Terrain solidTerrainOf(const Document& document, std::span<const Collision> kinds);

} // namespace fuseyard
