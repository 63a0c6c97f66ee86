#include "gamecore/games/platformer/analysis/diagnosis/departure_check.h"

#include "gamecore/games/platformer/analysis/diagnosis/ending.h"
#include "gamecore/games/platformer/analysis/part_names.h"
#include "gamecore/games/platformer/rules/adventure_state.h"
#include "gamecore/rules/game.h"

#include <ranges>

namespace fuseyard::platformer {
namespace {

/// A route to a goal, with what the player has on taking it.
struct Departure {
    Route route;
    World end;
    Inventory inventory;
};

Inventory inventoryIn(const World& world) {
    Inventory inventory;
    for (const Entity& entity : world.entities)
        if (entity.has<Key>() && entity.get<Key>().state == KeyState::Carried)
            ++at(inventory.keys, static_cast<int>(entity.get<Key>().colour));
    for (int ability = 0; ability < countOf(abilityNames); ++ability)
        at(inventory.abilities, ability) = hasAbility(world.findPlayer(1)->get<Hero>(), static_cast<Ability>(ability));
    return inventory;
}

/// Returns the quickest last move to the goal from each stage.
std::map<int, JumpGraph::Witness> lastMovesTo(const JumpGraph& graph, int goal) {
    std::map<int, JumpGraph::Witness> byStage;
    for (const JumpGraph::Edge& touch : graph.touches()) {
        if (touch.to != goal)
            continue;
        const JumpGraph::Witness witness{.node = touch.from,
                                         .move = static_cast<std::int16_t>(touch.move),
                                         .ticks = static_cast<std::int16_t>(touch.ticks)};
        JumpGraph::Witness& kept = byStage.try_emplace(at(graph.nodes(), touch.from).stage, witness).first->second;
        if (witness.ticks < kept.ticks)
            kept = witness;
    }
    return byStage;
}

/// Returns one departure for each inventory with which a route gets to the goal, or none if there is only one stage.
std::vector<Departure> departuresBy(const LevelVisit& visit, int goal) {
    constexpr int mostRoutes = 24;
    const JumpGraph& graph = visit.search->graph();
    const std::map<int, JumpGraph::Witness> lastMoves = lastMovesTo(graph, goal);
    std::vector<Departure> departures;
    if (lastMoves.size() < 2)
        return departures;
    for (const auto& [stage, witness] : lastMoves | std::views::take(mostRoutes)) {
        Route route = routeAlong(visit, graph.pathOf(witness), JumpGraph::anyCharacter);
        World end = route.start;
        for (const InputSpan& span : route.inputs)
            for (Tick tick = 0; tick < span.ticks; ++tick)
                stepSolo(*route.content, end, span.held);
        const Inventory inventory = inventoryIn(end);
        // A script may have thrown the player off the route.
        if (isChangingLevel(end) && std::ranges::count(departures, inventory, &Departure::inventory) == 0)
            departures.push_back({std::move(route), std::move(end), inventory});
    }
    return departures;
}

/// Compares the departures by one goal. The most that any of them has of each thing makes the *best inventory*. A
/// thing is to blame if the adventure is proven lost once the best inventory has only as much of it as some departure.
class DepartureCheck {
public:
    DepartureCheck(Validator& validator, const LevelVisit& visit, int goal, int nextLevel, const Progress& progress)
        : m_validator(validator), m_content(visit.search->level().content()),
          m_goal(visit.search->level().interactable(goal).body().box()), m_rest(withFirstLevel(m_content, nextLevel)),
          m_departures(departuresBy(visit, goal)), m_progress(progress) {
        for (const Departure& departure : m_departures) {
            std::ranges::transform(m_best.keys, departure.inventory.keys, m_best.keys.begin(), std::ranges::max);
            std::ranges::transform(m_best.abilities, departure.inventory.abilities, m_best.abilities.begin(),
                                   std::logical_or());
        }
    }

