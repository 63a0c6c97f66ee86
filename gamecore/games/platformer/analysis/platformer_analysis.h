#pragma once

#include "gamecore/analysis/game_analysis.h"
#include "gamecore/analysis/script_effects.h"

namespace fuseyard::platformer {

/// What lets a script give a race a win without any goal of the map.
inline constexpr Powers winning = Power::Wins | Power::AddsGoals;

class Analysis final : public GameAnalysis {
public:
    ComponentPowers componentPowers(const QString& name) const override;
    void validate(Validator& validator, const Progress& progress) const override;
    Solution solve(const ContentPtr& content, std::uint32_t seed, const Progress& progress) const override;
    BotNavigationPtr navigation(const ContentPtr& content) const override;
};

/// Of the level in which `content` is played.
void inspectReach(Validator& validator, const ContentPtr& content, const Progress& progress);

} // namespace fuseyard::platformer
