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

/// What can be worked out about the maps of one game. Like the rules, it has no state.
class GameAnalysis {
public:
    virtual ~GameAnalysis() = default;

    /// How many layers at the back hold the game's own values instead of tiles.
    virtual int layersOfItsOwn() const { return 0; }
    /// Whether places are told in cells, or in units.
    virtual bool countsCells() const { return false; }

    /// For a component of this game, by its name.
    virtual ComponentPowers componentPowers(const QString& name) const = 0;

    virtual void validate(Validator& validator, const Progress& progress) const = 0;
    virtual Solution solve(const ContentPtr& content, std::uint32_t seed, const Progress& progress) const = 0;
    virtual BotNavigationPtr navigation(const ContentPtr& content) const = 0;
};

/// Call it as the program starts. `analysis` must live as long as the program.
void registerAnalysis(const QString& game, const GameAnalysis& analysis);
/// `game` must exist.
const GameAnalysis& analysisOf(const QString& game);

} // namespace fuseyard
