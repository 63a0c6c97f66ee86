#include "gamecore/base/indexing.h"
#include "gamecore/games/topdown/analysis/topdown_analysis.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/orders.h"
#include "gamecore/games/topdown/rules/pilots.h"
#include "gamecore/games/topdown/rules/skills.h"
#include "gamecore/games/topdown/settings.h"

namespace fuseyard::topdown {
namespace {

struct Knack {
    Tick thinkingTicks;
    int wobble;   ///< Degrees to either side.
    bool leads;   ///< Aims where its target will be.
    bool usesAll; ///< Also dodges missiles.
};

constexpr std::array knacks{Knack{24, 16, false, false}, Knack{12, 7, false, true}, Knack{6, 2, true, true}};
constexpr Fixed sightRange = tileLength * 11;

Actions actionsTowards(int degrees) {
    const Vec way = headingOf(degrees, 1_u);
    const auto along = [](Fixed share, Action less, Action more) {
        return share.abs() < 0.38_u ? Actions::None : only(share < 0_u ? less : more);
    };
    return along(way.x, Action::Left, Action::Right) | along(way.y, Action::Up, Action::Down);
}

/// How deep a place lies in the paths of other players' missiles.
Fixed exposureOf(const World& world, const Entity& self, Vec place) {
    constexpr Fixed clearance = 36_u;
    Fixed exposure;
    for (const Entity& shot : world.entities) {
        if (!shot.has<Projectile>() || shot.get<Projectile>().owner == self.get<Player>().id)
            continue;
        const Vec way = place - middleOf(shot);
        const Vec passing = scaledTo({shot.body().vx, shot.body().vy}, lengthOf(way));
        exposure += std::max(0_u, clearance - lengthOf(passing - way));
    }
    return exposure;
}

/// Fights what it sees, keeping its distance, and otherwise walks to the nearest foe or repair kit.
class PilotBot final : public Bot {
public:
    PilotBot(const Content& content, Strength strength, std::uint32_t seed)
        : m_content(content), m_knack(knacks[static_cast<std::size_t>(strength)]), m_random{seed} {}

    Actions next(const World& world, const Entity& self) override {
        const Ground ground(m_content, world);
        if (world.tick >= m_thinksAt || (m_foe != 0 && !world.find(m_foe)))
            think(world, ground, self);
        const Entity* foe = world.find(m_foe);
        const std::optional<int> way = foe && !m_seeksKit ? std::optional(m_evasion) : wayOnward(world, ground, self);
        Actions held = way && *way >= 0 ? actionsTowards(*way) : Actions::None;
        m_aim = foe ? aimAt(self, *foe) : way.value_or(m_aim);
        if (foe)
            held = held | only(Action::Shoot);
        if (foe && m_knack.usesAll && m_blastIsSafe)
            held = held | only(Action::Special);
        return held;
    }

    void complete(PlayerInput& input) override {
        input.aim = m_aim;
        if (const auto order = std::exchange(m_order, std::nullopt))
            input.commands.emplace_back(*order);
    }

private:
    bool isFoe(const Entity& self, const Entity& other) const {
        return other.has<Creep>() ||
               (isArena(m_content) && other.getOrDefault<Pilot>().health > 0 && other.id != self.id);
    }

    int aimAt(const Entity& self, const Entity& foe) const {
        const Fixed pace = perTick(
            m_content.archetype(QLatin1String(isArena(m_content) ? "rocket" : "bullet")).get<Projectile>().speed);
        // A pilot turns long before a missile arrives.
        const int foreseen = foe.has<Pilot>() ? 6 : 40;
        const int ticks =
            m_knack.leads ? std::min(foreseen, lengthOf(middleOf(foe) - middleOf(self)).raw() / pace.raw()) : 0;
        return (angleOf(middleOf(foe) + Vec{foe.body().vx * ticks, foe.body().vy * ticks} - middleOf(self)) + m_slip +
                fullTurn) %
               fullTurn;
    }

    void think(const World& world, const Ground& ground, const Entity& self) {
        constexpr std::size_t mostWeighed = 8;
        m_thinksAt = world.tick + m_knack.thinkingTicks;
        m_slip = m_random.below(2 * m_knack.wobble + 1) - m_knack.wobble;
        std::vector<std::pair<Fixed, const Entity*>> near;
        for (const Entity& other : world.entities)
            if (const Fixed distance = isFoe(self, other) ? lengthOf(middleOf(other) - middleOf(self)) : sightRange;
                distance < sightRange)
                near.emplace_back(distance, &other);
        std::ranges::stable_sort(near, {}, &std::pair<Fixed, const Entity*>::first);
        near.resize(std::min(near.size(), mostWeighed));
        const auto seen = std::ranges::find_if(
            near, [&](const auto& each) { return ground.isClear(middleOf(self), middleOf(*each.second)); });
        m_foe = seen != near.end() ? seen->second->id : 0;
        m_seeksKit = m_knack.usesAll && self.get<Pilot>().health * 5 < settingsOf(m_content).health * 2 &&
                     std::ranges::any_of(world.entities, &Entity::has<Kit>);
        if (seen != near.end()) {
            m_evasion = bestEvasion(world, ground, self, near);
            m_blastIsSafe = isSafeToBlast(world, ground, self, *seen->second);
        }
        if (m_knack.usesAll && !isArena(m_content))
            chooseOrder(world, self);
    }

