#pragma once

#include "gamecore/analysis/game_analysis.h"

namespace fuseyard::platformer {

class Analysis final : public GameAnalysis {
public:
    void inspect(Inspection& inspection, const Progress& progress) const override;
    Solution solve(const ContentPtr& content, std::uint32_t seed, const Progress& progress) const override;
    GuidePtr guide(const ContentPtr& content) const override;
};

/// Of the level in which `content` is played.
void inspectReach(Inspection& inspection, const ContentPtr& content, const Progress& progress);

} // namespace fuseyard::platformer
