#include "gamecore/games/platformer/analysis/reach_checks.h"

#include "gamecore/analysis/problem_fixes.h"
#include "gamecore/analysis/spawn_checks.h"
#include "gamecore/games/platformer/analysis/graph_distances.h"
#include "gamecore/games/platformer/analysis/jump_reach.h"
#include "gamecore/games/platformer/analysis/pit_check.h"
#include "gamecore/games/platformer/analysis/timing/timing_check.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/nav/grid_search.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

/// Reports the interactables to which not every character has a route.
class InteractableCheck {
public:
    InteractableCheck(Validator& validator, const JumpReach& reach)
        : m_validator(validator), m_reach(reach), m_search(reach.search()), m_level(m_search.level()),
          m_levelIndex(m_level.content().firstLevel), m_characters(charactersOf(m_level.content())) {}

    /// An entity does not know which object it came from, so they are matched by their place and their prefab.
    void run() {
        std::map<std::tuple<Fixed, Fixed, int>, int> indices;
        const auto keyOf = [](const Entity& entity) {
            return std::tuple(entity.body().x, entity.body().y, entity.prefab);
        };
        for (int index = 0; index < countOf(m_level.interactables()); ++index)
            indices.try_emplace(keyOf(m_level.interactable(index)), index);
        for (const PlacedObject& placed : m_validator.objectsOn(m_levelIndex)) {
            const auto found = indices.find(keyOf(placed.entity));
            if (found != indices.end())
                check(placed, found->second);
        }
    }

private:
    void check(const PlacedObject& placed, int interactable) {
        QStringList ableCharacters;
        for (int character = 0; character < countOf(m_characters); ++character)
            if (m_reach.hasRoute(interactable, character))
                ableCharacters << at(m_characters, character)->label;
        if (ableCharacters.size() == countOf(m_characters))
            return;

        const QString& label = placed.prefab.label;
        Problem problem{.severity = Problem::Warning,
                        .level = m_levelIndex,
                        .place = placed.box(),
                        .fix = moveIntoReachFix(placed)};
        Powers undoneBy;
        if (!ableCharacters.isEmpty()) {
            problem.code = "needs-special";
            problem.message = phrase("%1: a route to it was found only with the special of %2.", label,
                                     ableCharacters.join(phrase(" or ")));
        } else if (m_reach.mayReach(interactable)) {
            problem.code = "undecided";
            problem.message = phrase("%1: no route to it was found, but %2.", label, reasonForDoubt());
        } else {
            problem.code = "unreachable";
            problem.message = phrase("%1 is out of every player's reach.", label);
            if (placed.entity.has<Goal>()) {
                problem.severity = Problem::Error;
                undoneBy = winningPowers;
            }
        }
        m_validator.add(std::move(problem), undoneBy);
    }

    QString reasonForDoubt() const {
        const QStringList& undeclared = m_search.upperBound().undeclaredMechanics();
        if (!undeclared.isEmpty())
            return phrase("the search does not know how \"%1\" can move a player", undeclared.front());
        const ScriptEffects& scripts = m_validator.scripts();
        if (scripts.can(~(Power::Heals | Power::ChangesExits)) || !scripts.openedBlocks.empty())
            return phrase("the map's scripts, which the search does not follow, may get a player there");
        if (m_search.graph().stages().size() > 1)
            return phrase("the search does not try every way to use the keys, switches, crates and abilities");
        const QString means = m_level.platforms().empty()
                                  ? phrase("a perfect jump, a knock-back or a respawn may get a player there")
                                  : phrase("a moving platform, a perfect jump or a knock-back may get a player there");
        return m_search.ranOutOfBudget() ? phrase("the search stopped at its limit, and %1", means) : means;
    }

    /// A pick-up may go anywhere that every character can get to. Anything else needs a floor, with room above it.
    bool isGoodPlaceFor(const PlacedObject& placed, Cell cell) const {
        if (placed.entity.hasAny<Item, Key, PowerUp>())
            return m_reach.shadeOf(cell) == Reach::Shade::Reached;
        const JumpGraph& graph = m_search.graph();
        return graph.hasStood(cell, JumpGraph::anyCharacter) && graph.witnessOf(cell - Cell{0, 1}) &&
               m_search.upperBound().surfaces().at(cell).hasFloor;
    }

