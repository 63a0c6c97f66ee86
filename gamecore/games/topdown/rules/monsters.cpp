#include "gamecore/games/topdown/rules/monsters.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/pilots.h"
#include "gamecore/games/topdown/rules/projectiles.h"
#include "gamecore/games/topdown/rules/skills.h"
#include "gamecore/games/topdown/settings.h"

namespace fuseyard::topdown {
namespace {

/// All monsters share one flow field that leads to the nearest player. Its search is spread over several ticks.
[[gnu::flatten]] void searchRoutes(TickContext& context, const Ground& ground, std::span<Entity* const> players) {
    // This is enough to search a level of 256 by 256 cells between two plans.
    constexpr int cellsPerTick = 3000;
    const FlowField& known = *context.world.routes;
    const bool isDue = known.size() != ground.size() ||
                       (known.finished() && context.now() % settingsOf(context.content).planTicks == 0);
    if (isDue) {
        std::vector<Cell> goals;
        for (const Entity* player : players)
            goals.push_back(ground.walkableNear(centreOf(*player)));
        context.world.routes.edit().restart(ground.size(), goals);
    }
    if (!context.world.routes->finished())
        context.world.routes.edit().advance(cellsPerTick, [&](Cell cell) { return ground.isWalkable(cell); });
}

/// Returns a small push for each monster, away from those that it overlaps, so that a crowd does not look like a single
/// monster. Sorting by cell puts close ones next to each other, so each is compared with only the next few.
std::vector<Vec> separationOf(std::span<Entity* const> monsters) {
    constexpr std::size_t neighboursCompared = 3;
    std::vector<std::pair<int, std::size_t>> byCell;
    byCell.reserve(monsters.size());
    for (const Entity* monster : monsters)
        byCell.emplace_back(cellAt(centreOf(*monster)).y << 13 | cellAt(centreOf(*monster)).x, byCell.size());
    std::ranges::sort(byCell);
    std::vector<Vec> separation(monsters.size());
    for (std::size_t first = 0; first < byCell.size(); ++first) {
        for (std::size_t second = first + 1; second < std::min(byCell.size(), first + 1 + neighboursCompared);
             ++second) {
            const std::size_t one = byCell[first].second;
            const std::size_t other = byCell[second].second;
            const Vec apart = centreOf(*monsters[other]) - centreOf(*monsters[one]);
            if (apart.x.abs() + apart.y.abs() >= 22_u)
                continue;
            // Two on the very same point part in a direction that depends on an id.
            const Vec push =
                apart == Vec() ? vectorAtAngle(monsters[other]->id % fullTurn * 137, 0.5_u) : scaledTo(apart, 0.5_u);
            separation[other] = separation[other] + push;
            separation[one] = separation[one] - push;
        }
    }
    return separation;
}

/// Moves the monsters, and makes their attacks, for one tick.
class MonsterMover {
public:
    MonsterMover(TickContext& context, const Ground& ground, std::vector<Entity*> players)
        : m_context(context), m_ground(ground), m_players(std::move(players)) {
        context.forEach<Trap>([&](const Entity& entity, const Trap& trap) {
            if (trap.freezes)
                m_ice.push_back({entity.body().box(), effectOf(settingsOf(context.content), Skill::Ice, trap.skill)});
        });
    }

    void move(std::span<Entity* const> monsters) {
        const BroadPhase<int> ice(m_ice);
        const std::vector<Vec> separation = separationOf(monsters);
        for (std::size_t index = 0; index < monsters.size(); ++index) {
            Entity& entity = *monsters[index];
            auto& monster = entity.get<Monster>();
            int percent = 100;
            ice.forEachOverlap(entity.body().box(), [&](int left) { percent = std::min(percent, left); });
            monster.chilled = percent < 100;
            const bool attacks = tryAttack(entity, monster);
            const Vec way = attacks ? Vec() : offsetToWaypoint(entity);
            const Fixed stride = std::min(perTick(monster.speed).scaled(percent, 100), lengthOf(way));
            const Fixed push = std::min(lengthOf(separation[index]), way == Vec() ? 0.5_u : stride / 3);
            const Vec straightOn = scaledTo(way, stride) + scaledTo(separation[index], push);
            walk(m_ground.terrain(), entity.body(), roundCorner(entity.body(), way, stride).value_or(straightOn));
            if (way != Vec())
                monster.heading = angleOf(way);
        }
    }

private:
    /// Returns a sideways step if the body is caught on a corner. That step ignores the push from other monsters, or
    /// two of them would wedge each other in a doorway.
    std::optional<Vec> roundCorner(const Body& body, Vec way, Fixed stride) const {
        const Terrain& terrain = m_ground.terrain();
        if (body.vx == 0_u && way.x != 0_u && terrain.sweepX(body.box(), 1_u * way.x.sign()) == 0_u)
            return Vec{0_u, std::clamp(way.y, -stride, stride)};
        if (body.vy == 0_u && way.y != 0_u && terrain.sweepY(body.box(), 1_u * way.y.sign(), true) == 0_u)
            return Vec{std::clamp(way.x, -stride, stride), 0_u};
        return std::nullopt;
    }

