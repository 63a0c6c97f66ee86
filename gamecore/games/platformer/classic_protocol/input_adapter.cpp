#include "gamecore/games/platformer/classic_protocol/input_adapter.h"

#include "gamecore/games/platformer/components.h"

namespace fuseyard::classic {
namespace {

/// How long one press of a direction moves a player in the classic game.
constexpr Tick slideTicks = 13;

} // namespace

void InputAdapter::add(wire::Key key) {
    using enum wire::Key;
    static const std::map<wire::Key, Action> tapActions{
        {Jump, Action::Jump}, {Special, Action::Special}, {NextWeapon, Action::Weapon}, {Shoot, Action::Shoot}};
    if (key == Left || key == Right) {
        m_side = key == Left ? Action::Left : Action::Right;
        m_slideTicks = slideTicks;
    } else if (key == Sprint) {
        m_sprinting = !m_sprinting;
    } else if (const auto tap = tapActions.find(key); tap != tapActions.end()) {
        m_pendingTaps = m_pendingTaps | only(tap->second);
    }
}

void InputAdapter::watch(const Entity& hero) {
    m_airborne = !hero.body().grounded;
    m_rising = hero.getOrDefault<platformer::Hero>().rising;
}

Actions InputAdapter::take() {
    // A keyboard stops repeating a direction once the jump key is down, so the direction stays held in the air.
    m_drifting = m_airborne && (m_drifting || m_slideTicks > 0);
    const bool pushed = m_slideTicks == slideTicks;
    m_slideTicks = std::max(0, m_slideTicks - 1);
    // A tap of the key that was tapped in the last tick waits for one tick, or the rules would see one long press.
    m_lastTaps = without(m_pendingTaps, m_lastTaps);
    m_pendingTaps = without(m_pendingTaps, m_lastTaps);
    const auto heldIf = [](bool held, Action action) { return held ? only(action) : Actions::None; };
    return m_lastTaps | heldIf(pushed || m_drifting, m_side) | heldIf(m_sprinting, Action::Run) |
           heldIf(m_rising, Action::Jump);
}

} // namespace fuseyard::classic
