#pragma once

#include "gamecore/analysis/game_analysis.h"
#include "gamecore/analysis/script_effects.h"
#include "gamecore/games/bombeirb/analysis/door_plan.h"

namespace fuseyard::bombeirb {

class Analysis final : public GameAnalysis {
public:
    int layersOfItsOwn() const override { return 1; }
    bool countsCells() const override { return true; }

    ComponentPowers componentPowers(const QString& name) const override;
    void validate(Validator& validator, const Progress& progress) const override;
    Solution solve(const ContentPtr& content, std::uint32_t seed, const Progress& progress) const override;
    BotNavigationPtr navigation(const ContentPtr& content) const override;
};

/// What lets a script get a player further than the rooms and doors do. A new monster may change where one arrives.
inline constexpr Powers changingRooms = Power::Teleports | Power::SetsTiles | Power::ChangesMovers;
/// What lets a script give a win to a campaign that has no princess.
inline constexpr Powers winning = Power::Wins | Power::SetsTiles;

struct Judgement {
    Solution solution;
    std::optional<Site> obstacle = {}; ///< What makes it impossible.
    bool lacksKeys = false;
};

/// A hasty search is for while the map is being drawn.
enum class Effort : std::uint8_t { Hasty, Thorough };
Judgement judgeCampaign(const Content& content, std::uint32_t seed, Effort effort, const Progress& progress);

} // namespace fuseyard::bombeirb
