#include "hostpanel/server/tournaments/tournament_round.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/rules/mode.h"
#include "hostpanel/accounts/names.h"

#include <QRandomGenerator>

namespace fuseyard {

TournamentRound::TournamentRound(Tournament& tournament, MatchTable& matches, const ClientTable& clients)
    : m_tournament(tournament), m_matches(matches), m_clients(clients) {
    Q_ASSERT(tournament.isRoundOpen);
}

bool TournamentRound::mayBeSeated(const Client& client) {
    const bool supervises = client.isStaff() && client.isSpectating();
    return !client.dismissal && !client.onlyCalls && client.capabilities().takesSnapshots && !supervises;
}

int TournamentRound::enter(const Client& client) {
    const int entrant = m_tournament.enter(client.name(), client.nameSkeleton, client.account());
    return entrant >= 0 && m_tournament.isDue(entrant) ? entrant : -1;
}

Result<> TournamentRound::open(const MapSelection& course) {
    const bool suitsFirstRelease = course.map->modesOfFirstRelease.contains(course.content->mode->name);
    std::map<int, Client*> clientOf;
    std::vector<int> present;
    std::vector<Client*> onlookers;
    for (const std::unique_ptr<Client>& client : m_clients.players()) {
        m_considered.insert(client->resumeToken);
        if (!mayBeSeated(*client))
            continue;
        if (client->capabilities().isFirstRelease && !suitsFirstRelease) {
            client->send(protocol::Chat{course.map->upgradeAdvice(), {}, true});
        } else if (const int entrant = enter(*client); entrant >= 0) {
            clientOf[entrant] = client.get();
            present.push_back(entrant);
        } else {
            onlookers.push_back(client.get());
        }
    }
    if (present.empty())
        return failure(phrase("nobody is online who can play round %1", m_tournament.round));
    std::shuffle(present.begin(), present.end(), *QRandomGenerator::global());

    const std::vector<std::vector<int>> groups = m_tournament.group(present);
    for (const std::vector<int>& group : groups) {
        const QString name = groups.size() == 1
                                 ? phrase("Round %1", m_tournament.round)
                                 : phrase("Round %1, group %2", m_tournament.round, m_matchIds.size() + 1);
        const MatchSetup setup{name, m_tournament.seatsIn(m_tournament.round), true, m_tournament.settings};
        const Result<Match*> match = m_matches.open(course, {.opener = Opener::Tournament,
                                                             .setup = setup,
                                                             .tournament = m_tournament.number,
                                                             .tournamentToken = m_tournament.token,
                                                             .round = m_tournament.round});
        if (!match)
            return failure(match.error());
        m_matchIds.push_back((*match)->id());
        m_unfinished.insert((*match)->id());
        for (const int entrant : group)
            seat(*clientOf.at(entrant), **match);
    }
    for (Client* client : onlookers)
        letWatch(*client);
    return {};
}

void TournamentRound::seat(Client& client, Match& match) {
    if (client.match != &match && client.assignTo(match))
        m_seats[client.nameSkeleton] = match.id();
}

void TournamentRound::letWatch(Client& client) {
    // Someone who is out may have begun a game of their own.
    if (!client.match || client.match->options().opener != Opener::Tournament)
        return;
    for (Match* match : unfinishedMatches())
        if (client.match == match || client.assignTo(*match, true))
            return;
}

bool TournamentRound::seatLatecomers() {
    bool foundAny = false;
    for (const std::unique_ptr<Client>& client : m_clients.players()) {
        if (!m_considered.insert(client->resumeToken).second || client->match || !mayBeSeated(*client))
            continue;
        seatLatecomer(*client);
        foundAny = true;
    }
    return foundAny;
}

/// A latecomer for whom no match has room plays from the next round on.
void TournamentRound::seatLatecomer(Client& client) {
    if (enter(client) < 0)
        return;
    std::vector<Match*> candidates = unfinishedMatches();
    if (const auto earlier = m_seats.find(client.nameSkeleton); earlier != m_seats.end())
        std::erase_if(candidates, [&](const Match* match) { return match->id() != earlier->second; });
    if (!candidates.empty())
        seat(client, *std::ranges::min(candidates, {}, [](const Match* each) { return each->roster().playerCount(); }));
}

std::vector<Match*> TournamentRound::unfinishedMatches() const {
    std::vector<Match*> matches;
    matches.reserve(m_unfinished.size());
    for (const protocol::MatchId id : m_unfinished)
        matches.push_back(m_matches.find(id));
    return matches;
}

bool TournamentRound::isTimeToStart() const {
    const auto lacksTheMap = [](const Seat& seat) { return seat.isActivePlayer() && !seat.hasMap; };
    const auto isLoading = [&](const Match* match) { return std::ranges::any_of(match->roster(), lacksTheMap); };
    const std::vector<Match*> matches = unfinishedMatches();
    if (m_ticks >= lobbyTicks)
        return m_ticks >= longestLobbyTicks || std::ranges::none_of(matches, isLoading);
    return std::ranges::all_of(matches, &Match::isEveryoneReady);
}

bool TournamentRound::advance(int ticks) {
    constexpr Tick ticksBetweenLooks = 15;
    m_ticks += ticks;
    if (m_ticks % ticksBetweenLooks < ticks)
        m_hasChanged |= seatLatecomers();
    if (!m_hasStarted && isTimeToStart())
        start();
    for (Match* match : unfinishedMatches()) {
        if (match->phase() == protocol::Phase::Finished)
            score(*match);
        else if (match->roster().playerCount() == 0)
            match->finishNow();
    }
    return std::exchange(m_hasChanged, false);
}

void TournamentRound::start() {
    m_hasStarted = true;
    for (Match* match : unfinishedMatches()) {
        // The host may have started it already.
        if (match->phase() != protocol::Phase::Lobby)
            continue;
        const int missing = match->content()->mode->leastPlayers - match->roster().playerCount();
        if (missing > match->bots().wanted())
            match->setBots(missing, Strength::Normal);
        match->startNow();
    }
}

void TournamentRound::finish() {
    start();
    for (Match* match : unfinishedMatches())
        match->finishNow();
}

void TournamentRound::noteClosing(const Match& match) {
    if (m_unfinished.contains(match.id()))
        score(match);
}

void TournamentRound::score(const Match& match) {
    m_unfinished.erase(match.id());
    m_hasChanged = true;
    const std::optional<Scorekeeper::Verdict>& verdict = match.verdict();
    // A game that ended during its countdown has no result.
    if (!verdict || match.world().tick == 0)
        return;
    std::vector<Tournament::Placing> ranking;
    for (const Scorekeeper::Row& row : verdict->rows) {
        if (isBot(row.standing.player))
            continue;
        // The host may have seated someone who is not an entrant yet.
        const int entrant = m_tournament.enter(row.standing.name, confusableSkeleton(row.standing.name), row.account);
        if (entrant >= 0 && at(m_tournament.entrants, entrant).outAfter == 0)
            ranking.push_back(
                {entrant, row.standing.place, row.standing.left, row.won && row.standing.team != Team::None});
    }
    m_tournament.score(ranking);
}

} // namespace fuseyard