    /// Degrees; -1 to stand.
    int bestEvasion(const World& world, const Ground& ground, const Entity& self,
                    std::span<const std::pair<Fixed, const Entity*>> near) {
        constexpr Fixed stride = 56_u;
        constexpr Fixed comfortable = tileLength * 6;
        int best = -1;
        Fixed leastCost = 100'000_u;
        for (int degrees = -45; degrees < fullTurn; degrees += 45) {
            Body body = self.body();
            for (int part = 0; part < 4 && degrees >= 0; ++part)
                walk(ground.terrain(), body, headingOf(degrees, stride / 4));
            const bool isThrownAt = !near.front().second->has<Creep>() || near.front().second->get<Creep>().throws;
            Fixed cost = Fixed::units(m_random.below(12)) - (degrees == m_evasion ? 12_u : 0_u);
            cost += (stride - lengthOf(body.box().centre() - middleOf(self))) * (isThrownAt || degrees >= 0 ? 1 : 0);
            cost += std::max(0_u, lengthOf(middleOf(*near.front().second) - body.box().centre()) - comfortable) / 2;
            for (const auto& [distance, foe] : near)
                cost += std::max(0_u, comfortable - lengthOf(middleOf(*foe) - body.box().centre()));
            if (m_knack.usesAll && isArena(m_content))
                cost += exposureOf(world, self, body.box().centre()) * 3;
            if (cost < leastCost) {
                leastCost = cost;
                best = std::max(-1, degrees);
            }
        }
        return best;
    }

    bool isSafeToBlast(const World& world, const Ground& ground, const Entity& self, const Entity& foe) const {
        const Fixed danger = settingsOf(m_content).blastRadius * unitsPerTile + tileLength * 2;
        return ground.isClear(middleOf(self), middleOf(self) + headingOf(aimAt(self, foe), danger)) &&
               std::ranges::none_of(world.entities, [&](const Entity& other) {
                   return other.getOrDefault<Pilot>().health > 0 && lengthOf(middleOf(other) - middleOf(foe)) < danger;
               });
    }

    void chooseOrder(const World& world, const Entity& self) {
        const QString raising = QString("raise-") + at(skillNames, m_random.below(countOf(skillNames)));
        const char* trap = m_random.below(3) == 0 ? "ice" : "needle";
        for (const OrderCommand& order : {OrderCommand{raising}, OrderCommand{trap, cellAt(middleOf(self))}})
            if ((m_foe != 0 || order.name == raising) && objectionTo(m_content, world, self, order).isEmpty())
                m_order = order;
    }

    std::optional<int> wayOnward(const World& world, const Ground& ground, const Entity& self) {
        constexpr int cellsPerTick = 400;
        constexpr Tick ticksPerSearch = 45;
        const Cell own = ground.walkableNear(middleOf(self));
        if (m_field.size() != ground.size() || (m_field.finished() && world.tick >= m_searchesAt)) {
            std::vector<Cell> goals;
            for (const Entity& other : world.entities)
                if (m_seeksKit ? other.has<Kit>() : isFoe(self, other))
                    goals.push_back(ground.walkableNear(middleOf(other)));
            m_field.restart(ground.size(), goals);
            m_searchesAt = world.tick + ticksPerSearch;
        }
        m_field.advance(cellsPerTick, [&](Cell cell) { return ground.isWalkable(cell); });
        const std::optional<Cell> next = m_field.stepFrom(own);
        if (!next || *next == own)
            return std::nullopt;
        // Eight directions can leave it against a corner, from where the middle of its own cell is always free.
        const bool isStuck = self.body().vx == 0_u && self.body().vy == 0_u && m_random.below(2) == 0;
        const Vec way = boxOf(*next).centre() - middleOf(self);
        return angleOf(isStuck ? Vec{1_u * way.x.sign(), 1_u * way.y.sign()} : way);
    }

    const Content& m_content;
    Knack m_knack;
    Random m_random;
    FlowField m_field;
    Tick m_thinksAt = 0;
    Tick m_searchesAt = 0;
    EntityId m_foe = 0;
    int m_aim = 0;
    int m_slip = 0;
    int m_evasion = -1;
    bool m_seeksKit = false;
    bool m_blastIsSafe = false;
    std::optional<OrderCommand> m_order;
};

class PilotNavigation final : public BotNavigation {
public:
    explicit PilotNavigation(ContentPtr content) : m_content(std::move(content)) {}

    std::unique_ptr<Bot> makeBot(Strength strength, std::uint32_t seed) const override {
        return std::make_unique<PilotBot>(*m_content, strength, seed);
    }

private:
    ContentPtr m_content;
};

} // namespace

BotNavigationPtr Analysis::navigation(const ContentPtr& content) const {
    return std::make_shared<const PilotNavigation>(content);
}

} // namespace fuseyard::topdown
