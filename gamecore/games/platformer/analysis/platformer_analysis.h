#pragma once

#include "gamecore/analysis/game_analysis.h"

namespace fuseyard::platformer {

/// Connects the platformer's checks, its solver and its bots to the engine.
class Analysis final : public GameAnalysis {
public:
    ComponentPowers componentPowers(const QString& name) const override;
    void validate(Validator& validator, const Progress& progress) const override;
    Solution solve(const ContentPtr& content, std::uint32_t seed, const Progress& progress) const override;
    BotNavigationPtr navigation(const ContentPtr& content, const Progress& progress) const override;
};

} // namespace fuseyard::platformer
