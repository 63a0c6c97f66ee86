#include "gamecore/games/platformer/classic_protocol/impulses.h"

#include "gamecore/games/platformer/components.h"

namespace fuseyard::classic {
namespace {

/// How long one push carries a player under the classic's friction.
constexpr Tick slideTicks = 13;

} // namespace

void Impulses::add(wire::Key key) {
    using enum wire::Key;
    static const std::map<wire::Key, Action> taps{
        {Jump, Action::Jump}, {Special, Action::Special}, {NextWeapon, Action::Weapon}, {Shoot, Action::Shoot}};
    if (key == Left || key == Right) {
        m_side = key == Left ? Action::Left : Action::Right;
        m_slideTicks = slideTicks;
    } else if (key == Sprint) {
        m_sprinting = !m_sprinting;
    } else if (const auto tap = taps.find(key); tap != taps.end()) {
        m_taps = m_taps | only(tap->second);
    }
}

void Impulses::watch(const Entity& hero) {
    m_airborne = !hero.body().grounded;
    m_rising = hero.getOrDefault<platformer::Hero>().rising;
}

Actions Impulses::take() {
    // The key of a run falls silent once that of the jump is down, so a run goes on through the air by itself.
    m_drifting = m_airborne && (m_drifting || m_slideTicks > 0);
    const bool pushed = m_slideTicks == slideTicks;
    m_slideTicks = std::max(0, m_slideTicks - 1);
    // A tap right after its like waits a tick, or the two would be one press.
    m_tapped = without(m_taps, m_tapped);
    m_taps = without(m_taps, m_tapped);
    const auto when = [](bool held, Action action) { return held ? only(action) : Actions::None; };
    return m_tapped | when(pushed || m_drifting, m_side) | when(m_sprinting, Action::Run) |
           when(m_rising, Action::Jump);
}

} // namespace fuseyard::classic
