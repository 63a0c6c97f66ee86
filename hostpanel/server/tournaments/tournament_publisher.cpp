#include "hostpanel/server/tournaments/tournament_publisher.h"

#include "gamecore/base/indexing.h"

namespace fuseyard {

void TournamentPublisher::publish() {
    const Tournament* tournament = m_director.tournament();
    if (!tournament)
        return;
    const std::tuple<int, int, int> state{m_director.revision(), m_director.stage(), m_director.secondsLeft()};
    if (state != m_described) {
        m_described = state;
        describe(*tournament);
    }
    for (const std::unique_ptr<Client>& client : m_clients.players()) {
        if (client->tournamentRevision == m_revision || client->capabilities().isFirstRelease || client->backedUp())
            continue;
        client->tournamentRevision = m_revision;
        protocol::TournamentUpdate update = m_update;
        if (const auto own = m_followers.find(client->nameSkeleton); own != m_followers.end())
            update.rows.push_back(own->second);
        client->send(update);
    }
}

void TournamentPublisher::describe(const Tournament& tournament) {
    constexpr std::size_t leaders = 8;
    ++m_revision;
    m_update = {.name = tournament.name,
                .stage = m_director.stage(),
                .round = tournament.round,
                .rounds = tournament.rounds(),
                .knockout = tournament.format == Tournament::Format::Knockout,
                .seconds = m_director.secondsLeft(),
                .nextMap = tournament.finished ? QString() : tournament.courseOf(tournament.comingRound()).title,
                .rows = {},
                .replays = tournament.isRoundOpen && m_director.stage() == protocol::BetweenRounds};
    m_followers.clear();
    for (const Tournament::Row& each : tournament.standings()) {
        const Tournament::Entrant& entrant = at(tournament.entrants, each.entrant);
        const Tournament::Score* latest = entrant.scoreIn(tournament.round);
        const protocol::TournamentRow row{each.place, entrant.name, entrant.points(), latest ? latest->points : 0,
                                          entrant.outAfter != 0 && !tournament.finished};
        if (m_update.rows.size() < leaders)
            m_update.rows.push_back(row);
        else
            m_followers[entrant.nameSkeleton] = row;
    }
}

} // namespace fuseyard
