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

Actions verticalActions(int way) {
    if (way == 0)
        return Actions::None;
    return only(way > 0 ? Action::Down : Action::Up);
}

} // namespace

Hold holdOf(const HeroState& state) {
    const auto& hero = state.hero.get<Hero>();
    if (hero.climbing)
        return Hold::Ladder;
    if (hero.swimming)
        return Hold::Water;
    return hero.wallSliding && !state.body().grounded ? Hold::Wall : Hold::None;
}

Tick riseTicks(const PlatformerSettings& settings, Fixed speed) {
    constexpr Tick longest = 300;
    return settings.gravity > 0_u ? std::clamp(speed.raw() / settings.gravity.raw(), 1, longest) : longest;
}

MoveController::MoveController(const PlatformerSettings& settings, const Move& move, const HeroState& start)
    : m_settings(settings), m_move(move),
      m_riseTicks(riseTicks(settings, std::max(settings.jumpSpeed, -start.body().vy))),
      m_startColumn(cellIndex(start.box().centre().x)), m_startBox(start.box()),
      m_startsOnWall(holdOf(start) == Hold::Wall), m_jumps((start.body().grounded || holdOf(start) != Hold::None) &&
                                                           (move.kind == Move::Jump || move.kind == Move::LateJump)) {}

Actions MoveController::nextActions(const HeroState& state) {
    ++m_ticks;
    m_hasPushed |= state.hero.get<Hero>().pushing && state.body().x != m_startBox.x;
    m_lastBox = state.box();
    if (m_airTicks < 0 && !takesOff(state))
        return groundActions(state);
    ++m_airTicks;
    return airActions(m_airTicks);
}

bool MoveController::takesOff(const HeroState& state) const {
    const Hold hold = holdOf(state);
    // A swimmer holds the key until it leaps out.
    if (hold == Hold::Water)
        return m_move.kind == Move::Jump && state.hero.get<Hero>().rising;
    if (m_startsOnWall && m_ticks == 1)
        return m_move.kind != Move::Jump || !holdsJump(state);
    if (!state.body().grounded && hold != Hold::Ladder) {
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
    case Move::Climb:
        return verticalActions(m_move.way);
    case Move::Swim:
        // A swimmer sinks unless it strokes upwards now and then.
        return walkActions(m_move.side) | verticalActions(m_move.way == 0 && body.vy > 0_u ? -1 : m_move.way);
    case Move::Enter:
        return walkActions(m_move.side) | without(only(Action::Up), state.hero.get<Player>().held);
    case Move::Jump:
        if (holdOf(state) == Hold::Water)
            return only(Action::Jump) | walkActions(m_move.steersFrom == 0 ? m_move.side : 0);
        break;
    case Move::Wait:
    case Move::Linger:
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

int MoveController::airSide(Tick airTicks) const {
    if (m_move.kind == Move::Centre || airTicks < m_steersFrom)
        return 0;
    if (airTicks < m_steersUntil)
        return m_move.side;
    return m_move.turnsBack ? -m_move.side : 0;
}

Actions MoveController::airActions(Tick airTicks) const {
    Actions held = runActions(airSide(airTicks));
    bool holdsKey = m_jumps && airTicks < m_holdsJumpUntil;
    if (m_airJumpAt >= 0) {
        // The key is released for one tick before the second jump.
        const Tick sinceAirJump = airTicks - m_airJumpAt;
        holdsKey = sinceAirJump < 0 ? holdsKey && sinceAirJump != -1 : sinceAirJump < m_riseTicks;
    }
    if (holdsKey)
        held = held | only(Action::Jump);
    if (m_move.grabs && airTicks > 0)
        held = held | only(Action::Up);
    if (airTicks == m_specialAt)
        held = held | only(Action::Special);
    return held;
}

Tick MoveController::ticksUntilAirActionsChange() const {
    const Tick next = m_airTicks + 1;
    Tick change = neverTick;
    const auto consider = [&](Tick time) { change = time > next ? std::min(change, time) : change; };
    for (const Tick time : {1, m_steersFrom, m_steersUntil, m_holdsJumpUntil, m_specialAt, m_specialAt + 1})
        consider(time);
    if (m_airJumpAt >= 0)
        for (const Tick time : {m_airJumpAt - 1, m_airJumpAt, m_airJumpAt + m_riseTicks})
            consider(time);
    return change - next;
}

/// A diagonal stroke goes on until it has got somewhere on both axes, so that it slides along a wall into an opening.
MoveStatus MoveController::statusInMedium(const HeroState& state) const {
    constexpr Tick ticksToTurn = 16;
    constexpr Fixed longestWay = tileLength * 3;
    const Box box = state.box();
    const bool climbs = m_move.kind == Move::Climb;
    const Cell moved =
        climbs ? feetCell(box) - feetCell(m_startBox) : cellAt(box.centre()) - cellAt(m_startBox.centre());
    if ((m_move.side == 0 || moved.x * m_move.side > 0) && (m_move.way == 0 || moved.y * m_move.way > 0))
        return MoveStatus::Done;
    if (state.body().grounded && holdOf(state) != Hold::Water && m_ticks > 1)
        return MoveStatus::Done;
    const Fixed speed = climbs ? m_settings.climbSpeed : m_settings.swimSpeed;
    const bool isBlocked = box == m_lastBox && m_ticks > 2 && (climbs || m_ticks > ticksToTurn / 2);
    return isBlocked || speed * (m_ticks - ticksToTurn) > longestWay ? MoveStatus::Stuck : MoveStatus::Busy;
}

MoveStatus MoveController::status(const HeroState& state) const {
    constexpr Tick ticksToGetGoing = 2;
    constexpr Tick longestRunUp = 24;
    constexpr Tick longestWalk = 4 * ticksPerSecond;
    if (m_airTicks >= 0)
        return MoveStatus::Done;
    const Body& body = state.body();
    const bool halted = body.vx == 0_u && body.grounded;
    // A lock or a crate stops a hero for a moment before it gives way.
    const bool isBlocked = body.vx == 0_u && body.x == m_lastBox.x;
    bool done = false;
    bool stuck = false;
    switch (m_move.kind) {
    case Move::Wait:
    case Move::Linger:
        done = true;
        break;
    case Move::Climb:
    case Move::Swim:
        return statusInMedium(state);
    case Move::Enter:
        stuck = m_ticks > (m_move.side == 0 ? ticksToGetGoing : longestRunUp);
        break;
    case Move::Brake:
    case Move::Centre:
        done = halted;
        stuck = m_ticks > longestWalk;
        break;
    case Move::Jump:
        stuck = holdOf(state) == Hold::Water && m_ticks > ticksPerSecond;
        break;
    case Move::Drop:
        stuck = m_ticks > ticksToGetGoing;
        break;
    case Move::LateJump:
        stuck = halted || (body.grounded && m_ticks > longestRunUp);
        break;
    case Move::Run:
    case Move::Crawl:
        // A push also ends where the crate meets a wall or tips over an edge.
        done = cellIndex(body.box().centre().x) != m_startColumn || (isBlocked && m_hasPushed);
        stuck = (isBlocked && m_ticks > ticksToGetGoing) || m_ticks > longestWalk;
        break;
    }
    if (done)
        return MoveStatus::Done;
    return stuck ? MoveStatus::Stuck : MoveStatus::Busy;
}

} // namespace fuseyard::platformer
