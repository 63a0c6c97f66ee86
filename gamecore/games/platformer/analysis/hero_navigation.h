#pragma once

#include "gamecore/analysis/bots.h"
#include "gamecore/games/platformer/analysis/guide.h"

namespace fuseyard::platformer {

/// What the bots of one level share: its graphs of moves, and the distances to its exit.
class HeroNavigation final : public BotNavigation {
public:
    /// A search of the level, and how bots are to leave it.
    struct Leg {
        std::shared_ptr<const ReachSearch> search;
        Objective objective;
    };

    /// There must be at least one leg. Those nearest to a win come first.
    explicit HeroNavigation(std::vector<Leg> legs);

    std::unique_ptr<Bot> makeBot(Strength strength, std::uint32_t seed) const override;

    const ReachSearch& search() const { return *m_legs.front().search; }
    const SearchLevel& level() const { return search().level(); }
    /// There is one for each leg.
    const std::vector<Guide>& guides() const { return m_guides; }
    /// Whether the mode has put an exit into the level, and a route leads to it. If not, bots collect items and fight.
    bool leadsToAnExit() const { return m_leadsToAnExit; }

private:
    std::vector<Leg> m_legs;
    std::vector<Guide> m_guides;
    bool m_leadsToAnExit = false;
};

/// Returns the navigation for every level of `content` that a match can get to.
BotNavigationPtr buildNavigation(const ContentPtr& content, const Progress& progress);

} // namespace fuseyard::platformer
