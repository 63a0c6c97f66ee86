#pragma once

#include "gamecore/base/progress.h"
#include "gamecore/formats/import/part.h"
#include "gamecore/map/map.h"

namespace fuseyard {

/// How far a player got in a quick search of a level.
struct Trial {
    TileGrid reached; ///< It is 1 where the player has been.
    int goalsReached = 0;
    int goalsMissed = 0;
    bool isComplete = true; ///< It is false if the search ran out of its budget.
};

/// Settings that let players get further than usual.
struct Movement {
    QString description; ///< For example, "a double jump".
    Properties settings;
};

/// A game that maps from general editors, such as Tiled and LDtk, can be imported into. Their files name no game.
class ImportTarget {
public:
    virtual ~ImportTarget() = default;

    virtual QString game() const = 0;
    /// Whether its levels are seen from the side, so that things rest on the ground.
    virtual bool hasGravity() const = 0;

    /// Gives a figure the prefab and the implied properties with which it plays that part. It leaves the figure as it
    /// is if the game has nothing of the kind.
    virtual void cast(const Map& map, const Part& part, Object& object) const = 0;
    /// Hides those of an object's properties that only share their names with properties of its prefab.
    virtual void hideForeignProperties(Object&) const {}
    /// Returns the model for a box of any size that collides in that way. It has no prefab if the game has only cells.
    virtual Object boxFor(Collision) const { return {}; }

    /// Makes the levels one game, if they are meant to be played in a row or lie next to each other.
    virtual void joinLevels(Map&) const {}
    /// Makes falling out of a level deadly, unless it may lead to another.
    virtual void openBottom(const Map&, Level&) const {}
    /// The settings with which players walk up the steps that stand in for slanted edges.
    virtual Properties settingsForSteps() const { return {}; }
    /// Each of these has the settings of the one before it, and more.
    virtual std::vector<Movement> strongerMovements() const { return {}; }
    /// Takes back all that `joinLevels`, `openBottom` and those settings may have put into a map.
    virtual void forgetGuesses(Map&) const {}

    /// Searches the first level from its spawn points. Returns nothing if the game cannot.
    virtual std::optional<Trial> tryOut(const Map&, const Progress&) const { return std::nullopt; }
};

/// Call it as the program starts. The object must live as long as the program.
void registerImportTarget(const ImportTarget& target);
/// In the order in which they were registered.
std::span<const ImportTarget* const> allImportTargets();
/// Returns null for a game that maps cannot be imported into.
const ImportTarget* findImportTarget(const QString& game);
/// Returns the game that is assumed without any evidence, which is the first that has gravity.
const ImportTarget& importTarget();

} // namespace fuseyard
