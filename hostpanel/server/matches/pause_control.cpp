#include "hostpanel/server/matches/pause_control.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/protocol/framing.h"

namespace fuseyard {

void PauseControl::setHeldByHost(bool held, const QString& host) {
    m_heldByHost = held;
    m_pausedBy = host;
}

bool PauseControl::requestToggle(const Seat& seat, const Roster& roster, bool paused) {
    if ((m_heldByHost || roster.isHosted()) && !seat.peer->isStaff()) {
        const QString why =
            paused ? phrase("Only the host can end this pause") : phrase("Only the host can pause this match");
        seat.peer->sendFrame(protocol::encode(protocol::Notice{why}));
        return false;
    }
    if (m_voters.contains(seat.member.id))
        m_voters.erase(seat.member.id);
    else
        m_voters.insert(seat.member.id);

    const auto mayVote = [](const Seat& each) { return each.playing && each.isActivePlayer(); };
    const int needed = static_cast<int>(std::ranges::count_if(roster, mayVote)) / 2 + 1;
    const int votes = countOf(m_voters);
    const bool decidesAlone = m_heldByHost || roster.isInCharge(seat);
    if (decidesAlone || votes >= needed) {
        m_voters.clear();
        m_heldByHost = false;
        m_pausedBy = decidesAlone ? seat.member.name : phrase("a vote");
        return true;
    }
    const QString tally =
        paused ? phrase("Votes to go on: %1 of %2", votes, needed) : phrase("Votes to pause: %1 of %2", votes, needed);
    roster.broadcast(protocol::encode(protocol::Notice{tally}));
    return false;
}

bool PauseControl::releaseIfDeserted(const Roster& roster, bool leaverPlayed) {
    if (roster.playingCount() > 0)
        return false;
    // The host may be holding a game of bots, in which spectators come and go.
    const bool lastPlayerLeft = leaverPlayed && roster.empty();
    if (m_heldByHost && !lastPlayerLeft)
        return false;
    m_heldByHost = false;
    return true;
}

} // namespace fuseyard
