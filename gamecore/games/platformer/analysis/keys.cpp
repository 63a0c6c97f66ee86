#include "gamecore/games/platformer/analysis/keys.h"

#include "gamecore/games/platformer/components.h"

namespace fuseyard::platformer {
namespace {

Actions walking(int side) {
    return side == 0 ? Actions::None : only(side > 0 ? Action::Right : Action::Left);
}

Actions running(int side) {
    return side == 0 ? Actions::None : walking(side) | only(Action::Run);
}

} // namespace

Tick riseTicks(const PlatformerSettings& settings, Fixed speed) {
    constexpr Tick longest = 300;
    return settings.gravity > 0_u ? std::clamp(speed.raw() / settings.gravity.raw(), 1, longest) : longest;
}

Keys::Keys(const PlatformerSettings& settings, const Move& move, const Runner& runner)
    : m_settings(settings), m_move(move),
      m_rise(riseTicks(settings, std::max(settings.jumpSpeed, -runner.hero.body().vy))),
      m_column(cellIndex(runner.hero.body().box().centre().x)),
      m_jumps(runner.hero.body().grounded && (move.kind == Move::Jump || move.kind == Move::LateJump)) {}

bool Keys::takesOff(const Runner& runner) const {
    const bool grounded = runner.hero.body().grounded;
    const bool charged = m_move.specialAt == Move::never ||
                         runner.tick + 1 + scaled(m_move.specialAt) >= runner.hero.get<Special>().readyAt;
    if (m_move.kind == Move::Jump)
        return !grounded || (charged && !has(runner.hero.get<Player>().held, Action::Jump));
    if (m_move.kind == Move::LateJump)
        return !grounded && runner.tick + 2 >= runner.hero.get<Hero>().mayJumpUntil;
    return !grounded;
}

Actions Keys::inFlight() const {
    const int side = m_flown < scaled(m_move.steersFrom)    ? 0
                     : m_flown < scaled(m_move.steersUntil) ? m_move.side
                     : m_move.turnsBack                     ? -m_move.side
                                                            : 0;
    Actions held = m_move.kind == Move::Centre ? Actions::None : running(side);
    if (m_jumps && m_flown < scaled(m_move.holdsJump))
        held = held | only(Action::Jump);
    return m_move.specialAt != Move::never && m_flown == scaled(m_move.specialAt) ? held | only(Action::Special) : held;
}

Actions Keys::towardsCentre(const Body& body) const {
    const Fixed gap = boxOf(Cell{m_column + m_move.side, 0}).centre().x - body.box().centre().x;
    const Fixed speed = body.vx.abs() + m_settings.acceleration;
    const Fixed slide = speed.scaled(speed.raw(), std::max(1, 2 * m_settings.friction.raw())) + speed / 2;
    return gap.abs() > slide ? walking(gap.sign()) : Actions::None;
}

Actions Keys::next(const Runner& runner) {
    const Body& body = runner.hero.body();
    ++m_ticks;
    if (m_flown >= 0 || takesOff(runner)) {
        ++m_flown;
        return inFlight();
    }
    switch (m_move.kind) {
    case Move::Run:
    case Move::LateJump:
        return running(m_move.side);
    case Move::Brake:
        return body.vx.abs() > m_settings.acceleration + m_settings.friction ? walking(-body.vx.sign()) : Actions::None;
    case Move::Drop:
        return only(Action::Down) |
               (has(runner.hero.get<Player>().held, Action::Jump) ? Actions::None : only(Action::Jump));
    case Move::Crawl:
        return only(Action::Down) | walking(m_move.side);
    case Move::Centre:
        return towardsCentre(body);
    default:
        return Actions::None;
    }
}

Keys::State Keys::after(const Runner& runner) {
    constexpr Tick longestRunUp = 24;
    constexpr Tick longestApproach = 4 * ticksPerSecond;
    const Body& body = runner.hero.body();
    if (m_flown >= 0 || m_move.kind == Move::Wait)
        return Done;
    const bool halted = body.vx == 0_u && body.grounded;
    if (m_move.kind == Move::Brake || m_move.kind == Move::Centre)
        return halted ? Done : m_ticks > longestApproach ? Stuck : Busy;
    if (m_move.kind == Move::Jump)
        return Busy;
    if (m_move.kind == Move::Drop)
        return m_ticks > 2 ? Stuck : Busy;
    if (m_move.kind == Move::LateJump)
        return body.grounded && (halted || m_ticks > longestRunUp) ? Stuck : Busy;
    if (cellIndex(body.box().centre().x) != m_column)
        return Done;
    return (halted && m_ticks > 2) || m_ticks > longestApproach ? Stuck : Busy;
}

} // namespace fuseyard::platformer
