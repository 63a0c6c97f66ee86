#pragma once

#include "hostpanel/server/matches/roster.h"

#include <set>

namespace fuseyard {

/// Decides who may pause a game and resume it: the host, the creator, or a majority of the players. In the host's own
/// match, only the staff may. Players cannot end the host's pause.
class PauseControl {
public:
    void setHeldByHost(bool held, const QString& host);

    /// Handles a press of the pause key, which casts a vote or takes it back. Returns true if the game is now to be
    /// paused or resumed. Otherwise it tells the players why not.
    bool requestToggle(const Seat& seat, const Roster& roster, bool paused);
    void withdrawVote(PlayerId player) { m_voters.erase(player); }

    /// Call it when someone has left a paused game. Returns true if the game is to be resumed, because nobody is left
    /// who could end the pause, or who waits for its end.
    bool releaseIfDeserted(const Roster& roster, bool leaverPlayed);

    /// Returns who has made the latest pause.
    const QString& pausedBy() const { return m_pausedBy; }

private:
    QString m_pausedBy;
    bool m_heldByHost = false;
    std::set<PlayerId> m_voters;
};

} // namespace fuseyard