    Problem::Fix moveIntoReachFix(const PlacedObject& placed) {
        // A search may visit every cell, and no more problems of one code than this are listed.
        constexpr int maxSearches = 100;
        ++m_searches;
        if (m_searches > maxSearches)
            return {};
        const Box box = placed.box();
        const auto isGoodPlace = [&](Cell cell) { return isGoodPlaceFor(placed, cell); };
        const auto cell = nearestCell(m_level.size(), cellAt(box.centre()), isGoodPlace);
        if (!cell)
            return {};
        const Vec offset{boxOf(*cell).centre().x - box.centre().x, boxOf(*cell).bottom() - box.bottom()};
        return moveObjectFix(phrase("Move it into reach"), m_validator.map(), m_levelIndex, placed.object, offset);
    }

    Validator& m_validator;
    const JumpReach& m_reach;
    const ReachSearch& m_search;
    const SearchLevel& m_level;
    int m_levelIndex;
    std::vector<const Prefab*> m_characters;
    int m_searches = 0;
};

/// Returns the ticks to each item that can be reached from the node that `distances` were measured from.
std::vector<Tick> ticksToEachItem(const ReachSearch& search, const GraphDistances& distances) {
    std::vector<Tick> ticks(search.level().interactables().size(), GraphDistances::never);
    for (const JumpGraph::Edge& touch : search.graph().touches())
        if (search.level().interactable(touch.to).has<Item>())
            at(ticks, touch.to) = std::min(at(ticks, touch.to), distances.from(touch.from).ticks + touch.ticks);
    std::erase(ticks, GraphDistances::never);
    return ticks;
}

void checkSpawnFairness(Validator& validator, const ReachSearch& search) {
    constexpr std::size_t maxEdgeVisits = 20'000'000;
    const JumpGraph& graph = search.graph();
    if (search.starts().size() < 2 || search.starts().size() * graph.edges().size() > maxEdgeVisits)
        return;
    // The distance to a spawn point along reversed edges is the distance from it along the real ones.
    IncomingEdges reversed;
    reversed.byNode.resize(graph.nodes().size());
    for (const JumpGraph::Edge& edge : graph.edges())
        at(reversed.byNode, edge.from).push_back({.from = edge.to, .to = edge.from, .ticks = edge.ticks});

    std::vector<Box> spawns;
    std::vector<Tick> meanTicks;
    for (const HeroState& start : search.starts()) {
        const int node = graph.find(keyOf(search.level(), start));
        GraphDistances distances;
        distances.measure(reversed, std::array{GraphDistances::targetAt(node)});
        spawns.push_back(start.box());
        meanTicks.push_back(meanTicksToNearestItems(ticksToEachItem(search, distances)));
    }
    checkFairness(validator, search.level().content().firstLevel, spawns, meanTicks);
}

void checkLevel(Validator& validator, const LevelTour& tour, int level, const Progress& progress) {
    std::vector<std::shared_ptr<const LevelVisit>> visits = tour.visitsOf(level);
    if (visits.empty()) {
        validator.add(
            {.severity = Problem::Warning,
             .code = "undecided",
             .message = phrase("A level of over %1 cells is not searched for what is in reach.", SearchLevel::maxCells),
             .level = level});
        return;
    }
    const auto reach = std::make_shared<JumpReach>(std::move(visits));
    InteractableCheck(validator, *reach).run();
    checkPits(validator, *reach, progress);
    if (!modeOf(validator.content()).usesGoals())
        checkSpawnFairness(validator, reach->search());
    reach->setTimedRoute(checkTiming(validator, tour, level, progress));
    validator.setReach(level, reach);
}

void checkEnding(Validator& validator, const Progress& progress) {
    const Content& content = validator.content();
    if (mayEndAdventure(content, progress))
        validator.add({.severity = Problem::Warning,
                       .code = "undecided",
                       .message = phrase("No route through the whole adventure was found, but there may be one."),
                       .level = content.firstLevel});
    else
        validator.add({.severity = Problem::Error,
                       .code = "no-ending",
                       .message = phrase("The adventure cannot be ended: players can reach no goal that wins it."),
                       .level = content.firstLevel},
                      endingPowers);
}

} // namespace

void checkReach(Validator& validator, const std::vector<bool>& hasStart, const Progress& progress) {
    const Content& content = validator.content();
    LevelTour tour(withFirstLevel(content, content.firstLevel), everyCharacter(content), progress);
    const bool begins = at(hasStart, content.firstLevel);
    if (begins)
        tour.begin();
    const bool wins = !tour.visits().empty() && tour.stepsToWin().front() != LevelTour::noWin;
    for (int level = 0; level < countOf(hasStart); ++level)
        if (at(hasStart, level))
            tour.assumeArrival(level);
    for (int level = 0; level < countOf(hasStart); ++level)
        if (at(hasStart, level))
            checkLevel(validator, tour, level, progress.step(1, 1));
    if (begins && !wins && modeOf(content).spansLevels())
        checkEnding(validator, progress.step(1, 1));
}

} // namespace fuseyard::platformer