    Entity* nearestPlayer(const Entity& entity) const {
        Entity* nearest = nullptr;
        Fixed least;
        for (Entity* player : m_players) {
            const Fixed distance = lengthOf(centreOf(*player) - centreOf(entity));
            if (!player->get<Player>().out && (!nearest || distance < least)) {
                nearest = player;
                least = distance;
            }
        }
        return nearest;
    }

    /// Returns the player whom a monster can attack now, or null. The line of sight costs a raycast, so a thrower,
    /// whose reach is long, checks it only when it plans and keeps its target in between.
    Entity* findTarget(const Entity& entity, const Monster& monster) const {
        const bool plans =
            !monster.throws || (m_context.now() + entity.id) % settingsOf(m_context.content).planTicks == 0;
        Entity* target = plans ? nearestPlayer(entity) : m_context.world.find(monster.target);
        // A saved game may name any entity as the target.
        if (!target || !target->has<Pilot>() || target->get<Player>().out)
            return nullptr;
        if (lengthOf(centreOf(*target) - centreOf(entity)) > monster.reach * unitsPerTile)
            return nullptr;
        if (plans && !m_ground.isClear(centreOf(entity), centreOf(*target)))
            return nullptr;
        return target;
    }

    /// Returns true while the monster has a target, and so stands still between its attacks.
    bool tryAttack(Entity& entity, Monster& monster) {
        Entity* target = findTarget(entity, monster);
        monster.target = target ? target->id : 0;
        if (!target)
            return false;
        monster.heading = angleOf(centreOf(*target) - centreOf(entity));
        if (monster.attackedAt != 0 && m_context.now() < monster.attackedAt + monster.attackTicks)
            return true;
        monster.attackedAt = m_context.now();
        if (monster.throws)
            launch(m_context, entity, "pumpkin", monster.heading, monster.damage);
        else
            hurt(m_context, *target, monster.damage, 0, entity.id);
        return true;
    }

    /// The vector to where a monster goes next. It is zero if the monster has no route.
    Vec offsetToWaypoint(const Entity& entity) const {
        const Cell own = m_ground.walkableNear(centreOf(entity));
        const std::optional<Cell> next = m_context.world.routes->stepFrom(own);
        const Entity* player = next == own ? nearestPlayer(entity) : nullptr;
        if (player)
            return centreOf(*player) - centreOf(entity);
        if (!next)
            return {};
        // A monster that is off the walkable cells first gets back onto one.
        const Cell waypoint = own == cellAt(centreOf(entity)) ? *next : own;
        return boxOf(waypoint).centre() - centreOf(entity);
    }

    TickContext& m_context;
    const Ground& m_ground;
    std::vector<Entity*> m_players;
    std::vector<BroadPhase<int>::Entry> m_ice; ///< Each with the percentage of its speed that a monster keeps there.
};

} // namespace

void moveMonsters(TickContext& context, const Ground& ground) {
    std::vector<Entity*> monsters;
    std::vector<Entity*> players;
    for (Entity& entity : context.world.entities) {
        if (entity.has<Monster>() && !entity.markedForRemoval)
            monsters.push_back(&entity);
        else if (entity.has<Pilot>() && !entity.get<Player>().out)
            players.push_back(&entity);
    }
    if (monsters.empty())
        return;
    searchRoutes(context, ground, players);
    MonsterMover(context, ground, std::move(players)).move(monsters);
}

} // namespace fuseyard::topdown
