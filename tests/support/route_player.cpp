#include "tests/support/route_player.h"

#include "gamecore/games/platformer/adventure_components.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/cell_distances.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/rules/step.h"

#include <QHashFunctions>

#include <deque>
#include <map>
#include <unordered_set>

namespace fuseyard::test {
namespace {

constexpr Tick ticksPerMove = 8;

Events stepHolding(const Content& content, World& world, Actions held) {
    return step(content, world, std::array{PlayerInput{1, held}});
}

/// Leaves out what cannot change the hero's way on this level, because the search copies many worlds.
World essentialsOf(World world) {
    std::erase_if(world.entities, [&](const Entity& entity) {
        if (entity.hasAny<Player, platformer::Adventure, platformer::Key, platformer::Door>())
            return false;
        return entity.body().level != world.match.level ||
               entity.hasAny<platformer::Item, platformer::Sign, platformer::Secret, platformer::Checkpoint>();
    });
    return world;
}

/// A best-first search from a world past the waypoints, up to the first that the hero enters.
class RouteSearch {
public:
    RouteSearch(const Content& content, const World& start, std::span<const Waypoint> route, Actions alwaysHeld)
        : m_content(content), m_route(route), m_alwaysHeld(alwaysHeld) {
        const Terrain terrain = platformer::terrainOf(content, start);
        for (const Waypoint& waypoint : route)
            m_distances.emplace_back(terrain, std::vector{waypoint.cell}, 1 << 15);
        add({.world = essentialsOf(start), .passedAt = start.tick});
    }

    /// Returns what is held in each move.
    Result<std::vector<Actions>> run() {
        constexpr int mostTriesForAWaypoint = 12'000;
        std::size_t furthest = 0;
        for (int tries = 0; tries < mostTriesForAWaypoint && !m_open.empty(); ++tries) {
            Node& node = *m_open.extract(m_open.begin()).mapped();
            if (node.passed == m_route.size())
                return movesTo(node);
            if (node.passed > furthest) {
                furthest = node.passed;
                tries = 0;
            }
            expand(node);
        }
        const Cell cell = m_route[furthest].cell;
        return failure(QString("found no way to the waypoint %1 %2").arg(cell.x).arg(cell.y));
    }

private:
    struct Node {
        World world;
        std::size_t passed = 0; ///< How many waypoints lie behind it.
        Tick passedAt = 0;
        const Node* parent = nullptr;
        Actions held = Actions::None;
    };

    static std::vector<Actions> movesTo(const Node& last) {
        std::vector<Actions> moves;
        for (const Node* node = &last; node->parent != nullptr; node = node->parent)
            moves.push_back(node->held);
        std::ranges::reverse(moves);
        return moves;
    }

    void expand(Node& node) {
        for (const Actions side : {only(Action::Right), only(Action::Left), Actions::None})
            for (const Actions rise : {Actions::None, only(Action::Jump)})
                tryMove(node, side | rise);
        tryMove(node, only(Action::Up));
        tryMove(node, only(Action::Down));
        if (node.world.findPlayer(1)->get<platformer::Hero>().swimming)
            for (const Action side : {Action::Right, Action::Left})
                tryMove(node, only(side) | only(Action::Down));
        node.world = {};
    }

    void tryMove(const Node& from, Actions move) {
        Node node{from.world, from.passed, from.passedAt, &from, move | m_alwaysHeld};
        for (Tick tick = 0; tick < ticksPerMove && node.passed < m_route.size(); ++tick) {
            const Events events = stepHolding(m_content, node.world, node.held);
            const auto& health = node.world.findPlayer(1)->get<Health>();
            const bool hasEntered = std::ranges::any_of(events, [](const Event& event) {
                return event.kind == EventKind::Door || event.kind == EventKind::Teleport ||
                       event.kind == EventKind::Goal;
            });
            const Waypoint& next = m_route[node.passed];
            if (health.current < health.full || (hasEntered && next.kind != Waypoint::Enter))
                return;
            if (hasEntered || hasReached(node.world, next)) {
                ++node.passed;
                node.passedAt = node.world.tick;
            }
        }
        add(std::move(node));
    }

    template <typename Component>
    static const Entity& nearestTo(const World& world, Cell cell) {
        const auto distance = [&](const Entity& entity) {
            return entity.has<Component>() ? manhattan(cellAt(entity.body().box().centre()), cell) : INT_MAX;
        };
        return *std::ranges::min_element(world.entities, {}, distance);
    }

    static bool hasReached(const World& world, const Waypoint& waypoint) {
        const Entity& hero = *world.findPlayer(1);
        const auto& state = hero.get<platformer::Hero>();
        const bool touches = hero.body().box().overlaps(grown(boxOf(waypoint.cell), -4_u));
        switch (waypoint.kind) {
        case Waypoint::Stand:
            return touches && (hero.body().grounded || state.climbing || state.swimming);
        case Waypoint::Touch:
            return touches;
        case Waypoint::Push:
            return cellAt(nearestTo<platformer::Crate>(world, waypoint.cell).body().box().centre()) == waypoint.cell;
        case Waypoint::Fight:
            return nearestTo<platformer::Boss>(world, waypoint.cell).get<Health>().current == 0;
        case Waypoint::Enter:
            break;
        }
        return false;
    }

