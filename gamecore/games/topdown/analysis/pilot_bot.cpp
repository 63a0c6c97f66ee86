#include "gamecore/games/topdown/analysis/pilot_bot.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/modes.h"
#include "gamecore/games/topdown/rules/orders.h"
#include "gamecore/games/topdown/settings.h"

namespace fuseyard::topdown {
namespace {

/// How well a bot of one strength plays.
struct Difficulty {
    Tick thinkingTicks = 0;
    int maxAimError = 0;      ///< In degrees, to either side.
    bool leadsTarget = false; ///< It aims at where its target will be.
    bool usesTactics = false; ///< It uses missiles, repair kits, traps and skills, and dodges other players' missiles.
};

constexpr std::array difficultyByStrength{
    Difficulty{.thinkingTicks = 24, .maxAimError = 16},
    Difficulty{.thinkingTicks = 12, .maxAimError = 7, .usesTactics = true},
    Difficulty{.thinkingTicks = 6, .maxAimError = 2, .leadsTarget = true, .usesTactics = true}};

/// This takes the place of an angle for a bot that does not move.
constexpr int standStill = -1;

/// An enemy within sight range, though perhaps behind a wall.
struct NearbyEnemy {
    Fixed distance;
    const Entity* entity = nullptr;
};

/// The keys for the one of eight directions that is closest to an angle.
Actions actionsTowards(int degrees) {
    const auto along = [](Fixed share, Action less, Action more) {
        // This is the sine of 22.5 degrees, which is halfway between two directions.
        if (share.abs() < 0.38_u)
            return Actions::None;
        return only(share < 0_u ? less : more);
    };
    const Vec direction = vectorAtAngle(degrees, 1_u);
    return along(direction.x, Action::Left, Action::Right) | along(direction.y, Action::Up, Action::Down);
}

/// How deep a place lies in the paths of the projectiles that others have fired.
Fixed exposureOf(const World& world, const Entity& self, Vec place) {
    constexpr Fixed clearance = 36_u;
    Fixed exposure;
    for (const Entity& shot : world.entities) {
        if (!shot.has<Projectile>() || shot.get<Projectile>().owner == self.get<Player>().id)
            continue;
        const Vec toPlace = place - centreOf(shot);
        const Vec flight = scaledTo({shot.body().vx, shot.body().vy}, lengthOf(toPlace));
        exposure += std::max(0_u, clearance - lengthOf(flight - toPlace));
    }
    return exposure;
}

/// Fights the nearest enemy that it can see, and keeps its distance. Otherwise it walks to the nearest enemy, or to a
/// repair kit when it is hurt. In a defence it stays with the people instead. It chooses a target and a direction only
/// every few ticks, but aims in every tick.
class PilotBot final : public Bot {
public:
    PilotBot(const Content& content, Strength strength, std::uint32_t seed)
        : m_content(content), m_traits(modeOf(content).traits),
          m_difficulty(at(difficultyByStrength, static_cast<int>(strength))), m_random{seed} {}

    Actions next(const World& world, const Entity& self) override {
        const Ground ground(m_content, world);
        if (world.tick >= m_thinksAt || (m_target != 0 && !world.find(m_target)))
            think(world, ground, self);
        const Entity* target = world.find(m_target);
        const int heading =
            target && !m_seeksKit && !m_isFarFromPeople ? m_combatHeading : followRoute(world, ground, self);
        Actions held = heading == standStill ? Actions::None : actionsTowards(heading);
        if (!target) {
            if (heading != standStill)
                m_aim = heading;
            return held;
        }
        m_aim = aimAt(self, *target);
        held = held | only(Action::Shoot);
        if (m_difficulty.usesTactics && m_blastIsSafe)
            held = held | only(Action::Special);
        return held;
    }

    void complete(PlayerInput& input) override {
        input.aim = m_aim;
        if (m_order)
            input.commands.emplace_back(*m_order);
        m_order.reset();
    }

private:
    bool isEnemy(const Entity& self, const Entity& other) const {
        return other.has<Monster>() ||
               (m_traits.playersAreRivals && other.getOrDefault<Pilot>().health > 0 && other.id != self.id);
    }

    /// Returns the person whom the bot stays with, or null.
    const Entity* companionOf(const World& world, const Entity& self) const {
        return m_content.mode->isCooperative ? nearestPerson(world, self) : nullptr;
    }

