#include "gamecore/games/platformer/analysis/timing/playout.h"

#include "gamecore/analysis/route.h"
#include "gamecore/games/platformer/analysis/level_tour.h"
#include "gamecore/games/platformer/analysis/move_controller.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/movement.h"

namespace fuseyard::platformer {
namespace {

Footing steadyFootingOf(const HeroState& state) {
    switch (holdOf(state)) {
    case Hold::Ladder:
        return Footing::Ladder;
    case Hold::Water:
        return Footing::Water;
    case Hold::Wall:
        return Footing::Wall;
    case Hold::None:
        break;
    }
    return state.body().grounded ? Footing::Ground : Footing::Air;
}

} // namespace

Playout::Playout(PlayoutContext& context, HeroState state) : m_context(&context), m_state(std::move(state)) {}

Playout::Playout(PlayoutContext& context, World world)
    : m_context(&context), m_state{*world.findPlayer(1), world.tick, context.simulator.level().stateIn(world)},
      m_world(std::move(world)) {}

Playout::Outcome Playout::play(Actions held) {
    constexpr Fixed suddenLift = 2_u;
    const Body before = body();
    const bool wasRising = m_state.hero.get<Hero>().rising;
    const Tick specialEndedAt = m_state.hero.get<Special>().endsAt;
    const int health = m_state.hero.get<Health>().current;

    const std::optional<Footing> end = m_world ? playInWorld(held) : playInSimulator(held);

    Outcome outcome{.footing = end.value_or(steadyFootingOf(m_state))};
    outcome.wasHurt = m_state.hero.get<Health>().current < health;
    outcome.tookOff =
        (m_state.hero.get<Hero>().rising && !wasRising) || m_state.hero.get<Special>().endsAt > specialEndedAt;
    if (end)
        return outcome;
    const bool flies = outcome.footing == Footing::Air || outcome.footing == Footing::Ground;
    if (std::max((body().x - before.x).abs(), (body().y - before.y).abs()) > level().tickRange())
        outcome.footing = Footing::Moved;
    else if (flies && !outcome.tookOff && body().vy < std::min(before.vy, 0_u) - suddenLift)
        outcome.footing = Footing::Thrown;
    return outcome;
}

std::optional<Footing> Playout::playInSimulator(Actions held) {
    constexpr int costOfMechanisms = 8;
    MoveSimulator& simulator = m_context->simulator;
    simulator.clearFrames();
    simulator.setPain(MoveSimulator::Pain::Suffer);
    const bool goesOn = simulator.step(m_state, held);
    simulator.setPain(MoveSimulator::Pain::Avoid);
    m_context->work += 1 + costOfMechanisms * simulator.ticksWithMechanisms();
    if (goesOn)
        return std::nullopt;
    for (const MoveSimulator::Touch& touch : simulator.touches())
        if (level().isExit(touch.interactable))
            return Footing::Left;
    if (simulator.frames().empty() || m_state.tick >= level().deadline())
        return Footing::Lost;
    // It took an item that may intoxicate it. A route waits for that to wear off.
    return std::nullopt;
}

std::optional<Footing> Playout::playInWorld(Actions held) {
    constexpr int costOfATick = 30;
    Q_ASSERT(m_world);
    World& game = *m_world;
    const int levelBefore = game.match.level;
    stepSolo(level().content(), game, held);
    m_context->work += costOfATick + std::ssize(game.entities) / 2;
    const Entity* hero = game.findPlayer(1);
    if (!hero)
        return Footing::Lost;
    m_state.hero = *hero;
    m_state.tick = game.tick;
    if (game.match.status == Status::Won || isChangingLevel(game) || game.match.level != levelBefore)
        return Footing::Left;
    if (game.match.status != Status::Playing || !inPlay(*hero))
        return Footing::Lost;
    return std::nullopt;
}

Fixed Playout::nudge(Fixed distance) {
    Body& moved = m_state.hero.body();
    const Body before = moved;
    moved.vx = distance;
    moved.vy = level().settings().gravity;
    if (m_world) {
        moveBody(terrainOf(level().content(), *m_world), moved);
        moved.vx = before.vx;
        m_world->findPlayer(1)->body() = moved;
    } else {
        moveBody(m_context->simulator.terrainAt(m_state), moved);
        moved.vx = before.vx;
    }
    return moved.x - before.x;
}

NodeKey Playout::key() const {
    if (m_world && level().hasMechanisms())
        return keyOf(level(), {m_state.hero, m_state.tick, level().stateIn(*m_world)});
    return keyOf(level(), m_state);
}

const World& Playout::world() const {
    Q_ASSERT(m_world);
    return *m_world;
}

Actions keyOfSide(int side) {
    if (side == 0)
        return Actions::None;
    return only(side > 0 ? Action::Right : Action::Left);
}

int sideOfKeys(Actions held) {
    return int{has(held, Action::Right)} - int{has(held, Action::Left)};
}

} // namespace fuseyard::platformer
