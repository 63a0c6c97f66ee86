#pragma once

#include "gamecore/analysis/bots.h"
#include "gamecore/analysis/route.h"
#include "gamecore/script/api_usage.h"

namespace fuseyard {

class Validator;

/// What a script can do to a map's play by means of one of the game's components.
struct ComponentPowers {
    script::Powers whenChanged = {}; ///< By disabling it or setting its properties.
    script::Powers whenAdded = {};   ///< By adding it to an entity, or spawning a prefab that has it.
};

/// One game's checks, solver and bots. Like the rules, it has no state.
class GameAnalysis {
public:
    virtual ~GameAnalysis() = default;

    /// Returns how many layers at the back of a level hold the game's own values instead of tiles.
    virtual int gameLayerCount() const { return 0; }
    /// Whether the places of problems are reported in cells. Otherwise they are reported in units.
    virtual bool reportsInCells() const { return false; }

    /// Returns what a script can do with the game's component of that name. Any other name has no powers.
    virtual ComponentPowers componentPowers(const QString& name) const = 0;

    /// Runs the game's own checks, after those that hold for every game.
    virtual void validate(Validator& validator, const Progress& progress) const = 0;
    /// Looks for inputs with which one player wins, starting from `soloWorld`.
    virtual Solution solve(const ContentPtr& content, std::uint32_t seed, const Progress& progress) const = 0;
    virtual BotNavigationPtr navigation(const ContentPtr& content, const Progress& progress) const = 0;
};

/// Call it as the program starts. `analysis` must live as long as the program.
void registerAnalysis(const QString& game, const GameAnalysis& analysis);
/// `game` must be the name of a registered game.
const GameAnalysis& analysisOf(const QString& game);

} // namespace fuseyard
