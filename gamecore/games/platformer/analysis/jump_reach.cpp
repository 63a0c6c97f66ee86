#include "gamecore/games/platformer/analysis/jump_reach.h"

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

JumpReach::JumpReach(std::vector<std::shared_ptr<const LevelVisit>> visits)
    : m_visits(std::move(visits)), m_inPit(at(m_visits, 0)->search->level().size().area()) {}

bool JumpReach::hasRoute(int interactable, int character) const {
    return std::ranges::any_of(m_visits, [&](const auto& visit) {
        return static_cast<bool>(visit->search->graph().witnessOf(interactable, character));
    });
}

bool JumpReach::mayReach(int interactable) const {
    return std::ranges::any_of(m_visits, [&](const auto& visit) { return visit->search->mayReach(interactable); });
}

bool JumpReach::isInPit(Cell cell) const {
    Q_ASSERT(search().level().size().contains(cell));
    return m_inPit[search().level().size().indexOf(cell)];
}

void JumpReach::markPit(Cell cell) {
    Q_ASSERT(search().level().size().contains(cell));
    m_inPit[search().level().size().indexOf(cell)] = true;
}

Reach::Shade JumpReach::shadeOf(Cell cell) const {
    Shade shade = Shade::None;
    for (const auto& visit : m_visits) {
        const JumpGraph::Witness witness = visit->search->graph().witnessOf(cell);
        if (witness && shade != Shade::Reached)
            shade = witness.character == JumpGraph::anyCharacter ? Shade::Reached : Shade::BySpecial;
    }
    return shade != Shade::None && isInPit(cell) ? Shade::CutOff : shade;
}

std::optional<Route> JumpReach::routeTo(Cell cell) const {
    for (const bool mayUseSpecial : {false, true}) {
        for (const auto& visit : m_visits) {
            const JumpGraph::Witness witness = witnessFor(*visit->search, cell);
            if (witness && (mayUseSpecial || witness.character == JumpGraph::anyCharacter))
                return routeAlong(*visit, visit->search->graph().pathOf(witness), witness.character);
        }
    }
    return std::nullopt;
}

std::vector<Reach::Arc> JumpReach::arcsFrom(Vec place) const {
    constexpr Fixed longestDrop = tileLength * 8;
    const SearchLevel& level = search().level();
    const Terrain terrain = level.terrainOf(*level.initialState());
    HeroState standing = search().starts().front();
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
