#include "hostpanel/server/matches/scorekeeper.h"

#include "gamecore/analysis/bots.h"
#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

using Row = Scorekeeper::Row;

/// The final ranking sorts by group, and within a group by a number, for which less is better: the time of those who
/// finished, the live place of those who stayed, and the negated tick at which the others left.
enum class RankGroup : std::uint8_t { Finished, Stayed, Left };
using RankKey = std::pair<RankGroup, int>;

/// A row that has yet to be given its place.
struct RankCandidate {
    RankKey key;
    Row row;
};

/// A guest is known only by name.
bool isSamePerson(const Row& one, const Row& other) {
    if (isBot(one.standing.player) || isBot(other.standing.player) || one.account != other.account)
        return false;
    return one.account != 0 || one.standing.name == other.standing.name;
}

bool hasFinished(const Row& row) {
    return row.standing.finishedAt != 0;
}

RankCandidate candidateFor(const Row& row, RankKey keyIfUnfinished) {
    return {hasFinished(row) ? RankKey(RankGroup::Finished, row.standing.finishedAt) : keyIfUnfinished, row};
}

/// Equal keys share a place. Whoever left and came back counts once, with the better try.
std::vector<Row> assignPlaces(std::vector<RankCandidate> candidates) {
    std::ranges::stable_sort(candidates, {}, &RankCandidate::key);
    std::vector<Row> rows;
    RankKey previous;
    for (const RankCandidate& candidate : candidates) {
        Row row = candidate.row;
        if (std::ranges::any_of(rows, [&](const Row& better) { return isSamePerson(better, row); }))
            continue;
        const bool ties = !rows.empty() && candidate.key == previous;
        // A team takes one place, however many it has.
        const bool followsTeam = !rows.empty() && row.standing.team != Team::None;
        const int nextPlace = (followsTeam ? rows.back().standing.place : static_cast<int>(rows.size())) + 1;
        row.standing.place = ties ? rows.back().standing.place : nextPlace;
        previous = candidate.key;
        rows.push_back(row);
    }
    return rows;
}

} // namespace

bool Scorekeeper::Verdict::hasPeople() const {
    return std::ranges::any_of(rows, [](const Row& row) { return !isBot(row.standing.player); });
}

void Scorekeeper::noteEntry(PlayerId player, AccountId account, const World& world) {
    m_present[player] = {account, world.tick};
}

void Scorekeeper::noteAction(PlayerId player) {
    Q_ASSERT(m_present.contains(player));
    m_present[player].acted = true;
}

void Scorekeeper::noteDeparture(PlayerId player, const World& world) {
    // Guests can come and go under new names for as long as a match lasts.
    constexpr std::size_t maxDepartures = 256;
    Q_ASSERT(m_present.contains(player));
    const Participant participant = m_present[player];
    m_present.erase(player);
    const std::vector<Standing> table = rankByPoints(world);
    const auto standing = std::ranges::find(table, player, &Standing::player);
    if (standing == table.end() || world.tick == participant.enteredAt)
        return;
    m_departures.push_back({*standing, participant.account, world.tick, world.match.level});
    if (m_departures.size() > maxDepartures) {
        const auto guest = std::ranges::find(m_departures, 0, &Departure::account);
        m_departures.erase(guest != m_departures.end() ? guest : m_departures.begin());
    }
}

void Scorekeeper::noteContinuation(const World& world) {
    m_departures.clear();
    for (auto& [player, participant] : m_present)
        participant.enteredAt = world.tick;
    for (const Standing& standing : rankByPoints(world))
        m_reportedPoints[standing.player] = std::max(m_reportedPoints[standing.player], standing.points);
}

Scorekeeper::Verdict Scorekeeper::withoutReportedPoints(Verdict verdict) const {
    for (Row& row : verdict.rows)
        if (const auto reported = m_reportedPoints.find(row.standing.player); reported != m_reportedPoints.end())
            row.standing.points -= reported->second;
    return verdict;
}

Scorekeeper::Verdict Scorekeeper::verdict(const Content& content, const World& world) const {
    const Standings present = standings(content, world);
    Verdict verdict{rank(present, world), present.byTime};
    markWinners(verdict, *content.mode, world.match.status);
    return verdict;
}

std::vector<Row> Scorekeeper::rank(const Standings& present, const World& world) const {
    std::vector<RankCandidate> candidates;
    for (const Standing& standing : present.rows) {
        const auto participant = m_present.find(standing.player);
        // The world loses a player only with its next step.
        if (participant == m_present.end() && !isBot(standing.player))
            continue;
        const Row row{standing, participant != m_present.end() ? participant->second.account : 0};
        candidates.push_back(candidateFor(row, {RankGroup::Stayed, standing.place}));
    }
    for (const Departure& departure : m_departures) {
        Row row{departure.standing, departure.account};
        // A script that changes the level starts the race anew.
        if (departure.level != world.match.level)
            row.standing.finishedAt = 0;
        row.standing.left = !hasFinished(row);
        candidates.push_back(candidateFor(row, {RankGroup::Left, -departure.tick}));
    }
    return assignPlaces(std::move(candidates));
}

void Scorekeeper::markWinners(Verdict& verdict, const Mode& mode, Status status) const {
    std::vector<Contestant> contestants;
    for (const Row& row : verdict.rows) {
        const auto participant = m_present.find(row.standing.player);
        const bool contributed = participant != m_present.end() && participant->second.acted;
        contestants.push_back({row.standing, isBot(row.standing.player), contributed});
    }
    mode.chooseWinners(contestants, status, verdict.byTime);
    for (std::size_t index = 0; index < contestants.size(); ++index)
        verdict.rows[index].won = contestants[index].won;
}

} // namespace fuseyard
