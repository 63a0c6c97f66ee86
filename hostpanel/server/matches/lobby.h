#pragma once

#include "hostpanel/server/matches/roster.h"

namespace fuseyard {

/// Decides who is ready, and when a game begins by itself.
class Lobby {
public:
    /// Notes that a client has the map. Its character and readiness can change only until it joins the world.
    static void applyChoice(Seat& seat, const protocol::Choose& choice, const Content& content);

    /// Opens with everyone who voted being ready.
    void openAfterVote(Roster& roster);
    /// Opens with nobody being ready.
    void openAfresh(Roster& roster);

    /// Whether each active player is ready and has the map.
    static bool isEveryoneReady(const Roster& roster);
    /// Returns true once enough players are there, and each of them is ready and has the map.
    bool isReadyToBegin(const Roster& roster, bool hasBots) const;

private:
    bool m_followsVote = false;
};

} // namespace fuseyard
