#include "gamecore/games/platformer/analysis/jump_reach.h"

#include "gamecore/games/platformer/analysis/incremental_reach.h"
#include "gamecore/games/platformer/analysis/unlock_order.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

Vec feetPoint(const Box& box) {
    return {box.centre().x, box.bottom()};
}

/// Returns the line that the feet follow in a full jump. If it ends on a spring, the line goes on over one bounce.
Reach::Arc traceJump(MoveSimulator& simulator, HeroState state, int side) {
    constexpr int maxFlights = 2;
    Reach::Arc arc{feetPoint(state.box())};
    for (int flight = 0; flight < maxFlights; ++flight) {
        const bool arrived = simulator.play(state, {.kind = Move::Jump, .side = side}).has_value();
        for (const MoveSimulator::Frame& frame : simulator.frames())
            arc.push_back(feetPoint(frame.box));
        if (!arrived || state.body().grounded)
            break;
    }
    return arc;
}

/// Returns a witness for an interactable whose centre is in the cell, or else for the cell itself.
JumpGraph::Witness witnessFor(const ReachSearch& search, Cell cell) {
    const SearchLevel& level = search.level();
    const int characters = countOf(charactersOf(level.content()));
    JumpGraph::Witness witness = search.graph().witnessOf(cell);
    for (const int index : level.interactablesNear(cell)) {
        // The route through a door ends somewhere else.
        if (cellAt(level.interactable(index).body().box().centre()) != cell || level.interactable(index).has<Door>())
            continue;
        for (int character = 0; character < characters; ++character) {
            if (const JumpGraph::Witness touch = search.graph().witnessOf(index, character)) {
                witness = touch;
                break;
            }
        }
    }
    return witness;
}

} // namespace

Route routeAlong(const LevelVisit& visit, const JumpGraph::Path& path, int specialist) {
    const SearchLevel& level = visit.search->level();
    Route route{level.sharedContent(), visit.start};
    Entity& hero = *route.start.findPlayer(1);
    hero = at(visit.search->starts(), path.start).hero;
    if (specialist > 0) {
        const std::vector<const Prefab*> characters = charactersOf(level.content());
        const Archetype& character = *findNamed(*level.content().catalogue, at(characters, specialist)->name);
        hero.prefab = character.entity.prefab;
        const Tick readyAt = hero.get<Special>().readyAt;
        hero.get<Special>() = character.entity.get<Special>();
        hero.get<Special>().readyAt = readyAt;
        route.start.roster.front().character = character.name;
    }
    for (const MoveSimulator::Frame& frame : path.frames)
        append(route.inputs, frame.held);
    return route;
}

JumpReach::JumpReach(ContentPtr content, std::span<const std::shared_ptr<const LevelVisit>> visits)
    : m_content(std::move(content)), m_size(at(visits, 0)->search->level().size()), m_marks(m_size.area()),
      m_inPit(m_size.area()) {
    for (const auto& visit : visits) {
        addMarks(m_visits.emplace_back(*visit));
        m_exactMoves.push_back(visit->search->graph().exactMoves());
    }
}

std::shared_ptr<const Reach> JumpReach::afterTileEdit(const Map& map, std::unique_ptr<Cache>& cache,
                                                      const Progress& progress) const {
    // Only the visits' searches ever change, so the rest is safe to read on any thread.
    std::vector<LevelVisit> visits;
    for (int index = 0; index < countOf(m_visits); ++index) {
        visits.push_back({at(m_visits, index).start, at(m_visits, index).options});
        visits.back().options.exactMoves = at(m_exactMoves, index);
    }
    return searchAfterTileEdit(*m_content, std::move(visits), map, cache, progress);
}

