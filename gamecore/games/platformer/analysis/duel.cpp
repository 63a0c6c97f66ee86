#include "gamecore/games/platformer/analysis/duel.h"

#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/games/platformer/rules/world_tick.h"
#include "gamecore/physics/ray.h"
#include "gamecore/rules/teams.h"

namespace fuseyard::platformer {
namespace {

constexpr Tick ticksAhead = 76;

constexpr std::array tactics{
    Duel::Tactic{},
    Duel::Tactic{.stance = only(Action::Down)},
    Duel::Tactic{.stance = only(Action::Up)},
    Duel::Tactic{.jumpsAt = 1},
    Duel::Tactic{.jumpsAt = 14},
    Duel::Tactic{.side = -1, .runTicks = 14},
    Duel::Tactic{.side = 1, .runTicks = 14},
    Duel::Tactic{.side = -1, .runTicks = 40},
    Duel::Tactic{.side = 1, .runTicks = 40},
    Duel::Tactic{.side = -1, .runTicks = 26, .jumpsAt = 1},
    Duel::Tactic{.side = 1, .runTicks = 26, .jumpsAt = 1},
    Duel::Tactic{.side = -1, .runTicks = 46, .jumpsAt = 10},
    Duel::Tactic{.side = 1, .runTicks = 46, .jumpsAt = 10},
};

Actions towards(int side) {
    return only(side > 0 ? Action::Right : Action::Left);
}

Vec gapBetween(const Entity& from, const Entity& to) {
    return to.body().box().centre() - from.body().box().centre();
}

Actions actionsOfTactic(const Duel::Tactic& tactic, Tick tick, const Entity& self, const Entity& enemy) {
    constexpr Tick jumpTicks = 30;
    Actions held = only(Action::Shoot);
    if (tactic.jumpsAt >= 0 && tick >= tactic.jumpsAt && tick < tactic.jumpsAt + jumpTicks)
        held = held | only(Action::Jump);
    if (tick < tactic.runTicks)
        return held | towards(tactic.side) | only(Action::Run);
    const int side = gapBetween(self, enemy).x > 0_u ? 1 : -1;
    return held | (offsetOf(self.body().facing).x != side ? towards(side) : tactic.stance);
}

/// Returns a world with only what can touch the hero soon. Its blocks stay as solid as they are now, unless they
/// crumble.
World worldAround(const World& world, const Entity& self) {
    World around;
    around.tick = world.tick;
    around.match = world.match;
    around.catalogue = world.catalogue;
    around.tiles = world.tiles;
    const Box range = grown(self.body().box(), tileLength * 22);
    for (const Entity& entity : world.entities) {
        const bool isThreat = entity.has<EnemyShot>() || (entity.has<Enemy>() && inPlay(entity));
        const bool matters =
            entity.id == self.id || isThreat || entity.hasAny<Solid, Mover, Hazard, Spring, Goal, Bullet>();
        if (!matters || entity.body().level != self.body().level || !entity.body().box().overlaps(range))
            continue;
        around.entities.push_back(entity);
        if (entity.has<OnOffBlock>())
            around.entities.back().disable<OnOffBlock>();
    }
    return around;
}

} // namespace

/// In a race, running past is quicker than any fight that a plain shot does not settle.
const Entity* Duel::chooseEnemy(const World& world, const Entity& self) const {
    const bool fightsAll = modeOf(m_content).spansLevels();
    const Entity* nearest = nullptr;
    for (const Entity& other : world.entities) {
        if (!other.has<Enemy>() || other.body().level != self.body().level || !inPlay(other))
            continue;
        const bool isAwakeBoss = other.has<Boss>() && other.get<Boss>().state != BossState::Asleep;
        const Vec range = isAwakeBoss ? Vec{tileLength * 18, tileLength * 7} : Vec{tileLength * 7, tileLength * 3};
        const Vec gap = gapBetween(self, other);
        if (gap.x.abs() > range.x || gap.y.abs() > range.y || !(fightsAll || other.hasAny<Boss, Shielded>()))
            continue;
        const bool isNearer = !nearest || gap.x.abs() < gapBetween(self, *nearest).x.abs();
        if (isNearer && canSee(m_content, world, self.body().box(), other))
            nearest = &other;
    }
    return nearest;
}

Duel::Result Duel::tryOut(World world, EntityId self, const Tactic& tactic, Tick first) const {
    constexpr int costOfDeath = 100'000;
    constexpr int costOfLeaving = 1'500;
    constexpr Fixed bestDistance = tileLength * 4;
    const auto healthOf = [&](EntityId id) { return world.find(id)->get<Health>().current; };
    const int ownHealth = healthOf(self);
    const int enemyHealth = healthOf(m_enemy);
    const Fixed floor = world.find(self)->body().box().bottom();
    Tick ticks = 0;
    Tick unhurtTicks = 0;
    // A tactic is played on until the hero has landed, since it may be falling to its death.
    while (inPlay(*world.find(self)) && ticks < (world.find(self)->body().grounded ? ticksAhead : 2 * ticksAhead)) {
        Entity& hero = *world.find(self);
        auto& player = hero.get<Player>();
        const Actions held = actionsOfTactic(tactic, first + ticks, hero, *world.find(m_enemy));
        player.pressed = without(held, std::exchange(player.held, held));
        ++world.tick;
        ++ticks;
        TickContext context(m_content, world);
        advanceWorld(context);
        context.commitEntities();
        unhurtTicks += int{healthOf(self) == ownHealth};
    }
    const Entity& hero = *world.find(self);
    Result result{.dealt = enemyHealth - healthOf(m_enemy), .suffered = ownHealth - healthOf(self)};
    // A hit that comes late can still be dodged by the next plan.
    const int costOfPain = result.suffered > 0 ? result.suffered * 60 + 30 * std::max(0, ticksAhead - unhurtTicks) : 0;
    const Fixed distance = gapBetween(hero, *world.find(m_enemy)).x.abs();
    const bool hasLeft = !hero.body().grounded || hero.body().box().bottom() > floor + tileLength * 2;
    result.score = result.dealt * 10 - costOfPain - (distance - bestDistance).abs().raw() / Fixed::scale / 4;
    result.score -= (hasLeft ? costOfLeaving : 0) + (inPlay(hero) ? 0 : costOfDeath);
    if (hasLeft || !inPlay(hero))
        result.dealt = 0;
    return result;
}

bool Duel::plan(const World& world, const Entity& self, const Entity& enemy) {
    const World around = worldAround(world, self);
    Result best = tryOut(around, self.id, m_tactic, world.tick - m_tacticBeganAt);
    for (const Tactic& tactic : tactics) {
        if (best.dealt > 0 && best.suffered == 0)
            break;
        const Result result = tryOut(around, self.id, tactic, 0);
        if (result.score > best.score) {
            best = result;
            m_tactic = tactic;
            m_tacticBeganAt = world.tick;
        }
    }
    return best.dealt > 0 || enemy.has<Boss>();
}

std::optional<Actions> Duel::next(const World& world, const Entity& self) {
    constexpr Tick patience = 8 * ticksPerSecond;
    constexpr Tick ticksBeforeRetry = 30;
    const bool mayPlan = world.tick >= m_plansAt && self.body().grounded && !self.get<Hero>().swimming;
    const Entity* enemy = m_enemy != 0 ? world.find(m_enemy) : nullptr;
    if (mayPlan)
        enemy = chooseEnemy(world, self);
    // A tactic that was tried out is safe to its end, so a jump is finished even if the enemy has died meanwhile.
    const bool isOver = !enemy || !enemy->has<Enemy>() || (!inPlay(*enemy) && self.body().grounded);
    if (isOver || self.get<Hero>().swimming || self.get<Hero>().climbing) {
        m_enemy = 0;
        return std::nullopt;
    }
    if (std::exchange(m_enemy, enemy->id) != enemy->id) {
        m_tactic = {};
        m_lastHitAt = world.tick;
    }
    if (std::exchange(m_enemyHealth, enemy->get<Health>().current) != enemy->get<Health>().current)
        m_lastHitAt = world.tick;
    if (mayPlan) {
        m_plansAt = world.tick + m_ticksBetweenPlans;
        const bool givesUp = world.tick > m_lastHitAt + patience;
        if (givesUp || !plan(world, self, *enemy)) {
            m_plansAt = world.tick + (givesUp ? patience / 2 : ticksBeforeRetry);
            m_enemy = 0;
            return std::nullopt;
        }
    }
    return actionsOfTactic(m_tactic, world.tick - m_tacticBeganAt, self, *enemy);
}

bool isOpponent(const Content& content, const Entity& self, const Entity& other) {
    return other.has<Health>() && other.id != self.id && other.body().level == self.body().level && inPlay(other) &&
           (!other.has<Player>() || (modeOf(content).hasFriendlyFire() && !areTeammates(self, other)));
}

const Entity* findGuardingBoss(const World& world) {
    for (const Entity& entity : world.entities)
        if (entity.has<Boss>() && entity.get<Boss>().gate != 0 && entity.body().level == world.match.level &&
            inPlay(entity))
            return &entity;
    return nullptr;
}

bool canSee(const Content& content, const World& world, const Box& hero, const Entity& enemy) {
    const Ray sight{hero.centre(), enemy.body().box().centre()};
    return !sight.meets(terrainOf(content, world));
}

Box arenaOf(const Entity& boss) {
    return grown(boss.body().box(), tileLength * 4);
}

} // namespace fuseyard::platformer
