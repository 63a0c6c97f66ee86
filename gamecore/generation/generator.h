#pragma once

#include "gamecore/analysis/validation_report.h"
#include "gamecore/generation/cell_set.h"
#include "gamecore/generation/dice.h"
#include "gamecore/generation/recipe.h"

namespace fuseyard::generation {

/// What is measured of a map, or of one level. docs/generating.md defines the figures for each mode.
struct Rating {
    /// The difficulty in hundredths, so that 250 to 349 is difficulty 3. It is an integer because it decides which
    /// candidate is taken, and that must not depend on a machine's rounding.
    int score = 0;
    std::optional<double> meanWindow = {}; ///< The mean timing window of the route's jumps, in ticks.
    double linearity = 0;                  ///< From 0 for a winding level to 1 for a straight one.
    double leniency = 0;                   ///< From 0 where every slip hurts to 1 where none does.

    int difficulty() const { return std::clamp((score + 50) / 100, easiest, hardest); }
};

enum class Change : std::uint8_t { Variation, Easier, Harder };

/// Proposes the maps of one mode. It proves nothing: `generateMap` and the functions of steering.h check each
/// candidate, and ask for another if it fails. Like the rules, it has no state.
///
/// A candidate must follow from its arguments alone. So it uses no floating point, unstable sort or hash order to
/// decide anything, and puts no translated text into the map.
class Generator {
public:
    virtual ~Generator() = default;

    virtual Choices choices() const = 0;
    /// Fails if settings that are each within the `choices` cannot be met together, and names them.
    virtual Result<> checkConflicts(const Recipe&) const { return {}; }
    /// Whether its maps have an end that `solve` must reach.
    virtual bool hasGoal() const = 0;
    /// Whether one level of a map can usually be checked without the others.
    virtual bool levelsStandAlone() const { return false; }

    /// Returns a whole map, with a name. `recipe` is complete. It may return nothing if its dice led nowhere.
    virtual std::optional<Map> propose(const Recipe& recipe, Dice& dice) const = 0;
    /// Returns the map with new content in some cells of a level, or nothing if its dice led nowhere. The map may be
    /// any designer's, with any size, layers and tilesets. Of `recipe`, only the difficulty and the parts count.
    ///
    /// It may add layers and tilesets, and must keep what the level cannot do without, such as its spawn points. The
    /// caller takes back whatever it changes outside `cells`.
    virtual std::optional<Map> proposeCells(const Map& map, int level, const CellSet& cells, const Recipe& recipe,
                                            Dice& dice) const = 0;
    /// Whether an object in the open cells may be removed if a candidate has cut it off from the players.
    virtual bool mayRemove(const Map&, const Object&) const { return false; }
    /// Returns the cells to generate again for a version of the level that is still recognisable.
    virtual CellSet cellsToVary(const Map& map, int level, const ValidationReport& report, Change change,
                                Dice& dice) const = 0;

    /// Rates one level, or else the whole map. The map may be any designer's, and may have problems.
    virtual Rating rate(const Map& map, const ValidationReport& report, std::optional<int> level) const = 0;
};

/// Call it as the program starts, after the game was registered. `generator` must live as long as the program.
void registerGenerator(const QString& game, const QString& mode, const Generator& generator);
/// Returns null for a mode that has none.
const Generator* findGenerator(const QString& mode);
/// Returns the modes of a game that have generators, in the order in which they were registered.
QStringList generatedModes(const QString& game);

} // namespace fuseyard::generation
