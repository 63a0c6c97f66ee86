#include "hostpanel/server/tournaments/tournament_director.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/generation/daily.h"
#include "hostpanel/accounts/passwords.h"
#include "hostpanel/server/matches/match_settings.h"

#include <ranges>

namespace fuseyard {
namespace {

/// After an interruption, the next round waits for this long for those who are not back yet.
constexpr Tick ticksToComeBack = 60 * ticksPerSecond;
/// The final podium stays on the players' screens for this long.
constexpr Tick podiumTicks = 60 * ticksPerSecond;

} // namespace

TournamentDirector::TournamentDirector(MatchTable& matches, const ClientTable& clients, const ServerClock& clock,
                                       MapGenerator& generator, Callbacks callbacks)
    : m_matches(matches), m_clients(clients), m_clock(clock), m_roundMaps(generator),
      m_callbacks(std::move(callbacks)) {}

void TournamentDirector::load(std::optional<Tournament> stored) {
    Q_ASSERT(!m_round);
    m_tournament = std::move(stored);
    suspend();
}

void TournamentDirector::suspend() {
    m_round.reset();
    m_breakTicks = 0;
    m_awaitsReturns = true;
    m_endsAfterRound = false;
    m_skipsRound = false;
    m_obstacle.clear();
    ++m_revision;
}

Result<Tournament*> TournamentDirector::unfinishedTournament() {
    if (!m_tournament)
        return failure(phrase("there is no event"), phrase("Create one first"));
    if (m_tournament->finished)
        return failure(phrase("the event %1 has finished", m_tournament->name));
    return &*m_tournament;
}

Result<> TournamentDirector::create(Tournament tournament) {
    Q_ASSERT(!tournament.courses.empty());
    if (m_tournament && m_tournament->round > 0 && !m_tournament->finished)
        return failure(phrase("the event %1 is under way", m_tournament->name), phrase("End it first"));
    closeOldMatches(phrase("the event is over"));
    load(std::move(tournament));
    noteChange();
    return {};
}

Result<> TournamentDirector::change(const std::function<Result<>(Tournament&)>& edit) {
    return unfinishedTournament().and_then([&](Tournament* tournament) {
        Tournament edited = *tournament;
        return edit(edited).map([&] {
            *tournament = std::move(edited);
            noteChange();
        });
    });
}

Result<> TournamentDirector::proceed() {
    return unfinishedTournament().and_then([this](Tournament* tournament) -> Result<> {
        if (!m_round)
            return openRound(*tournament);
        if (m_round->hasStarted())
            return failure(phrase("round %1 is still being played", tournament->round));
        m_round->start();
        return {};
    });
}

Result<> TournamentDirector::endRound() {
    return unfinishedTournament().and_then([this](Tournament* tournament) -> Result<> {
        if (!tournament->isRoundOpen)
            return failure(phrase("no round is being played"));
        m_skipsRound = true;
        if (m_round)
            m_round->finish();
        else
            closeRound(*tournament);
        return {};
    });
}

Result<> TournamentDirector::end() {
    return unfinishedTournament().map([this](Tournament* tournament) {
        m_endsAfterRound = true;
        if (m_round)
            m_round->finish();
        else
            closeRound(*tournament);
    });
}

void TournamentDirector::prepareMaps() {
    if (m_tournament)
        m_roundMaps.prepare(*m_tournament, generation::utcDateAt(m_clock.time()));
}

void TournamentDirector::whenMapIsReady(const std::function<void()>& then) {
    prepareMaps();
    m_roundMaps.whenReady(then);
}

Result<HostedMapPtr> TournamentDirector::comingMap(const Tournament& tournament) {
    const Tournament::Course& course = tournament.courseOf(tournament.comingRound());
    if (course.isGenerated()) {
        prepareMaps();
        if (!m_roundMaps.isReady())
            return failure(phrase("the map of round %1 is still being generated", tournament.comingRound()));
        return m_roundMaps.comingMap();
    }
    if (HostedMapPtr map = m_matches.findMapNamed(course.map))
        return map;
    return failure(phrase("the map \"%1\" of round %2 is not offered", course.map, tournament.comingRound()));
}

Result<> TournamentDirector::openRound(Tournament& tournament) {
    const Tournament::Course course = tournament.courseOf(tournament.comingRound());
    const Result<HostedMapPtr> found = comingMap(tournament);
    if (!found)
        return failure(found.error());
    const HostedMapPtr& map = *found;
    const Result<ContentPtr> content = map->contentFor(course.mode);
    if (!content)
        return failure(content.error());
    if (std::ranges::none_of(m_clients.players(), [](const auto& each) { return TournamentRound::mayBeSeated(*each); }))
        return failure(phrase("nobody is online who can play round %1", tournament.comingRound()));

    const Tournament before = tournament;
    if (tournament.token.isEmpty())
        tournament.token = QString::fromLatin1(newToken().toHex());
    if (!tournament.isRoundOpen)
        tournament.roundDay = course.isGenerated() ? generation::utcDateAt(m_clock.time()) : QDate();
    tournament.openRound();
    // The seats were counted on another map of the same kind.
    if (course.isGenerated())
        tournament.limitSeats(seatsHeldBySpawns(**content, 0));
    if (tournament.format == Tournament::Format::League || tournament.round == 1)
        concludeOtherGames();
    if (Result<> opened = m_round.emplace(tournament, m_matches, m_clients).open({map, *content}); !opened) {
        m_round.reset();
        tournament = before;
        return opened;
    }
    closeOldMatches(phrase("the round is over"));
    m_awaitsReturns = false;
    m_obstacle.clear();
    const QString title = course.isGenerated() ? map->listing.title : course.title;
    m_callbacks.announce(
        phrase("%1: round %2 of %3 is on %4.", tournament.name, tournament.round, tournament.rounds(), title));
    noteChange();
    return {};
}

void TournamentDirector::concludeOtherGames() {
    std::set<Match*> inPlay;
    for (const std::unique_ptr<Client>& client : m_clients.players())
        if (client->match && client->match->phase() == protocol::Phase::Playing &&
            TournamentRound::mayBeSeated(*client))
            inPlay.insert(client->match);
    for (Match* match : inPlay)
        match->changeMap(MapSelection(match->selection()));
}

void TournamentDirector::closeOldMatches(const QString& reason) {
    std::vector<protocol::MatchId> old;
    for (const auto& [id, match] : m_matches.all()) {
        const bool isOfThisRound = m_round && std::ranges::count(m_round->matchIds(), id) > 0;
        if (match.options().opener == Opener::Tournament && !isOfThisRound)
            old.push_back(id);
    }
    for (const protocol::MatchId id : old)
        m_matches.close(*m_matches.find(id), reason);
}

void TournamentDirector::closeRound(Tournament& tournament) {
    const bool isDraining = m_matches.intake() == MatchTable::Intake::Draining;
    const bool counts = tournament.isRoundOpen && (tournament.hasScores() || m_skipsRound);
    const bool ends = m_endsAfterRound;
    suspend();
    m_awaitsReturns = !counts;
    if (counts) {
        tournament.closeRound();
    } else if (tournament.isRoundOpen) {
        tournament.clearScores();
        if (!ends && !isDraining)
            m_callbacks.log(phrase("Everyone left round %1, so it will be played again.", tournament.round),
                            Topic::Matches);
    }
    if (ends) {
        tournament.round -= int{tournament.isRoundOpen};
        tournament.isRoundOpen = false;
        tournament.finished = true;
    }
    if (counts || ends)
        announceStandings(tournament);
    noteChange();
}

/// Programs that know no TournamentUpdate show this.
void TournamentDirector::announceStandings(const Tournament& tournament) const {
    QStringList leaders;
    const std::vector<Tournament::Row> rows = tournament.standings();
    for (const Tournament::Row& row : rows | std::views::take(3)) {
        const Tournament::Entrant& entrant = at(tournament.entrants, row.entrant);
        leaders << phrase("%1. %2 (%3)", row.place, entrant.name, entrant.points());
    }
    const QString text = tournament.finished ? phrase("%1 is over. %2", tournament.name, leaders.join(", "))
                                             : phrase("After round %1: %2", tournament.round, leaders.join(", "));
    m_callbacks.log(text, Topic::Matches);
    for (const std::unique_ptr<Client>& client : m_clients.players())
        if (client->capabilities().isFirstRelease)
            client->send(protocol::Chat{.text = text, .announcement = true});
}

void TournamentDirector::advance(int ticks) {
    if (!m_tournament)
        return;
    Tournament& tournament = *m_tournament;
    if (m_round) {
        if (m_round->advance(ticks))
            noteChange();
        if (m_round->isOver())
            closeRound(tournament);
    } else if (!tournament.finished) {
        advanceBreak(tournament, ticks);
    } else if (m_breakTicks < podiumTicks) {
        m_breakTicks += ticks;
        if (m_breakTicks >= podiumTicks)
            closeOldMatches(phrase("the event is over"));
    }
}

void TournamentDirector::advanceBreak(Tournament& tournament, int ticks) {
    if (tournament.round == 0 || tournament.breakSeconds == 0 || m_clients.players().empty())
        return;
    m_breakTicks += ticks;
    if (m_breakTicks % ticksPerSecond >= ticks)
        return;
    // The server may have been started again, and the date or the host's settings may have changed.
    prepareMaps();
    if (m_awaitsReturns && isEveryoneBack(tournament)) {
        m_awaitsReturns = false;
        m_breakTicks = 0;
    }
    if (secondsLeft() > 0)
        return;
    const Result<> opened = openRound(tournament);
    if (opened)
        return;
    // It is tried again in a second.
    m_breakTicks -= ticksPerSecond;
    if (opened.error().toString() == m_obstacle)
        return;
    m_obstacle = opened.error().toString();
    m_callbacks.log(phrase("The event is waiting, because %1", m_obstacle), Topic::Trouble);
}

bool TournamentDirector::isEveryoneBack(const Tournament& tournament) const {
    for (int entrant = 0; entrant < countOf(tournament.entrants); ++entrant)
        if (tournament.isDue(entrant) && !m_clients.findBySkeleton(at(tournament.entrants, entrant).nameSkeleton))
            return false;
    return true;
}

void TournamentDirector::noteClosing(const Match& match) {
    if (m_round)
        m_round->noteClosing(match);
}

void TournamentDirector::forgetDeletedAccounts(const AccountSnapshot& accounts) {
    if (m_tournament && m_tournament->forgetDeletedAccounts(accounts))
        noteChange();
}

protocol::TournamentStage TournamentDirector::stage() const {
    if (!m_tournament)
        return protocol::NoTournament;
    if (m_round)
        return m_round->hasStarted() ? protocol::InPlay : protocol::InLobbies;
    if (m_tournament->finished)
        return protocol::Decided;
    return m_tournament->round == 0 ? protocol::NotStarted : protocol::BetweenRounds;
}

int TournamentDirector::secondsLeft() const {
    if (m_round)
        return m_round->hasStarted() ? 0 : m_round->secondsToStart();
    if (!m_tournament || stage() != protocol::BetweenRounds || m_tournament->breakSeconds == 0)
        return 0;
    const Tick length = std::max(m_tournament->breakSeconds * ticksPerSecond, m_awaitsReturns ? ticksToComeBack : 0);
    return wholeSeconds(std::max(0, length - m_breakTicks));
}

void TournamentDirector::noteChange() {
    ++m_revision;
    prepareMaps();
    m_callbacks.changed();
}

} // namespace fuseyard
