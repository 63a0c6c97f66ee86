#include "gamecore/games/platformer/analysis/level_tour.h"

#include "gamecore/analysis/route.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/rules/abilities.h"
#include "gamecore/games/platformer/rules/adventure_state.h"
#include "gamecore/games/platformer/rules/mechanisms.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/games/platformer/rules/passages.h"
#include "gamecore/rules/game.h"

#include <ranges>

namespace fuseyard::platformer {
namespace {

int gatesOpenElsewhere(const World& world) {
    return static_cast<int>(std::ranges::count_if(world.entities, [&](const Entity& entity) {
        return entity.has<Gate>() && entity.get<Gate>().open && entity.body().level != world.match.level;
    }));
}

/// A route counts for every character, so it must not need an ability that only some are born with.
void keepCommonAbilities(const Content& content, Hero& hero) {
    for (const Archetype& archetype : *content.catalogue) {
        if (const auto* other = archetype.entity.tryGet<Hero>()) {
            hero.hasDoubleJump = hero.hasDoubleJump && other->hasDoubleJump;
            hero.hasWallJump = hero.hasWallJump && other->hasWallJump;
        }
    }
}

void openGate(TickContext& context, TextKey link, int level) {
    setLinkedGate(context, link, level, true);
    Entity* gate = link != 0 ? context.world.findLinked(link, level) : nullptr;
    if (gate && gate->has<Gate>())
        initMechanism(*gate);
}

/// Gives the player of a new world the keys and the abilities of other levels, and opens the gates that they work.
void grantEarlierFinds(const Content& content, const MapLinks& links, World& world) {
    TickContext context(content, world);
    const int level = world.match.level;
    for (Entity& entity : world.entities) {
        if (entity.body().level == level || !links.leadsTo(entity.body().level, level))
            continue;
        if (entity.has<Key>())
            entity.get<Key>().state = KeyState::Carried;
        if (entity.has<PowerUp>())
            grantAbility(world.findPlayer(1)->get<Hero>(), entity.get<PowerUp>().ability);
        for (const TextKey link : {entity.getOrDefault<Switch>().gate, entity.getOrDefault<Plate>().gate})
            if (const Entity* gate = links.targetOf(link, entity.body().level); gate && gate->body().level == level)
                openGate(context, link, level);
    }
}

/// Returns the visit of a player who comes to the level in which `content` begins by every way, and has all that
/// earlier levels offer. `world` is a new one.
LevelVisit assumedVisit(const Content& content, const MapLinks& links, World world) {
    grantEarlierFinds(content, links, world);
    std::vector<Box> places = links.arrivalsOn(content.firstLevel);
    for (const Entity& spawn : content.spawns)
        if (spawn.body().level == content.firstLevel && !places.empty())
            places.push_back(spawn.body().box());
    return {std::move(world), {.places = places}};
}

} // namespace

void LevelVisit::ensureSearch(const Content& content, const Progress& progress) {
    if (!search)
        search = std::make_shared<const ReachSearch>(withFirstLevel(content, level()), start, options, progress);
}

std::shared_ptr<const ReachSearch> searchLevelAlone(const ContentPtr& content, const Progress& progress) {
    World world = withoutEnemies(*content, soloWorld(*content, 1));
    keepCommonAbilities(*content, world.findPlayer(1)->get<Hero>());
    const LevelVisit visit = assumedVisit(*content, MapLinks(*content), std::move(world));
    return std::make_shared<const ReachSearch>(content, visit.start, visit.options, progress);
}

LevelTour::LevelTour(ContentPtr content, std::vector<int> characters, Progress progress)
    : m_content(std::move(content)), m_links(*m_content), m_characters(std::move(characters)),
      m_progress(std::move(progress)) {
    if (modeOf(*m_content).spansLevels()) {
        m_withoutScripts = *m_content;
        m_withoutScripts.scripts.reset();
    }
}

bool LevelTour::isSearchable(int level) const {
    return at(m_content->map.levels, level).size.area() <= SearchLevel::maxCells;
}

World LevelTour::firstWorld(const Content& content) const {
    World world = withoutEnemies(content, soloWorld(content, 1, characterName(content, playedCharacter())));
    if (m_characters.size() > 1)
        keepCommonAbilities(content, world.findPlayer(1)->get<Hero>());
    return world;
}

void LevelTour::begin(bool stopsAtAWin) {
    if (isSearchable(m_content->firstLevel))
        addVisit(firstWorld(*m_content), {});
    visitArrivals(stopsAtAWin);
}

void LevelTour::assumeArrival(int level) {
    if (!visitsOf(level).empty() || !isSearchable(level))
        return;
    const ContentPtr content = withFirstLevel(*m_content, level);
    LevelVisit visit = assumedVisit(*content, m_links, firstWorld(*content));
    addVisit(std::move(visit.start), visit.options.places);
    visitArrivals(false);
}

void LevelTour::addVisit(World world, const std::vector<Box>& places) {
    const int levels = countOf(m_content->map.levels);
    auto visit = std::make_shared<LevelVisit>(
        LevelVisit{std::move(world), {.places = places, .characters = m_characters, .isGreedy = m_isGreedy}});
    visit->ensureSearch(*m_content, m_progress.step(std::min(countOf(m_visits), levels - 1), levels));
    m_visits.push_back(visit);
    if (modeOf(*m_content).spansLevels())
        followExits(countOf(m_visits) - 1);
    keepWithinLimit(visit->level());
}

void LevelTour::restoreSearches(int level) {
    for (const auto& visit : m_visits)
        if (visit->level() == level)
            visit->ensureSearch(*m_content, m_progress.step(1, 1));
    keepWithinLimit(level);
}

void LevelTour::putAwaySearches(int level) {
    for (const auto& visit : m_visits)
        if (visit->level() == level)
            visit->search.reset();
}

void LevelTour::keepWithinLimit(int levelInUse) {
    // The grids of a search take about as much memory for sixteen cells as a node does.
    constexpr std::size_t cellsOfANode = 16;
    std::size_t nodes = 0;
    for (const auto& visit : std::views::reverse(m_visits)) {
        if (visit->search)
            nodes += visit->search->graph().nodes().size() + visit->search->level().size().area() / cellsOfANode;
        if (nodes > m_mostNodes && visit->level() != levelInUse)
            visit->search.reset();
    }
}

void LevelTour::followExits(int visit) {
    LevelVisit& from = *at(m_visits, visit);
    const SearchLevel& level = from.search->level();
    const JumpGraph& graph = from.search->graph();
    for (int index = 0; index < countOf(level.interactables()); ++index) {
        JumpGraph::Witness witness =
            level.isExit(index) ? graph.witnessOf(index, playedCharacter()) : JumpGraph::Witness();
        if (!witness)
            continue;
        if (const JumpGraph::Witness richer =
                graph.witnessOf(index, playedCharacter(), graph.worthAt(witness.node) + 1))
            witness = richer;
        const Entity& exit = level.interactable(index);
        const bool wins = exit.has<Goal>() && !levelAfter(*m_content, exit);
        from.exits.push_back({.objective = {exit.id, graph.worthAt(witness.node)}, .wins = wins});
        m_hasWon |= wins;
        if (!wins)
            m_arrivals.push_back({visit, countOf(from.exits) - 1, replay(from, witness)});
    }
}

World LevelTour::replay(const LevelVisit& visit, const JumpGraph::Witness& witness) const {
    const JumpGraph::Path path = visit.search->graph().pathOf(witness);
    World world = visit.start;
    *world.findPlayer(1) = at(visit.search->starts(), path.start).hero;
    for (const MoveSimulator::Frame& frame : path.frames)
        stepSolo(m_withoutScripts, world, frame.held);
    while (isChangingLevel(world))
        stepSolo(m_withoutScripts, world, Actions::None);
    // The platforms of a level are in their places only after its first tick.
    stepSolo(m_withoutScripts, world, Actions::None);
    return world;
}

int LevelTour::findLikeVisit(const World& world) {
    restoreSearches(world.match.level);
    for (int index = 0; index < countOf(m_visits); ++index) {
        const LevelVisit& visit = *at(m_visits, index);
        if (visit.level() != world.match.level || gatesOpenElsewhere(visit.start) < gatesOpenElsewhere(world))
            continue;
        const SearchLevel& level = visit.search->level();
        const JumpGraph& graph = visit.search->graph();
        const int node = graph.find(keyOf(level, {*world.findPlayer(1), world.tick, level.stateIn(world)}));
        if (node >= 0 && at(graph.nodes(), node).expanded)
            return index;
    }
    return -1;
}

void LevelTour::visitArrivals(bool stopsAtAWin) {
    constexpr int visitsForEachLevel = 4;
    const auto promiseOf = [this](const Arrival& arrival) {
        const LevelVisit::Exit& exit = at(at(m_visits, arrival.visit)->exits, arrival.exit);
        return std::tuple(visitsOf(arrival.world.match.level).empty(), exit.objective.worth, arrival.visit);
    };
    while (!m_arrivals.empty() && !(stopsAtAWin && m_hasWon)) {
        const auto best = std::ranges::max_element(m_arrivals, {}, promiseOf);
        Arrival arrival = std::move(*best);
        m_arrivals.erase(best);
        LevelVisit::Exit& exit = at(at(m_visits, arrival.visit)->exits, arrival.exit);
        exit.next = findLikeVisit(arrival.world);
        const bool hasRoom = countOf(m_visits) < visitsForEachLevel * countOf(m_content->map.levels);
        if (exit.next >= 0 || !hasRoom || !isSearchable(arrival.world.match.level))
            continue;
        exit.next = countOf(m_visits);
        exit.isExact = true;
        std::vector<Box> places;
        if (findAdventure(arrival.world)->entrance != 0)
            places.push_back(arrival.world.findPlayer(1)->body().box());
        addVisit(std::move(arrival.world), places);
    }
}

std::vector<std::shared_ptr<const LevelVisit>> LevelTour::visitsOf(int level) const {
    std::vector<std::shared_ptr<const LevelVisit>> found;
    std::ranges::copy_if(m_visits, std::back_inserter(found),
                         [level](const auto& each) { return each->level() == level; });
    return found;
}

namespace {

/// A visit that is only like the real arrival may promise too much, so the way through it counts as longer.
int stepsThrough(const LevelVisit::Exit& exit, std::span<const int> stepsToWin) {
    constexpr int stepsOfAGuess = 100;
    if (exit.wins)
        return 1;
    if (exit.next < 0)
        return LevelTour::noWin;
    return std::min(at(stepsToWin, exit.next) + (exit.isExact ? 1 : stepsOfAGuess), LevelTour::noWin);
}

} // namespace

std::vector<int> LevelTour::stepsToWin() const {
    std::vector<int> steps(m_visits.size(), noWin);
    for (bool changed = true; changed;) {
        changed = false;
        for (int visit = countOf(m_visits) - 1; visit >= 0; --visit) {
            const LevelVisit::Exit* exit = bestExit(visit, steps);
            const int best = exit ? stepsThrough(*exit, steps) : noWin;
            changed |= std::exchange(at(steps, visit), best) != best;
        }
    }
    return steps;
}

const LevelVisit::Exit* LevelTour::bestExit(int visit, std::span<const int> stepsToWin) const {
    const std::vector<LevelVisit::Exit>& exits = at(m_visits, visit)->exits;
    const auto rank = [&](const LevelVisit::Exit& exit) {
        return std::pair(stepsThrough(exit, stepsToWin), -exit.next);
    };
    return exits.empty() ? nullptr : &*std::ranges::min_element(exits, {}, rank);
}

QString characterName(const Content& content, int character) {
    const std::vector<const Prefab*> characters = charactersOf(content);
    return at(characters, character)->name;
}

bool isChangingLevel(const World& world) {
    const Adventure* adventure = findAdventure(world);
    return adventure && world.match.status == Status::Playing && (adventure->exit != 0 || world.match.countdown > 0);
}

World withoutEnemies(const Content& content, World world) {
    TickContext context(content, world);
    context.forEach<Boss>(
        [&](const Entity& entity, const Boss& boss) { openGate(context, boss.gate, entity.body().level); });
    std::erase_if(world.entities, [](const Entity& entity) { return entity.hasAny<Enemy, EnemyShot>(); });
    return world;
}

} // namespace fuseyard::platformer