    void run() {
        if (m_departures.size() < 2)
            return;
        for (int colour = 0; colour < countOf(m_best.keys); ++colour)
            checkKeys(static_cast<Colour>(colour));
        for (int ability = 0; ability < countOf(m_best.abilities); ++ability)
            checkAbility(static_cast<Ability>(ability));
    }

private:
    void checkKeys(Colour colour) {
        const auto keysOf = [colour](const Departure& each) {
            return at(each.inventory.keys, static_cast<int>(colour));
        };
        const auto isLockElsewhere = [&](const Entity& entity) {
            return entity.has<Lock>() && entity.get<Lock>().colour == colour &&
                   entity.body().level != m_content.firstLevel;
        };
        const Departure& poorest = *std::ranges::min_element(m_departures, {}, keysOf);
        const Departure& richest = *std::ranges::max_element(m_departures, {}, keysOf);
        Inventory reduced = m_best;
        at(reduced.keys, static_cast<int>(colour)) = keysOf(poorest);
        if (std::ranges::none_of(m_content.placed, isLockElsewhere) || !isFatal(reduced))
            return;

        const auto isLying = [colour](const Entity& entity) {
            return entity.has<Key>() && entity.get<Key>().colour == colour &&
                   entity.get<Key>().state == KeyState::Lying;
        };
        const auto isOpened = [colour](const Entity& entity) {
            return entity.has<Lock>() && entity.get<Lock>().colour == colour && entity.get<Lock>().open;
        };
        if (const Entity* lock = findDifference(poorest, richest, isOpened))
            report(
                poorest, *lock, lock->body().box(),
                phrase("If a player spends a key on this %1 and takes the goal without another, nobody can finish the "
                       "adventure.",
                       nameOfPart(m_content, *lock)));
        else if (const Entity* key = findDifference(poorest, richest, isLying))
            reportLeftBehind(poorest, *key);
    }

    void checkAbility(Ability ability) {
        const auto lacksIt = [ability](const Departure& each) {
            return !at(each.inventory.abilities, static_cast<int>(ability));
        };
        const auto givesIt = [&](const Entity& entity) {
            return entity.has<PowerUp>() && entity.get<PowerUp>().ability == ability &&
                   entity.body().level == m_content.firstLevel;
        };
        const auto departure = std::ranges::find_if(m_departures, lacksIt);
        const auto powerUp = std::ranges::find_if(m_content.placed, givesIt);
        Inventory reduced = m_best;
        at(reduced.abilities, static_cast<int>(ability)) = false;
        if (departure != m_departures.end() && powerUp != m_content.placed.end() && isFatal(reduced))
            reportLeftBehind(*departure, *powerUp);
    }

    /// If the best inventory does not help either, the goal is to blame, and not what the player lacks.
    bool isFatal(const Inventory& inventory) const {
        return inventory != m_best && cannotEndWith(*m_rest, m_content.firstLevel, inventory, m_progress) &&
               !cannotEndWith(*m_rest, m_content.firstLevel, m_best, m_progress);
    }

    /// Returns an entity of which `holds` is true after the first departure but not after the second, or null.
    static const Entity* findDifference(const Departure& first, const Departure& second,
                                        const std::function<bool(const Entity&)>& holds) {
        for (const Entity& entity : first.end.entities) {
            const Entity* other = second.end.find(entity.id);
            if (holds(entity) && (!other || !holds(*other)))
                return &entity;
        }
        return nullptr;
    }

    void reportLeftBehind(const Departure& departure, const Entity& part) {
        report(departure, part, m_goal,
               phrase("If a player takes this goal without the %1, nobody can finish the adventure.",
                      nameOfPart(m_content, part)));
    }

    void report(const Departure& departure, const Entity& part, const Box& place, const QString& message) {
        m_validator.add({.severity = Problem::Warning,
                         .code = "dead-end",
                         .message = message,
                         .level = m_content.firstLevel,
                         .place = place,
                         .blockers = {blockerOf(m_content, part)},
                         .demonstration = [route = departure.route] { return route; }},
                        endingPowers);
    }

    Validator& m_validator;
    const Content& m_content;
    Box m_goal;
    ContentPtr m_rest; ///< The adventure from the next level on.
    std::vector<Departure> m_departures;
    Inventory m_best;
    const Progress& m_progress;
};

} // namespace

void checkDepartures(Validator& validator, const JumpReach& reach, const Progress& progress) {
    const SearchLevel& level = reach.search().level();
    const Content& content = level.content();
    const MapLinks links(content);
    for (int goal = 0; goal < countOf(level.interactables()); ++goal) {
        const Entity& exit = level.interactable(goal);
        const std::optional<int> next = exit.has<Goal>() ? levelAfter(content, exit) : std::nullopt;
        if (next && !links.leadsTo(*next, content.firstLevel))
            DepartureCheck(validator, reach.firstVisit(), goal, *next, progress).run();
    }
}

} // namespace fuseyard::platformer