    /// Estimates the work that is left until the next waypoint, in units.
    double workLeft(const Node& node) const {
        const Waypoint& next = m_route[node.passed];
        const auto between = [](Vec a, Vec b) { return ((a.x - b.x).abs() + (a.y - b.y).abs()).toDouble(); };
        const Vec hero = node.world.findPlayer(1)->body().box().centre();
        const Vec target = boxOf(next.cell).centre();
        if (next.kind == Waypoint::Fight)
            return 4.0 * nearestTo<platformer::Boss>(node.world, next.cell).get<Health>().current;
        if (next.kind == Waypoint::Push) {
            const Vec crate = nearestTo<platformer::Crate>(node.world, next.cell).body().box().centre();
            return 4 * between(crate, target) + between(hero, crate) / 2;
        }
        return 24.0 * m_distances[node.passed].stepsFrom(hero) + between(hero, target) / 4;
    }

    /// Worlds that are much alike have the same key, and only the first of them is searched.
    static std::size_t keyOf(const Node& node) {
        const Entity& hero = *node.world.findPlayer(1);
        const Body& body = hero.body();
        const auto& state = hero.get<platformer::Hero>();
        const auto coarse = [](Fixed value, int step) { return qRound(value.toDouble() / step); };
        std::size_t key = qHashMulti(node.passed, coarse(body.x, 16), coarse(body.y, 16), coarse(body.vx, 4),
                                     coarse(body.vy, 4), body.grounded, state.climbing, state.usedAirJump,
                                     has(node.held, Action::Jump), static_cast<int>(body.facing));
        if (body.grounded || state.swimming || state.climbing)
            key = qHashMulti(key, node.world.tick / ticksPerMove);
        else
            key = qHashMulti(key, node.world.tick / (4 * ticksPerMove));
        return key;
    }

    void add(Node node) {
        constexpr double unitsPerTick = 0.8;
        constexpr double bonusPerWaypoint = 1500;
        const bool isDone = node.passed == m_route.size();
        if (!isDone && !m_seen.insert(keyOf(node)).second)
            return;
        const double cost = isDone ? -1e9 : workLeft(node) + unitsPerTick * (node.world.tick - node.passedAt);
        const double rank = cost - bonusPerWaypoint * static_cast<double>(node.passed);
        m_open.emplace(rank, &m_nodes.emplace_back(std::move(node)));
    }

    const Content& m_content;
    std::span<const Waypoint> m_route;
    Actions m_alwaysHeld;
    std::deque<platformer::CellDistances> m_distances; ///< To each waypoint.
    std::deque<Node> m_nodes;
    std::multimap<double, Node*> m_open;
    std::unordered_set<std::size_t> m_seen;
};

} // namespace

Result<std::vector<Waypoint>> parseRoute(const QByteArray& text) {
    const QStringList kinds{"stand", "touch", "enter", "push", "fight"};
    std::vector<Waypoint> route;
    for (const QString& line : QString::fromUtf8(text).split(u'\n')) {
        const QStringList words = line.section(u'#', 0, 0).split(u' ', Qt::SkipEmptyParts);
        if (words.isEmpty())
            continue;
        if (words.size() != 3 || !kinds.contains(words[0]))
            return failure(QString("\"%1\" is not a waypoint").arg(line));
        route.push_back({static_cast<Waypoint::Kind>(kinds.indexOf(words[0])), {words[1].toInt(), words[2].toInt()}});
    }
    return route;
}

Result<InputScript> playRoute(const Content& content, World& world, std::span<const Waypoint> route,
                              Actions alwaysHeld) {
    InputScript script;
    const auto play = [&](Actions held) {
        if (script.empty() || script.back().held != held)
            script.push_back({.held = held});
        ++script.back().ticks;
        stepHolding(content, world, held);
    };
    const auto isBetweenLevels = [&] {
        const bool waits = world.match.countdown > 0 || world.findPlayer(1)->get<Player>().out;
        return waits && world.match.status == Status::Playing;
    };
    while (!route.empty()) {
        const auto entered = std::ranges::find(route, Waypoint::Enter, &Waypoint::kind);
        const std::size_t count = std::min(static_cast<std::size_t>(entered - route.begin()) + 1, route.size());
        const auto moves = RouteSearch(content, world, route.first(count), alwaysHeld).run();
        if (!moves)
            return failure(QString("on level %1, %2").arg(world.match.level).arg(moves.error().cause));
        for (const Actions held : *moves)
            for (Tick tick = 0; tick < ticksPerMove; ++tick)
                play(held);
        for (Tick tick = 0; tick < 10 * ticksPerSecond && isBetweenLevels(); ++tick)
            play(Actions::None);
        route = route.subspan(count);
    }
    return script;
}

} // namespace fuseyard::test
