#include "hostpanel/server/matches/map_vote.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"

namespace fuseyard {
namespace {

constexpr Tick ticksToVote = 20 * ticksPerSecond;

bool hasVoted(const Seat& seat) {
    return seat.member.vote > 0;
}

} // namespace

MapVote::MapVote(std::vector<HostedMapPtr> choices, QString rematchMode)
    : m_choices(std::move(choices)), m_rematchMode(std::move(rematchMode)) {
    Q_ASSERT(!m_choices.empty());
}

void MapVote::offerToContinue(const HostedMapPtr& played) {
    m_choices.resize(std::min(m_choices.size(), maxChoices - 1));
    m_choices.push_back(played);
    m_continueChoice = countOf(m_choices);
}

Result<> MapVote::cast(Seat& seat, int choice) const {
    if (choice < 0 || choice > countOf(m_choices))
        return failure(phrase("there is no such choice"));
    seat.member.vote = choice;
    return {};
}

void MapVote::tick(const Roster& roster) {
    ++m_ticksOpen;
    m_ticksWithVotes = std::ranges::any_of(roster, hasVoted) ? m_ticksWithVotes + 1 : 0;
}

bool MapVote::isDecided(const Roster& roster) const {
    if (m_ticksWithVotes == 0)
        return false;
    const auto isAwaited = [](const Seat& seat) { return seat.playing && seat.isActivePlayer() && !hasVoted(seat); };
    return m_ticksWithVotes >= ticksToVote || std::ranges::none_of(roster, isAwaited);
}

int MapVote::secondsLeft() const {
    return m_ticksWithVotes == 0 ? 0 : wholeSeconds(ticksToVote - m_ticksWithVotes);
}

bool MapVote::isIgnored() const {
    constexpr Tick timeLimit = 60 * ticksPerSecond;
    return m_ticksWithVotes == 0 && m_ticksOpen >= timeLimit;
}

std::vector<int> MapVote::countVotes(const Roster& roster) const {
    std::vector<int> votes(m_choices.size());
    for (const Seat& seat : roster)
        if (hasVoted(seat))
            ++at(votes, seat.member.vote - 1);
    return votes;
}

bool MapVote::favoursContinuing(const Roster& roster) const {
    const std::vector<int> votes = countVotes(roster);
    return m_continueChoice != 0 && at(votes, m_continueChoice - 1) == std::ranges::max(votes);
}

MapSelection MapVote::winner(const Roster& roster) const {
    const std::vector<int> votes = countVotes(roster);
    const auto index = static_cast<int>(std::ranges::max_element(votes) - votes.begin());
    const HostedMapPtr& map = at(m_choices, index);
    return {map, index == 0 ? map->contents->contentFor(m_rematchMode) : map->defaultContent()};
}

} // namespace fuseyard