/// What only a later visit gets to is opened by coming to the level again.
void JumpReach::addMarks(const LevelVisit& visit) {
    const JumpGraph& graph = visit.search->graph();
    const UnlockOrder order(graph, visit.search->level());
    const auto numberOf = [&](int unlocksBefore) {
        if (unlocksBefore == 0 && m_visits.size() == 1)
            return 0;
        const Unlock unlock = unlocksBefore > 0
                                  ? at(order.unlocks(), unlocksBefore - 1)
                                  : Unlock{phrase("Coming from another level"), visit.search->starts().front().box()};
        const auto index = std::ranges::find(m_unlocks, unlock.place, &Unlock::place) - m_unlocks.begin();
        if (index == std::ssize(m_unlocks))
            m_unlocks.push_back(unlock);
        return std::min(static_cast<int>(index) + 1, int{std::numeric_limits<std::uint8_t>::max()});
    };
    for (int index = 0; m_visits.size() == 1 && index < countOf(order.unlocks()); ++index)
        numberOf(index + 1);
    const JumpGraph& firstGraph = search().graph();
    forEachCell(m_size, [&](Cell cell) {
        const JumpGraph::Witness witness = graph.witnessOf(cell);
        Mark& mark = m_marks[m_size.indexOf(cell)];
        if (!witness || mark.shade == Shade::Reached)
            return;
        // A later visit's jump from ground that the first had too opens nothing.
        const Cell takeOff = m_size.clamped(at(graph.summaries(), witness.node).feet);
        if (&graph != &firstGraph && firstGraph.hasStood(takeOff, JumpGraph::anyCharacter) &&
            !graph.hasStood(cell, JumpGraph::anyCharacter))
            mark.unlocksBefore = m_marks[m_size.indexOf(takeOff)].unlocksBefore;
        else
            mark.unlocksBefore = static_cast<std::uint8_t>(numberOf(order.unlocksBefore(cell)));
        mark.shade = witness.character == JumpGraph::anyCharacter ? Shade::Reached : Shade::BySpecial;
    });
}

void JumpReach::putAwaySearches() {
    for (LevelVisit& visit : m_visits)
        visit.search.reset();
}

bool JumpReach::hasRoute(int interactable, int character) const {
    return std::ranges::any_of(m_visits, [&](const auto& visit) {
        return static_cast<bool>(visit.search->graph().witnessOf(interactable, character));
    });
}

bool JumpReach::mayReach(int interactable) const {
    return std::ranges::any_of(m_visits, [&](const auto& visit) { return visit.search->mayReach(interactable); });
}

bool JumpReach::isInPit(Cell cell) const {
    Q_ASSERT(m_size.contains(cell));
    return m_inPit[m_size.indexOf(cell)];
}

void JumpReach::markPit(Cell cell) {
    Q_ASSERT(m_size.contains(cell));
    m_inPit[m_size.indexOf(cell)] = true;
}

Reach::Shade JumpReach::shadeOf(Cell cell) const {
    const Shade shade = m_size.contains(cell) ? m_marks[m_size.indexOf(cell)].shade : Shade::None;
    return shade != Shade::None && isInPit(cell) ? Shade::CutOff : shade;
}

int JumpReach::unlocksBefore(Cell cell) const {
    return m_size.contains(cell) ? m_marks[m_size.indexOf(cell)].unlocksBefore : 0;
}

std::optional<Route> JumpReach::routeTo(Cell cell) const {
    for (const bool mayUseSpecial : {false, true}) {
        for (LevelVisit& visit : m_visits) {
            visit.ensureSearch(*m_content, {});
            const JumpGraph::Witness witness = witnessFor(*visit.search, cell);
            if (witness && (mayUseSpecial || witness.character == JumpGraph::anyCharacter))
                return routeAlong(visit, visit.search->graph().pathOf(witness), witness.character);
        }
    }
    return std::nullopt;
}

std::vector<Reach::Arc> JumpReach::arcsFrom(Vec place) const {
    constexpr Fixed longestDrop = tileLength * 8;
    const World& start = firstVisit().start;
    if (!m_levelForArcs)
        m_levelForArcs = std::make_shared<const SearchLevel>(withFirstLevel(*m_content, start.match.level), start);
    const SearchLevel& level = *m_levelForArcs;
    const Terrain terrain = level.terrainOf(*level.initialState());
    HeroState standing{*start.findPlayer(1), start.tick, level.initialState()};
    Body& body = standing.hero.body();
    body.moveTo(terrain.nearestFree(body.box().moved(place - body.box().centre())));
    body.y += terrain.sweepY(body.box(), longestDrop);
    body.grounded = true;
    if (terrain.blocks(body.box()) || terrain.sweepY(body.box(), 1_u) > 0_u)
        return {};

    MoveSimulator simulator(level, MoveSimulator::Intoxication::Ignore);
    std::vector<Arc> arcs;
    body.vx = 0_u;
    for (const int side : {0, -1, 1})
        arcs.push_back(traceJump(simulator, standing, side));
    for (const int side : {-1, 1}) {
        body.vx = level.settings().runSpeed * side;
        arcs.push_back(traceJump(simulator, standing, side));
    }
    return arcs;
}

} // namespace fuseyard::platformer
