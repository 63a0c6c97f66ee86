#pragma once

#include "gamecore/analysis/game_analysis.h"

namespace fuseyard::bombeirb {

/// Bombeirb's checks, solver and bots, as the engine calls them.
class Analysis final : public GameAnalysis {
public:
    int gameLayerCount() const override { return 1; }
    bool reportsInCells() const override { return true; }

    ComponentPowers componentPowers(const QString& name) const override;
    void validate(Validator& validator, const Progress& progress) const override;
    Solution solve(const ContentPtr& content, std::uint32_t seed, const Progress& progress) const override;
    BotNavigationPtr navigation(const ContentPtr& content, const Progress& progress) const override;
};

} // namespace fuseyard::bombeirb
