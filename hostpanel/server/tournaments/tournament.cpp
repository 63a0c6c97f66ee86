#include "hostpanel/server/tournaments/tournament.h"

#include "gamecore/base/indexing.h"

#include <numeric>

namespace fuseyard {
namespace {

std::vector<int> evenSizes(int players, int seats) {
    Q_ASSERT(seats >= 2);
    const int matches = (players + seats - 1) / seats;
    std::vector<int> sizes;
    sizes.reserve(static_cast<std::size_t>(matches));
    for (int match = 0; match < matches; ++match)
        sizes.push_back(players / matches + int{match < players % matches});
    return sizes;
}

int betterHalfOf(int players) {
    return (players + 1) / 2;
}

/// The points fall evenly from the first place to the last, so that a round is worth the same in matches of any size.
/// Those who tie, from position `first` to `last` counted from 0, get the mean of those positions.
int pointsBetween(int first, int last, int players) {
    if (players == 1)
        return Tournament::pointsForFirst;
    constexpr int range = Tournament::pointsForFirst - Tournament::pointsForLast;
    const double shareBehind = (first + last) / 2.0 / (players - 1);
    return Tournament::pointsForFirst - qRound(range * shareBehind);
}

/// A knockout's final is the first round of one match that is on its last map or later, or that has only two players.
bool isFinal(const Tournament& tournament, int round, int players) {
    return players <= tournament.seatsIn(round) && (round >= countOf(tournament.courses) || players <= 2);
}

/// Less is better. In a knockout, whoever lasted longer is ahead, and then whoever did better in the final.
std::tuple<int, int, int> rankOf(const Tournament& tournament, const Tournament::Entrant& entrant) {
    if (tournament.format == Tournament::Format::League)
        return {0, 0, -entrant.points()};
    constexpr int never = std::numeric_limits<int>::max();
    const int lastRound = entrant.outAfter != 0 ? entrant.outAfter : never;
    if (!tournament.finished || lastRound < tournament.round)
        return {-lastRound, 0, -entrant.points()};
    const Tournament::Score* score = entrant.scoreIn(tournament.round);
    return {-lastRound, score ? score->place : never, -entrant.points()};
}

} // namespace

const Tournament::Score* Tournament::Entrant::scoreIn(int round) const {
    const auto found = std::ranges::find(scores, round, &Score::round);
    return found != scores.end() ? &*found : nullptr;
}

int Tournament::Entrant::points() const {
    return std::transform_reduce(scores.begin(), scores.end(), 0, std::plus(), std::mem_fn(&Score::points));
}

int Tournament::Entrant::wins() const {
    const auto isAWin = [](const Score& score) { return score.points == pointsForFirst || score.teamWon; };
    return static_cast<int>(std::ranges::count_if(scores, isAWin));
}

int Tournament::find(const QString& nameSkeleton) const {
    const auto found = std::ranges::find(entrants, nameSkeleton, &Entrant::nameSkeleton);
    return found != entrants.end() ? static_cast<int>(found - entrants.begin()) : -1;
}

int Tournament::enter(const QString& playerName, const QString& nameSkeleton, AccountId account) {
    Q_ASSERT(!nameSkeleton.isEmpty());
    if (const int known = find(nameSkeleton); known >= 0) {
        if (account != 0)
            at(entrants, known).account = account;
        return known;
    }
    const bool isClosed = finished || (format == Format::Knockout && comingRound() > 1);
    if (isClosed || countOf(entrants) >= mostEntrants)
        return -1;
    entrants.push_back({playerName, nameSkeleton, account});
    return countOf(entrants) - 1;
}

bool Tournament::isDue(int entrant) const {
    return !finished && at(entrants, entrant).outAfter == 0 && !at(entrants, entrant).scoreIn(comingRound());
}

bool Tournament::forgetDeletedAccounts(const AccountSnapshot& accounts) {
    bool foundAny = false;
    for (Entrant& entrant : entrants) {
        if (entrant.account == 0 || entrant.name.isEmpty())
            continue;
        const Account* account = accounts.findBySkeleton(entrant.nameSkeleton);
        if (account && account->id == entrant.account)
            continue;
        entrant.name.clear();
        entrant.nameSkeleton.clear();
        foundAny = true;
    }
    return foundAny;
}

int Tournament::rounds() const {
    if (finished)
        return round;
    int players = static_cast<int>(std::ranges::count(entrants, 0, &Entrant::outAfter));
    if (format == Format::League || players == 0)
        return countOf(courses);
    // Every match of two or more loses a player, so this ends.
    int last = comingRound();
    for (; !isFinal(*this, last, players); ++last) {
        const std::vector<int> sizes = evenSizes(players, seatsIn(last));
        players = std::transform_reduce(sizes.begin(), sizes.end(), 0, std::plus(), betterHalfOf);
    }
    return last;
}

const Tournament::Course& Tournament::courseOf(int number) const {
    Q_ASSERT(number >= 1 && !courses.empty());
    return at(courses, (number - 1) % countOf(courses));
}

int Tournament::seatsIn(int number) const {
    const int seats = courseOf(number).seats;
    return matchSize > 0 ? std::min(matchSize, seats) : seats;
}

void Tournament::openRound() {
    Q_ASSERT(!finished);
    round = comingRound();
    isRoundOpen = true;
}

void Tournament::limitSeats(int seats) {
    Q_ASSERT(isRoundOpen);
    Course& course = at(courses, (round - 1) % countOf(courses));
    course.seats = std::clamp(seats, 2, course.seats);
}

std::vector<std::vector<int>> Tournament::group(std::vector<int> present) const {
    Q_ASSERT(isRoundOpen);
    std::ranges::stable_sort(present, {}, [this](int entrant) { return rankOf(*this, at(entrants, entrant)); });
    const std::vector<int> sizes = evenSizes(countOf(present), seatsIn(round));
    const int matches = countOf(sizes);
    std::vector<std::vector<int>> groups(sizes.size());
    int match = 0;
    for (int index = 0; index < countOf(present); ++index) {
        if (format == Format::Knockout) {
            // They are dealt out to and fro, which makes the matches equally strong.
            const bool goesBack = index / matches % 2 == 1;
            match = goesBack ? matches - 1 - index % matches : index % matches;
        } else if (countOf(at(groups, match)) == at(sizes, match)) {
            ++match;
        }
        at(groups, match).push_back(at(present, index));
    }
    return groups;
}

void Tournament::score(std::span<const Placing> ranking) {
    Q_ASSERT(isRoundOpen);
    // Of those who tie at the cut of a knockout, the ones with more points go on.
    std::vector<Placing> sorted(ranking.begin(), ranking.end());
    std::ranges::stable_sort(sorted, {}, [this](const Placing& placing) {
        return std::pair(placing.place, -at(entrants, placing.entrant).points());
    });
    const int players = countOf(sorted);
    for (int position = 0; position < players; ++position) {
        const Placing& placing = at(sorted, position);
        const auto tied = std::ranges::equal_range(sorted, placing.place, {}, &Placing::place);
        const auto first = static_cast<int>(tied.begin() - sorted.begin());
        const int last = first + static_cast<int>(tied.size()) - 1;
        const Score earned{.round = round,
                           .place = first + 1,
                           .points = placing.left ? 0 : pointsBetween(first, last, players),
                           .advances = !placing.left && position < betterHalfOf(players),
                           .teamWon = placing.teamWon};
        // Someone whom the host has moved is in two rankings, and the better one counts.
        std::vector<Score>& scores = at(entrants, placing.entrant).scores;
        if (scores.empty() || scores.back().round != round)
            scores.push_back(earned);
        else if (earned.points > scores.back().points)
            scores.back() = earned;
    }
}

bool Tournament::hasScores() const {
    return std::ranges::any_of(entrants, [this](const Entrant& entrant) {
        const Score* earned = entrant.scoreIn(round);
        return earned && earned->points > 0;
    });
}

void Tournament::clearScores() {
    Q_ASSERT(isRoundOpen);
    for (Entrant& entrant : entrants)
        std::erase_if(entrant.scores, [this](const Score& earned) { return earned.round == round; });
}

void Tournament::closeRound() {
    Q_ASSERT(isRoundOpen);
    isRoundOpen = false;
    std::erase_if(entrants, [](const Entrant& entrant) { return entrant.scores.empty(); });
    if (format == Format::League) {
        finished = round >= countOf(courses);
        return;
    }
    if (!hasScores())
        return;
    int played = 0;
    for (Entrant& entrant : entrants) {
        const Score* earned = entrant.scoreIn(round);
        played += int{earned != nullptr};
        if (entrant.outAfter == 0 && !(earned && earned->advances))
            entrant.outAfter = round;
    }
    finished = isFinal(*this, round, played) || std::ranges::count(entrants, 0, &Entrant::outAfter) <= 1;
}

std::vector<Tournament::Row> Tournament::standings() const {
    std::vector<std::tuple<std::tuple<int, int, int>, int, int>> order;
    order.reserve(entrants.size());
    for (const Entrant& entrant : entrants)
        order.emplace_back(rankOf(*this, entrant), -entrant.wins(), countOf(order));
    std::ranges::sort(order);
    std::vector<Row> rows;
    rows.reserve(order.size());
    for (int index = 0; index < countOf(order); ++index) {
        const bool ties = index > 0 && std::get<0>(at(order, index)) == std::get<0>(at(order, index - 1));
        rows.push_back({ties ? rows.back().place : index + 1, std::get<2>(at(order, index))});
    }
    return rows;
}

} // namespace fuseyard