    int aimAt(const Entity& self, const Entity& target) const {
        Vec offset = centreOf(target) - centreOf(self);
        if (m_difficulty.leadsTarget) {
            const Fixed shotSpeed =
                perTick(m_content.archetype(QLatin1String(m_traits.shotPrefab)).get<Projectile>().speed);
            // A player turns long before a missile arrives, but a monster keeps its course.
            const int mostTicks = target.has<Pilot>() ? 6 : 40;
            const int ticks = std::min(mostTicks, lengthOf(offset).raw() / shotSpeed.raw());
            offset = offset + Vec{target.body().vx * ticks, target.body().vy * ticks};
        }
        return (angleOf(offset) + m_aimError + fullTurn) % fullTurn;
    }

    /// The few nearest enemies, the nearest first.
    std::vector<NearbyEnemy> nearbyEnemies(const World& world, const Entity& self) const {
        constexpr Fixed sightRange = tileLength * 11;
        constexpr std::size_t mostEnemies = 8;
        std::vector<NearbyEnemy> enemies;
        for (const Entity& other : world.entities) {
            if (!isEnemy(self, other))
                continue;
            const Fixed distance = lengthOf(centreOf(other) - centreOf(self));
            if (distance < sightRange)
                enemies.push_back({distance, &other});
        }
        std::ranges::stable_sort(enemies, {}, &NearbyEnemy::distance);
        enemies.resize(std::min(enemies.size(), mostEnemies));
        return enemies;
    }

    void think(const World& world, const Ground& ground, const Entity& self) {
        m_thinksAt = world.tick + m_difficulty.thinkingTicks;
        m_aimError = m_random.below(2 * m_difficulty.maxAimError + 1) - m_difficulty.maxAimError;
        const bool isBadlyHurt = self.get<Pilot>().health * 5 < settingsOf(m_content).health * 2;
        m_seeksKit = m_difficulty.usesTactics && isBadlyHurt && std::ranges::any_of(world.entities, &Entity::has<Kit>);
        const Entity* person = companionOf(world, self);
        m_isFarFromPeople = person != nullptr && lengthOf(centreOf(*person) - centreOf(self)) > tileLength * 7;
        const std::vector<NearbyEnemy> enemies = nearbyEnemies(world, self);
        const auto isVisible = [&](const NearbyEnemy& enemy) {
            return ground.isClear(centreOf(self), centreOf(*enemy.entity));
        };
        const auto visible = std::ranges::find_if(enemies, isVisible);
        m_target = 0;
        if (visible != enemies.end()) {
            m_target = visible->entity->id;
            m_combatHeading = chooseCombatHeading(world, ground, self, enemies);
            m_blastIsSafe = isSafeToBlast(world, ground, self, *visible->entity);
        }
        if (m_difficulty.usesTactics && m_traits.hasTraps)
            chooseOrder(world, self);
    }

    /// Tries standing still and a short walk in each of eight directions, and returns the one that costs least. The
    /// costs are lengths: for being stopped by a wall, for being too far from the nearest enemy, for being too close to
    /// any, and for crossing the path of a missile. A little noise and a bonus for the present heading break ties.
    int chooseCombatHeading(const World& world, const Ground& ground, const Entity& self,
                            std::span<const NearbyEnemy> enemies) {
        Q_ASSERT(!enemies.empty());
        constexpr Fixed stride = 56_u;
        constexpr Fixed preferredDistance = tileLength * 6;
        const Entity& nearest = *enemies.front().entity;
        const bool isUnderFire = !nearest.has<Monster>() || nearest.get<Monster>().throws;
        int best = standStill;
        Fixed leastCost = 100'000_u;
        for (const int heading : {standStill, 0, 45, 90, 135, 180, 225, 270, 315}) {
            const bool moves = heading != standStill;
            Body body = self.body();
            for (int part = 0; moves && part < 4; ++part)
                walk(ground.terrain(), body, vectorAtAngle(heading, stride / 4));
            const Vec place = body.box().centre();
            Fixed cost = Fixed::units(m_random.below(12));
            if (moves && heading == m_combatHeading)
                cost -= 12_u;
            // Standing still is free, unless the enemy can shoot.
            if (moves || isUnderFire)
                cost += stride - lengthOf(place - centreOf(self));
            cost += std::max(0_u, lengthOf(centreOf(nearest) - place) - preferredDistance) / 2;
            for (const NearbyEnemy& enemy : enemies)
                cost += std::max(0_u, preferredDistance - lengthOf(centreOf(*enemy.entity) - place));
            if (m_difficulty.usesTactics && m_traits.playersAreRivals)
                cost += exposureOf(world, self, place) * 3;
            if (cost < leastCost) {
                leastCost = cost;
                best = heading;
            }
        }
        return best;
    }

