#pragma once

#include "gamecore/analysis/game_analysis.h"

namespace fuseyard::topdown {

class Analysis final : public GameAnalysis {
public:
    ComponentPowers componentPowers(const QString& name) const override;
    void validate(Validator& validator, const Progress& progress) const override;
    Solution solve(const ContentPtr&, std::uint32_t, const Progress&) const override {
        return {Solution::Unknown, phrase("neither an arena nor a defence has a goal to solve for")};
    }
    BotNavigationPtr navigation(const ContentPtr& content) const override;
};

} // namespace fuseyard::topdown
