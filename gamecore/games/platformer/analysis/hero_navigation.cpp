#include "gamecore/games/platformer/analysis/hero_navigation.h"

#include "gamecore/games/platformer/analysis/hero_bot.h"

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

BotNavigationPtr navigationOfFirstLevel(const ContentPtr& content) {
    if (!SearchLevel::isSearchable(*content))
        return std::make_shared<const WanderingNavigation>();
    return std::make_shared<const HeroNavigation>(content);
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

/// The navigation of a map whose scripts may load any of its levels.
class MultiLevelNavigation final : public BotNavigation {
public:
    explicit MultiLevelNavigation(const Content& content) {
        constexpr int maxLevelsSearched = 16;
        for (int level = 0; level < countOf(content.map.levels); ++level) {
            if (level < maxLevelsSearched)
                m_levels.push_back(navigationOfFirstLevel(withFirstLevel(content, level)));
            else
                m_levels.push_back(std::make_shared<const WanderingNavigation>());
        }
    }

    std::unique_ptr<Bot> makeBot(Strength strength, std::uint32_t seed) const override {
        return std::make_unique<MultiLevelBot>(m_levels, strength, seed);
    }

private:
    std::vector<BotNavigationPtr> m_levels;
};

} // namespace

HeroNavigation::HeroNavigation(const ContentPtr& content)
    : m_search(content, soloWorld(*content, 1), {}), m_incoming(graph(), level()) {
    const std::vector<JumpGraph::Edge> goals = goalTouches(m_incoming, level());
    m_leadsToAGoal = !goals.empty();
    m_distancesToGoal.measure(m_incoming, goals);
}

std::unique_ptr<Bot> HeroNavigation::makeBot(Strength strength, std::uint32_t seed) const {
    return makeHeroBot(*this, strength, seed);
}

BotNavigationPtr buildNavigation(const ContentPtr& content) {
    if (content->scripts && content->map.levels.size() > 1)
        return std::make_shared<const MultiLevelNavigation>(*content);
    return navigationOfFirstLevel(content);
}

} // namespace fuseyard::platformer
