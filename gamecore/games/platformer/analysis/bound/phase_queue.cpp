#include "gamecore/games/platformer/analysis/bound/phase_queue.h"

#include <bit>

namespace fuseyard::platformer {
namespace {

/// It rises along the ticks of a flight. The ground comes first, so that all landings of a round wait for the next.
std::array<int, 8> rankOf(const FlightPhase& phase) {
    return {int{!phase.grounded || phase.protection > 0},
            -phase.protection * 2 + int{phase.grounded},
            -phase.stun,
            int{!phase.leavesGround} * 2 + int{!phase.hasAirJump} * 4 + int{!phase.ducked},
            phase.cooldown == 0 ? 0 : neverTick - phase.cooldown,
            -phase.coyote,
            phase.vy.raw(),
            int{phase.isRounded}};
}

} // namespace

std::vector<Region::Run>& PhaseQueue::runsFor(const Key& key, const FlightPhase& phase, bool isBranch) {
    Turn turn{.damage = key.damage,
              .factsLacking = -std::popcount(key.facts),
              .facts = key.facts,
              .round = m_lastTaken.round,
              .rank = rankOf(phase),
              .phase = key.phase};
    if (turn.rank < m_lastTaken.rank)
        ++turn.round;
    Waiting& waiting = m_waiting[turn];
    // A fall at full speed is the one circle of phases that needs no branch.
    return isBranch || key.phase == m_lastTaken.phase ? waiting.branched : waiting.flown;
}

std::pair<PhaseQueue::Key, PhaseQueue::Waiting> PhaseQueue::takeFirst() {
    Q_ASSERT(!isEmpty());
    auto first = m_waiting.extract(m_waiting.begin());
    m_lastTaken = first.key();
    return {{m_lastTaken.facts, m_lastTaken.damage, m_lastTaken.phase}, first.mapped()};
}

} // namespace fuseyard::platformer
