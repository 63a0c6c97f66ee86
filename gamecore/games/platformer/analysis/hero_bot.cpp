#include "gamecore/games/platformer/analysis/hero_bot.h"

#include "gamecore/games/platformer/analysis/bot_planner.h"
#include "gamecore/games/platformer/analysis/duel.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/flags.h"

namespace fuseyard::platformer {
namespace {

/// How well a bot of one strength plays.
struct HeroSkill {
    int pausePercent;   ///< The chance that it pauses before a move from a stand.
    Tick reactionTicks; ///< The time from seeing an opponent to shooting, and the length of a pause.
    int sightTiles;
    Tick ticksBetweenFightPlans;
    bool usesAllAttacks; ///< Whether it uses its special, and weapons that need ammunition.
};

/// They are indexed by `Strength`.
constexpr std::array heroSkills{
    HeroSkill{.pausePercent = 30,
              .reactionTicks = 40,
              .sightTiles = 7,
              .ticksBetweenFightPlans = 24,
              .usesAllAttacks = false},
    HeroSkill{.pausePercent = 8,
              .reactionTicks = 14,
              .sightTiles = 10,
              .ticksBetweenFightPlans = 14,
              .usesAllAttacks = false},
    HeroSkill{
        .pausePercent = 0, .reactionTicks = 2, .sightTiles = 14, .ticksBetweenFightPlans = 8, .usesAllAttacks = true},
};

/// Plays the moves of a `BotPlanner`, and shoots at the opponents that it sees on the way.
class HeroBot final : public Bot {
public:
    HeroBot(const HeroNavigation& navigation, Strength strength, std::uint32_t seed)
        : m_navigation(navigation), m_skill(at(heroSkills, static_cast<int>(strength))), m_random{seed},
          m_planner(navigation, m_random), m_duel(navigation.level().content(), m_skill.ticksBetweenFightPlans) {}

    Actions next(const World& world, const Entity& self) override {
        constexpr Tick longestStandOff = 3 * ticksPerSecond;
        if (const std::optional<Actions> held = m_duel.next(world, self)) {
            m_plan.clear();
            return *held;
        }
        lookForOpponent(world, self);
        const int side = m_opponentGap.sign();
        m_opponentSeenTicks = side != 0 ? m_opponentSeenTicks + 1 : 0;
        const bool hasReacted = m_opponentSeenTicks > m_skill.reactionTicks;
        const bool facesOpponent = offsetOf(self.body().facing).x == side;
        const bool standsToFight = hasReacted && self.body().grounded && !m_navigation.leadsToAnExit() &&
                                   m_opponentSeenTicks < longestStandOff && !carriesAFlag(world, self);

        Actions held = Actions::None;
        if (standsToFight) {
            m_plan.clear();
            if (!facesOpponent)
                held = only(side > 0 ? Action::Right : Action::Left);
        } else if (!m_planner.think() && world.tick >= std::max(m_pausesUntil, self.get<Health>().stunnedUntil)) {
            held = followPlan(world, self);
        }
        if (hasReacted && facesOpponent)
            held = held | attackActions(world, self);
        return held;
    }

private:
    /// Updates the gap to the nearest opponent that a shot could hit. To save time, it looks only every few ticks.
    void lookForOpponent(const World& world, const Entity& self) {
        constexpr Tick ticksBetweenLooks = 4;
        if ((world.tick + self.id) % ticksBetweenLooks != 0)
            return;
        const Vec centre = self.body().box().centre();
        const Box bullet{centre.x, centre.y - 4_u, 1_u, 8_u};
        m_opponentGap = 0_u;
        for (const Entity& other : world.entities) {
            if (!isOpponent(m_navigation.level().content(), self, other))
                continue;
            const Fixed gap = other.body().box().centre().x - centre.x;
            const Fixed range = m_opponentGap != 0_u ? m_opponentGap.abs() : tileLength * m_skill.sightTiles;
            const bool isInLine = gap.abs() < range && bullet.swept({gap, 0_u}).overlaps(other.body().box());
            if (isInLine && m_planner.terrain().sweepX(bullet, gap) == gap)
                m_opponentGap = gap;
        }
    }