    /// Whether a missile would explode neither on a wall near the bot, nor near any player.
    bool isSafeToBlast(const World& world, const Ground& ground, const Entity& self, const Entity& target) const {
        const Fixed danger = settingsOf(m_content).blastRadius * unitsPerTile + tileLength * 2;
        const auto isPlayerInDanger = [&](const Entity& other) {
            return other.getOrDefault<Pilot>().health > 0 && lengthOf(centreOf(other) - centreOf(target)) < danger;
        };
        return ground.isClear(centreOf(self), centreOf(self) + vectorAtAngle(aimAt(self, target), danger)) &&
               std::ranges::none_of(world.entities, isPlayerInDanger);
    }

    /// In a fight it lays a trap where it stands, if it can. Otherwise it tries to raise a random skill.
    void chooseOrder(const World& world, const Entity& self) {
        const OrderCommand raiseSkill{QString("raise-") + at(skillNames, m_random.below(countOf(skillNames)))};
        const Skill trap = m_random.below(3) == 0 ? Skill::Ice : Skill::Needle;
        const OrderCommand layTrap{nameOf(trap), cellAt(centreOf(self))};
        const auto isAllowed = [&](const OrderCommand& order) {
            return whyRefused(m_content, world, self, order).isEmpty();
        };
        if (m_target != 0 && isAllowed(layTrap))
            m_order = layTrap;
        else if (isAllowed(raiseSkill))
            m_order = raiseSkill;
    }

    /// Returns the heading towards the nearest repair kit, person or enemy. The search for it is spread over several
    /// ticks.
    int followRoute(const World& world, const Ground& ground, const Entity& self) {
        constexpr int cellsPerTick = 400;
        constexpr Tick ticksPerSearch = 45;
        const Entity* person = m_seeksKit ? nullptr : companionOf(world, self);
        if (person && lengthOf(centreOf(*person) - centreOf(self)) < tileLength * 3)
            return standStill;
        const auto isGoal = [&](const Entity& other) {
            if (person)
                return other.id == person->id;
            return m_seeksKit ? other.has<Kit>() : isEnemy(self, other);
        };
        const Cell own = ground.walkableNear(centreOf(self));
        if (m_routes.size() != ground.size() || (m_routes.finished() && world.tick >= m_searchesAt)) {
            std::vector<Cell> goals;
            for (const Entity& other : world.entities)
                if (isGoal(other))
                    goals.push_back(ground.walkableNear(centreOf(other)));
            m_routes.restart(ground.size(), goals);
            m_searchesAt = world.tick + ticksPerSearch;
        }
        m_routes.advance(cellsPerTick, [&](Cell cell) { return ground.isWalkable(cell); });
        const std::optional<Cell> next = m_routes.stepFrom(own);
        if (!next || *next == own)
            return standStill;
        // With only eight directions it can get caught on a corner. A diagonal step slides it off.
        const bool isStuck = self.body().vx == 0_u && self.body().vy == 0_u;
        const Vec offset = boxOf(*next).centre() - centreOf(self);
        if (isStuck && m_random.below(2) == 0)
            return angleOf({1_u * offset.x.sign(), 1_u * offset.y.sign()});
        return angleOf(offset);
    }

    const Content& m_content;
    ModeTraits m_traits;
    Difficulty m_difficulty;
    Random m_random;
    FlowField m_routes;
    Tick m_thinksAt = 0;
    Tick m_searchesAt = 0;
    EntityId m_target = 0;
    int m_aim = 0;
    int m_aimError = 0;
    int m_combatHeading = standStill;
    bool m_seeksKit = false;
    bool m_isFarFromPeople = false;
    bool m_blastIsSafe = false;
    std::optional<OrderCommand> m_order; ///< To be given in this tick.
};

} // namespace

std::unique_ptr<Bot> makePilotBot(const Content& content, Strength strength, std::uint32_t seed) {
    return std::make_unique<PilotBot>(content, strength, seed);
}

} // namespace fuseyard::topdown
