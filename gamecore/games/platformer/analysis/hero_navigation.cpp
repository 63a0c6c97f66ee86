#include "gamecore/games/platformer/analysis/hero_navigation.h"

#include "gamecore/games/platformer/analysis/hero_bot.h"
#include "gamecore/games/platformer/analysis/level_tour.h"
#include "gamecore/games/platformer/rules/modes.h"

namespace fuseyard::platformer {
namespace {

/// A bot for a level that was not searched. It runs to and fro, jumps at walls, and shoots.
class WanderingBot final : public Bot {
public:
    Actions next(const World& world, const Entity& self) override {
        constexpr Tick ticksBeforeTurning = 2 * ticksPerSecond;
        constexpr Tick ticksBetweenJumps = 30;
        m_stuckTicks = self.body().vx == 0_u ? m_stuckTicks + 1 : 0;
        if (m_stuckTicks % ticksBeforeTurning == ticksBeforeTurning - 1)
            m_runsRight = !m_runsRight;
        Actions held = only(m_runsRight ? Action::Right : Action::Left) | only(Action::Shoot);
        // Each jump needs a new press of the key.
        if (m_stuckTicks > 0 && world.tick % ticksBetweenJumps != 0)
            held = held | only(Action::Jump);
        return held;
    }

private:
    bool m_runsRight = true;
    Tick m_stuckTicks = 0;
};

/// The navigation of a level that was not searched.
class WanderingNavigation final : public BotNavigation {
public:
    std::unique_ptr<Bot> makeBot(Strength, std::uint32_t) const override { return std::make_unique<WanderingBot>(); }
};

BotNavigationPtr navigationOf(const LevelTour& tour, int level) {
    const std::vector<int> stepsToWin = tour.stepsToWin();
    std::multimap<int, HeroNavigation::Leg> bySteps;
    for (int visit = 0; visit < countOf(tour.visits()); ++visit) {
        const LevelVisit::Exit* exit = tour.bestExit(visit, stepsToWin);
        if (at(tour.visits(), visit)->level() == level)
            bySteps.insert(
                {at(stepsToWin, visit), {at(tour.visits(), visit)->search, exit ? exit->objective : Objective()}});
    }
    std::vector<HeroNavigation::Leg> legs;
    for (const auto& [steps, leg] : bySteps)
        legs.push_back(leg);
    if (legs.empty())
        return std::make_shared<const WanderingNavigation>();
    return std::make_shared<const HeroNavigation>(std::move(legs));
}

/// A bot that makes a new bot for each level that it enters.
class MultiLevelBot final : public Bot {
public:
    MultiLevelBot(std::span<const BotNavigationPtr> levels, Strength strength, std::uint32_t seed)
        : m_levels(levels), m_strength(strength), m_seed(seed) {}

    Actions next(const World& world, const Entity& self) override {
        if (self.body().level != m_level) {
            m_level = self.body().level;
            m_bot = at(m_levels, m_level)->makeBot(m_strength, m_seed);
        }
        return m_bot->next(world, self);
    }

private:
    std::span<const BotNavigationPtr> m_levels;
    Strength m_strength;
    std::uint32_t m_seed;
    int m_level = -1;
    std::unique_ptr<Bot> m_bot;
};

/// The navigation of an adventure, or of a map whose scripts may load any of its levels.
class MultiLevelNavigation final : public BotNavigation {
public:
    explicit MultiLevelNavigation(std::vector<BotNavigationPtr> levels) : m_levels(std::move(levels)) {}

    std::unique_ptr<Bot> makeBot(Strength strength, std::uint32_t seed) const override {
        return std::make_unique<MultiLevelBot>(m_levels, strength, seed);
    }

private:
    std::vector<BotNavigationPtr> m_levels;
};

} // namespace

HeroNavigation::HeroNavigation(std::vector<Leg> legs) : m_legs(std::move(legs)) {
    Q_ASSERT(!m_legs.empty());
    for (const auto& [search, objective] : m_legs)
        m_guides.emplace_back(search->graph(), search->level(), objective);
    m_leadsToAnExit = std::ranges::any_of(m_guides, &Guide::leadsToAnExit);
}

std::unique_ptr<Bot> HeroNavigation::makeBot(Strength strength, std::uint32_t seed) const {
    return makeHeroBot(*this, strength, seed);
}

BotNavigationPtr buildNavigation(const ContentPtr& content, const Progress& progress) {
    // An adventure's levels are all searched, as far as routes lead to them.
    constexpr int maxLevelsAssumed = 16;
    LevelTour tour(content, {}, progress);
    tour.begin();
    if (!content->scripts && !modeOf(*content).spansLevels())
        return navigationOf(tour, content->firstLevel);
    const int levelCount = countOf(content->map.levels);
    for (int level = 0; level < std::min(levelCount, maxLevelsAssumed); ++level)
        tour.assumeArrival(level);
    std::vector<BotNavigationPtr> levels;
    levels.reserve(content->map.levels.size());
    for (int level = 0; level < levelCount; ++level)
        levels.push_back(navigationOf(tour, level));
    return std::make_shared<const MultiLevelNavigation>(std::move(levels));
}

} // namespace fuseyard::platformer
