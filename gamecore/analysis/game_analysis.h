#pragma once

#include "gamecore/analysis/bots.h"
#include "gamecore/analysis/route.h"

namespace fuseyard {

class Validator;

/// What can be worked out about the maps of one game. Like the rules, it has no state.
class GameAnalysis {
public:
    virtual ~GameAnalysis() = default;

    /// How many layers at the back hold the game's own values instead of tiles.
    virtual int layersOfItsOwn() const { return 0; }
    /// Whether places are told in cells, or in units.
    virtual bool countsCells() const { return false; }

    virtual void validate(Validator& validator, const Progress& progress) const = 0;
    virtual Solution solve(const ContentPtr& content, std::uint32_t seed, const Progress& progress) const = 0;
    virtual BotNavigationPtr navigation(const ContentPtr& content) const = 0;
};

/// `game` must exist.
const GameAnalysis& analysisOf(const QString& game);

} // namespace fuseyard
