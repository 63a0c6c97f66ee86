#include "gamecore/games/topdown/rules/creeps.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/pilots.h"
#include "gamecore/games/topdown/rules/projectiles.h"
#include "gamecore/games/topdown/rules/skills.h"
#include "gamecore/games/topdown/settings.h"

namespace fuseyard::topdown {
namespace {

void searchRoutes(TickContext& context, const Ground& ground, std::span<Entity* const> players) {
    // Enough for a level of 256 by 256 between two plans.
    constexpr int cellsPerTick = 3000;
    const FlowField& known = *context.world.routes;
    const bool isDue = known.size() != ground.size() ||
                       (known.finished() && context.now() % settingsOf(context.content).planTicks == 0);
    if (isDue) {
        std::vector<Cell> goals;
        for (const Entity* player : players)
            goals.push_back(ground.walkableNear(middleOf(*player)));
        context.world.routes.edit().restart(ground.size(), goals);
    }
    if (!context.world.routes->finished())
        context.world.routes.edit().advance(cellsPerTick, [&](Cell cell) { return ground.isWalkable(cell); });
}

/// Monsters in one cell lean away from each other, so that a crowd is seen as one.
std::vector<Vec> jostlesOf(std::span<Entity* const> creeps) {
    constexpr std::size_t neighboursFelt = 3;
    std::vector<std::pair<int, std::size_t>> byCell;
    byCell.reserve(creeps.size());
    for (const Entity* creep : creeps)
        byCell.emplace_back(cellAt(middleOf(*creep)).y << 13 | cellAt(middleOf(*creep)).x, byCell.size());
    std::ranges::sort(byCell);
    std::vector<Vec> jostles(creeps.size());
    for (std::size_t first = 0; first < byCell.size(); ++first) {
        for (std::size_t second = first + 1; second < std::min(byCell.size(), first + 1 + neighboursFelt); ++second) {
            const std::size_t one = byCell[first].second, other = byCell[second].second;
            const Vec apart = middleOf(*creeps[other]) - middleOf(*creeps[one]);
            if (apart.x.abs() + apart.y.abs() >= 22_u)
                continue;
            const Vec push =
                apart == Vec() ? headingOf(creeps[other]->id % fullTurn * 137, 0.5_u) : scaledTo(apart, 0.5_u);
            jostles[other] = jostles[other] + push;
            jostles[one] = jostles[one] - push;
        }
    }
    return jostles;
}

class Horde {
public:
    Horde(TickContext& context, const Ground& ground, std::vector<Entity*> players)
        : m_context(context), m_ground(ground), m_players(std::move(players)) {
        context.forEach<Trap>([&](const Entity& entity, const Trap& trap) {
            if (trap.freezes)
                m_ice.push_back({entity.body().box(), effectOf(settingsOf(context.content), Skill::Ice, trap.skill)});
        });
    }

    void move(std::span<Entity* const> creeps) {
        const BroadPhase<int> ice(m_ice);
        const std::vector<Vec> jostles = jostlesOf(creeps);
        for (std::size_t index = 0; index < creeps.size(); ++index) {
            Entity& entity = *creeps[index];
            auto& creep = entity.get<Creep>();
            int percent = 100;
            ice.forEachOverlap(entity.body().box(), [&](int left) { percent = std::min(percent, left); });
            creep.chilled = percent < 100;
            const Vec way = attack(entity, creep) ? Vec() : wayOf(entity);
            const Fixed stride = std::min(perTick(creep.speed).scaled(percent, 100), lengthOf(way));
            const Fixed lean = std::min(lengthOf(jostles[index]), way == Vec() ? 0.5_u : stride / 3);
            walk(m_ground.terrain(), entity.body(),
                 roundCorner(entity.body(), way, stride)
                     .value_or(scaledTo(way, stride) + scaledTo(jostles[index], lean)));
            if (way != Vec())
                creep.heading = angleOf(way);
        }
    }

private:
    /// The step of one that is caught on a corner. It heeds no jostling, or two would wedge each other in a doorway.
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
            const Fixed distance = lengthOf(middleOf(*player) - middleOf(entity));
            if (!player->get<Player>().out && (!nearest || distance < least)) {
                nearest = player;
                least = distance;
            }
        }
        return nearest;
    }

    /// True while it stands to attack. A thrower looks for a clear line only when it plans.
    bool attack(Entity& entity, Creep& creep) {
        const bool plans =
            !creep.throws || (m_context.now() + entity.id) % settingsOf(m_context.content).planTicks == 0;
        Entity* target = plans ? nearestPlayer(entity) : m_context.world.find(creep.target);
        const Vec way = target ? middleOf(*target) - middleOf(entity) : Vec();
        if (!target || target->get<Player>().out || lengthOf(way) > creep.reach * unitsPerTile ||
            (plans && !m_ground.isClear(middleOf(entity), middleOf(*target)))) {
            creep.target = 0;
            return false;
        }
        creep.target = target->id;
        creep.heading = angleOf(way);
        if (creep.struckAt != 0 && m_context.now() < creep.struckAt + creep.attackTicks)
            return true;
        creep.struckAt = m_context.now();
        if (creep.throws)
            launch(m_context, entity, "pumpkin", creep.heading, creep.damage);
        else
            hurt(m_context, *target, creep.damage, 0);
        return true;
    }

    /// To where it is to go next; nowhere for one that has no route.
    Vec wayOf(const Entity& entity) const {
        const Cell own = m_ground.walkableNear(middleOf(entity));
        const std::optional<Cell> next = m_context.world.routes->stepFrom(own);
        const Entity* player = next == own ? nearestPlayer(entity) : nullptr;
        if (player)
            return middleOf(*player) - middleOf(entity);
        return next ? boxOf(own == cellAt(middleOf(entity)) ? *next : own).centre() - middleOf(entity) : Vec();
    }

    TickContext& m_context;
    const Ground& m_ground;
    std::vector<Entity*> m_players;
    std::vector<BroadPhase<int>::Entry> m_ice;
};

} // namespace

void moveCreeps(TickContext& context, const Ground& ground) {
    std::vector<Entity*> creeps, players;
    for (Entity& entity : context.world.entities) {
        if (entity.has<Creep>() && !entity.markedForRemoval)
            creeps.push_back(&entity);
        else if (entity.has<Pilot>() && !entity.get<Player>().out)
            players.push_back(&entity);
    }
    if (creeps.empty())
        return;
    searchRoutes(context, ground, players);
    Horde(context, ground, std::move(players)).move(creeps);
}

} // namespace fuseyard::topdown
