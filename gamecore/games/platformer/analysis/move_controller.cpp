#include "gamecore/games/platformer/analysis/move_controller.h"

#include "gamecore/games/platformer/components.h"

namespace fuseyard::platformer {
namespace {

Actions walkActions(int side) {
    if (side == 0)
        return Actions::None;
    return only(side > 0 ? Action::Right : Action::Left);
}

Actions runActions(int side) {
    return side == 0 ? Actions::None : walkActions(side) | only(Action::Run);
}

bool holdsJump(const HeroState& state) {
    return has(state.hero.get<Player>().held, Action::Jump);
}

} // namespace

Tick riseTicks(const PlatformerSettings& settings, Fixed speed) {
    constexpr Tick longest = 300;
    return settings.gravity > 0_u ? std::clamp(speed.raw() / settings.gravity.raw(), 1, longest) : longest;
}

MoveController::MoveController(const PlatformerSettings& settings, const Move& move, const HeroState& start)
    : m_settings(settings), m_move(move),
      m_riseTicks(riseTicks(settings, std::max(settings.jumpSpeed, -start.body().vy))),
      m_startColumn(cellIndex(start.box().centre().x)),
      m_jumps(start.body().grounded && (move.kind == Move::Jump || move.kind == Move::LateJump)) {}

Actions MoveController::nextActions(const HeroState& state) {
    ++m_ticks;
    if (m_airTicks < 0 && !takesOff(state))
        return groundActions(state);
    ++m_airTicks;
    return airActions();
}

bool MoveController::takesOff(const HeroState& state) const {
    if (!state.body().grounded) {
        // A late jump waits for the last tick in which the hero may still jump.
        return m_move.kind != Move::LateJump || state.tick + 2 >= state.hero.get<Hero>().mayJumpUntil;
    }
    // A jump needs a new press of the key, and waits until its special will be ready in time.
    if (m_move.kind != Move::Jump || holdsJump(state))
        return false;
    return m_move.specialAt == Move::never ||
           state.tick + 1 + toTicks(m_move.specialAt) >= state.hero.get<Special>().readyAt;
}

Actions MoveController::groundActions(const HeroState& state) const {
    const Body& body = state.body();
    switch (m_move.kind) {
    case Move::Run:
    case Move::LateJump:
        return runActions(m_move.side);
    case Move::Brake:
        // Steering back stops a hero sooner than friction alone, but must not turn it round.
        if (body.vx.abs() > m_settings.acceleration + m_settings.friction)
            return walkActions(-body.vx.sign());
        return Actions::None;
    case Move::Drop:
        return holdsJump(state) ? only(Action::Down) : only(Action::Down) | only(Action::Jump);
    case Move::Crawl:
        return only(Action::Down) | walkActions(m_move.side);
    case Move::Centre:
        return walkToCentre(body);
    case Move::Jump:
    case Move::Wait:
        break;
    }
    return Actions::None;
}

/// Walks on while the gap is longer than the hero would slide after one more tick, which is about v² / (2 * friction).
Actions MoveController::walkToCentre(const Body& body) const {
    const Fixed gap = boxOf(Cell{m_startColumn + m_move.side, 0}).centre().x - body.box().centre().x;
    const Fixed speed = body.vx.abs() + m_settings.acceleration;
    const Fixed slide = speed.scaled(speed.raw(), std::max(1, 2 * m_settings.friction.raw())) + speed / 2;
    return gap.abs() > slide ? walkActions(gap.sign()) : Actions::None;
}

int MoveController::airSide() const {
    if (m_move.kind == Move::Centre || m_airTicks < toTicks(m_move.steersFrom))
        return 0;
    if (m_airTicks < toTicks(m_move.steersUntil))
        return m_move.side;
    return m_move.turnsBack ? -m_move.side : 0;
}

Actions MoveController::airActions() const {
    Actions held = runActions(airSide());
    if (m_jumps && m_airTicks < toTicks(m_move.holdsJumpUntil))
        held = held | only(Action::Jump);
    if (m_move.specialAt != Move::never && m_airTicks == toTicks(m_move.specialAt))
        held = held | only(Action::Special);
    return held;
}

MoveStatus MoveController::status(const HeroState& state) const {
    constexpr Tick ticksToGetGoing = 2;
    constexpr Tick longestRunUp = 24;
    constexpr Tick longestWalk = 4 * ticksPerSecond;
    if (m_airTicks >= 0)
        return MoveStatus::Done;
    const Body& body = state.body();
    const bool halted = body.vx == 0_u && body.grounded;
    bool done = false;
    bool stuck = false;
    switch (m_move.kind) {
    case Move::Wait:
        done = true;
        break;
    case Move::Brake:
    case Move::Centre:
        done = halted;
        stuck = m_ticks > longestWalk;
        break;
    case Move::Jump:
        break;
    case Move::Drop:
        stuck = m_ticks > ticksToGetGoing;
        break;
    case Move::LateJump:
        stuck = halted || (body.grounded && m_ticks > longestRunUp);
        break;
    case Move::Run:
    case Move::Crawl:
        done = cellIndex(body.box().centre().x) != m_startColumn;
        stuck = (halted && m_ticks > ticksToGetGoing) || m_ticks > longestWalk;
        break;
    }
    if (done)
        return MoveStatus::Done;
    return stuck ? MoveStatus::Stuck : MoveStatus::Busy;
}

} // namespace fuseyard::platformer