    Actions attackActions(const World& world, const Entity& self) const {
        constexpr int favouriteWeapon = 3;
        Actions held = only(Action::Shoot);
        // The other keys count only when they are newly pressed, so they are released in every second tick.
        if (!m_skill.usesAllAttacks || m_navigation.leadsToAnExit() || world.tick % 2 == 0)
            return held;
        const auto& hero = self.get<Hero>();
        if (hero.weapon != favouriteWeapon && hero.ammo3 > 0)
            held = held | only(Action::Weapon);
        if (m_opponentGap.abs() < tileLength * 2 && self.body().grounded)
            held = held | only(Action::Special);
        return held;
    }

    /// Returns the actions of the plan's next frame. It plans anew if the plan is over, or if the bot has left it.
    Actions followPlan(const World& world, const Entity& self) {
        const bool hasFramesLeft = m_nextFrame < m_plan.size();
        const bool isOnPlan = hasFramesLeft && (m_nextFrame == 0 || m_plan[m_nextFrame - 1].box == self.body().box());
        if (!isOnPlan)
            makePlan(world, self);
        if (m_plan.empty())
            return Actions::None;
        const Actions held = m_plan[m_nextFrame].held;
        ++m_nextFrame;
        return held;
    }

    void makePlan(const World& world, const Entity& self) {
        constexpr Tick ticksBeforeRetry = 4;
        const HeroState state = m_planner.stateOf(world, self);
        const bool finishedPlan = !m_plan.empty() && m_nextFrame == m_plan.size() && m_plan.back().box == state.box();
        const NodeKey key = m_planner.keyOf(state, finishedPlan);
        m_plan.clear();
        m_nextFrame = 0;
        if (decideToPause(state, key)) {
            m_pausesUntil = world.tick + m_skill.reactionTicks;
            return;
        }
        m_plan = m_planner.planMove(world, state, key);
        if (m_plan.empty())
            m_pausesUntil = world.tick + ticksBeforeRetry;
    }

    /// A running bot pauses a quarter as often, and none pauses where it would slide off a ledge or into danger, or
    /// while a timer runs.
    bool decideToPause(const HeroState& state, const NodeKey& key) {
        if (!state.body().grounded || key.kind != NodeKey::Ground)
            return false;
        const int draw = m_random.below(key.heading == 0 ? 100 : 400);
        if (draw >= m_skill.pausePercent)
            return false;
        const Box afterSliding = state.box().moved({state.body().vx * 6, 0_u});
        const bool hasFloor = m_planner.terrain().sweepY(afterSliding, 8_u) < 8_u;
        const Collision floor = m_planner.terrain().floorUnder(state.box());
        if ((isWall(floor) && floor != Collision::Solid) || hasRunningTimer(state.level->mechanisms, state.tick))
            return false;
        return hasFloor && key.detail == 0 && !m_navigation.level().isNearDanger(cellAt(afterSliding.centre()));
    }

    const HeroNavigation& m_navigation;
    const HeroSkill& m_skill;
    Random m_random;
    BotPlanner m_planner;
    Duel m_duel;
    std::vector<MoveSimulator::Frame> m_plan;
    std::size_t m_nextFrame = 0;
    Tick m_pausesUntil = 0;
    Fixed m_opponentGap; ///< It is negative for an opponent on the left, and 0 if none is in sight.
    Tick m_opponentSeenTicks = 0;
};

} // namespace

std::unique_ptr<Bot> makeHeroBot(const HeroNavigation& navigation, Strength strength, std::uint32_t seed) {
    return std::make_unique<HeroBot>(navigation, strength, seed);
}

} // namespace fuseyard::platformer
