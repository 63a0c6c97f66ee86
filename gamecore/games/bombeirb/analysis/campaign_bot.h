#pragma once

#include "gamecore/games/bombeirb/analysis/bomber_bot.h"
#include "gamecore/games/bombeirb/analysis/box_plan.h"

namespace fuseyard::bombeirb {

/// Plays a campaign. The room graph gives it the next key, door or princess, and the box plan gives it the steps to
/// that. With people in the campaign, it keeps near them, and leaves the doors and the princess to them.
class CampaignBot final : public BomberBot {
public:
    /// The budget of one search for a plan, in states of the room graph. The box plan gets a hundred times as many
    /// cells.
    static constexpr int matchBudget = 3000;
    static constexpr int solverBudget = 50'000;

    CampaignBot(const Content& content, Strength strength, std::uint32_t seed, int budget = matchBudget)
        : BomberBot(content, strength, seed), m_budget(budget) {}

    /// Whether its last search found no plan.
    bool isStuck() const { return m_stuck; }
    /// Whether it has deliberately laid a bomb that it cannot get away from.
    bool expectsHit() const { return m_expectsHit; }

private:
    std::optional<Actions> decide(const Situation& situation) override;
    /// Returns the step towards the nearest person, if that person is too far away and there is a way.
    std::optional<Actions> catchUp(const Situation& situation) const;
    /// Whether the step would leave the level or end the campaign before the people who are here.
    bool wouldLeavePeople(const Situation& situation, const PlanStep& step) const;
    void plan(const Situation& situation);
    bool isStillPossible(const Situation& situation, const PlanStep& step) const;
    bool isReadyFor(const Situation& situation, const PlanStep& step) const;
    std::optional<Actions> followPlan(const Situation& situation);
    std::optional<Actions> clearTheWay(const Situation& situation);

    int m_budget;
    std::deque<PlanStep> m_steps;
    int m_level = -1;      ///< The level that the steps are for.
    Tick m_plansAt = 0;    ///< It does not search again before this tick.
    Tick m_progressAt = 0; ///< When it last got on with its plan.
    bool m_stuck = false;
    bool m_expectsHit = false;
};

} // namespace fuseyard::bombeirb
