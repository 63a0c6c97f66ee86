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

} // namespace

JumpReach::JumpReach(const ContentPtr& content, const Progress& progress)
    : m_search(content, soloWorld(*content, 1), {.characters = everyCharacter(*content)}, progress),
      m_inPit(m_search.level().size().area()) {}

bool JumpReach::isInPit(Cell cell) const {
    Q_ASSERT(m_search.level().size().contains(cell));
    return m_inPit[m_search.level().size().indexOf(cell)];
}

void JumpReach::markPit(Cell cell) {
    Q_ASSERT(m_search.level().size().contains(cell));
    m_inPit[m_search.level().size().indexOf(cell)] = true;
}

Reach::Shade JumpReach::shadeOf(Cell cell) const {
    const JumpGraph::Witness witness = m_search.graph().witnessOf(cell);
    if (!witness)
        return Shade::None;
    if (isInPit(cell))
        return Shade::CutOff;
    return witness.character == JumpGraph::anyCharacter ? Shade::Reached : Shade::BySpecial;
}

JumpGraph::Witness JumpReach::witnessFor(Cell cell) const {
    const SearchLevel& level = m_search.level();
    const int characters = countOf(charactersOf(level.content()));
    JumpGraph::Witness witness = m_search.graph().witnessOf(cell);
    for (const int index : level.interactablesNear(cell)) {
        if (cellAt(level.interactable(index).body().box().centre()) != cell)
            continue;
        for (int character = 0; character < characters; ++character) {
            if (const JumpGraph::Witness touch = m_search.graph().witnessOf(index, character)) {
                witness = touch;
                break;
            }
        }
    }
    return witness;
}

std::optional<Route> JumpReach::routeTo(Cell cell) const {
    const JumpGraph::Witness witness = witnessFor(cell);
    if (!witness)
        return std::nullopt;
    const SearchLevel& level = m_search.level();
    const std::vector<const Prefab*> characters = charactersOf(level.content());
    const int character = witness.character == JumpGraph::anyCharacter ? 0 : witness.character;
    const JumpGraph::Path path = m_search.graph().pathOf(witness);
    Route route{level.sharedContent(), soloWorld(level.content(), 1, at(characters, character)->name)};
    route.start.findPlayer(1)->body() = at(m_search.starts(), path.start).body();
    for (const MoveSimulator::Frame& frame : path.frames)
        append(route.inputs, frame.held);
    return route;
}

std::vector<Reach::Arc> JumpReach::arcsFrom(Vec place) const {
    constexpr Fixed longestDrop = tileLength * 8;
    const SearchLevel& level = m_search.level();
    const Terrain terrain = level.terrainOf(*level.initialState());
    HeroState standing = m_search.starts().front();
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
