#include "gamecore/rules/mode.h"

namespace fuseyard {

void Mode::chooseWinners(std::span<Contestant> contestants, Status status, bool byTime) const {
    if (status == Status::Won)
        awardTeam(contestants);
    else if (status == Status::Finished)
        awardFirstPlace(contestants, byTime);
}

void Mode::awardTeam(std::span<Contestant> contestants) {
    bool botFinished = false;
    bool personFinished = false;
    for (const Contestant& contestant : contestants) {
        const bool finished = contestant.standing.finishedAt != 0;
        botFinished |= finished && contestant.isBot;
        personFinished |= finished && !contestant.isBot;
    }
    if (botFinished && !personFinished)
        return;
    for (Contestant& contestant : contestants)
        contestant.won = contestant.contributed;
}

void Mode::awardFirstPlace(std::span<Contestant> contestants, bool byTime) {
    const auto isBeatenPerson = [](const Contestant& each) { return !each.isBot && each.standing.place > 1; };
    if (std::ranges::none_of(contestants, isBeatenPerson))
        return;
    for (Contestant& contestant : contestants) {
        const Standing& standing = contestant.standing;
        const bool qualifies = !standing.left && (standing.finishedAt != 0 || !byTime);
        contestant.won = qualifies && standing.place == 1;
    }
}

} // namespace fuseyard
