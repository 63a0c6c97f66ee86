#include "hostpanel/server/matches/lobby.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

namespace fuseyard {

void Lobby::applyChoice(Seat& seat, const protocol::Choose& choice, const Content& content) {
    seat.hasMap = true;
    if (seat.playing)
        return;
    seat.member.ready = choice.ready;
    seat.member.team = content.mode->hasTeams && hasIndex(teamNames, choice.team) ? choice.team : 0;
    for (const Prefab* character : charactersOf(content))
        if (character->name == choice.character)
            seat.member.character = character->name;
}

void Lobby::openAfterVote(Roster& roster) {
    m_followsVote = true;
    for (Seat& seat : roster)
        seat.member.ready = seat.member.vote > 0;
}

void Lobby::openAfresh(Roster& roster) {
    m_followsVote = false;
    for (Seat& seat : roster)
        seat.member.ready = false;
}

bool Lobby::isEveryoneReady(const Roster& roster) {
    const auto isAwaited = [](const Seat& seat) {
        return seat.isActivePlayer() && !(seat.member.ready && seat.hasMap);
    };
    return std::ranges::none_of(roster, isAwaited);
}

bool Lobby::isReadyToBegin(const Roster& roster, bool hasBots) const {
    // A lone player is probably waiting for company, unless there are bots or the player has voted to go on.
    const int minPlayers = m_followsVote || hasBots ? 1 : 2;
    return std::ranges::count_if(roster, &Seat::isActivePlayer) >= minPlayers && isEveryoneReady(roster);
}

} // namespace fuseyard
