#pragma once

#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/games/platformer/rules/race_ranking.h"

namespace fuseyard::platformer {

/// The first player at the goal wins. That starts a clock for the others. So does the time limit, shortly before it
/// runs out.
class RaceMode final : public PlatformerMode {
public:
    RaceMode()
        : PlatformerMode(
              {.name = "race",
               .label = QT_TRANSLATE_NOOP("Fuseyard", "Race"),
               .goal = QT_TRANSLATE_NOOP(
                   "Fuseyard", "Be the first at the chequered flag. After a death you return to your last checkpoint."),
               .localPlayers = 4,
               .matchSettings = "platformer.specials"}) {}

    bool usesGoals() const override { return true; }

    bool suits(const Map& map) const override { return firstLevelHas(map, "goal"); }

    void advance(TickContext& context) const override {
        constexpr Tick warningTicks = 30 * ticksPerSecond;
        PlatformerMode::advance(context);
        const Tick limit = context.content.settings.match.raceSeconds * ticksPerSecond;
        Tick& endsAt = context.world.match.endsAt;
        // A race that an earlier release saved may be past the limit already.
        if (limit > 0 && endsAt == 0 && context.now() >= limit - warningTicks)
            endsAt = context.now() <= limit ? limit : context.now() + warningTicks;
    }

    std::unique_ptr<Ranking> makeRanking() const override { return std::make_unique<RaceRanking>(); }
    bool ranksByTime() const override { return true; }

    /// A race has the status "won" when its only racer has finished, but that beats nobody. Several racers win together
    /// only when a script declares the match won before any of them has finished.
    void chooseWinners(std::span<Contestant> contestants, Status status, bool byTime) const override {
        const auto hasFinished = [](const Contestant& each) { return each.standing.finishedAt != 0; };
        const auto people = std::ranges::count(contestants, false, &Contestant::isBot);
        if (status == Status::Won && people >= 2 && std::ranges::none_of(contestants, hasFinished))
            awardTeam(contestants);
        else if (status == Status::Won || status == Status::Finished)
            awardFirstPlace(contestants, byTime);
    }
};

} // namespace fuseyard::platformer
