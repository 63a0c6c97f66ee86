#pragma once

#include "hostpanel/server/tournaments/tournament_director.h"

namespace fuseyard {

/// Keeps every player up to date with the tournament's stage, its leaders and their own place.
class TournamentPublisher {
public:
    /// Both must outlive it.
    TournamentPublisher(const TournamentDirector& director, const ClientTable& clients)
        : m_director(director), m_clients(clients) {}

    /// Sends a TournamentUpdate to those who lack the latest.
    void publish();

private:
    void describe(const Tournament& tournament);

    const TournamentDirector& m_director;
    const ClientTable& m_clients;
    std::tuple<int, int, int> m_described; ///< The director's revision, stage and seconds.
    int m_revision = 0;
    protocol::TournamentUpdate m_update;
    std::map<QString, protocol::TournamentRow> m_followers; ///< The rows behind the leaders, by name skeleton.
};

} // namespace fuseyard
