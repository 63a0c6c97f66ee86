#include "gamecore/games/platformer/rules/modes.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/rules/race_ranking.h"
#include "gamecore/map/own_prefabs.h"

namespace fuseyard::platformer {
namespace {

/// Everyone fights everyone for points, until the clock runs out.
class Deathmatch final : public PlatformerMode {
public:
    Deathmatch()
        : PlatformerMode({.name = "deathmatch",
                          .label = QT_TRANSLATE_NOOP("Fuseyard", "Deathmatch"),
                          .goal = QT_TRANSLATE_NOOP(
                              "Fuseyard", "Have the most points when the clock runs out. Hits, kills and coins score."),
                          .localPlayers = 4}) {}

    bool usesGoals() const override { return false; }
    Tick duration(const Settings& settings) const override { return configuredDuration(settings); }
};

/// The first player at the goal wins. That starts a clock for the others.
class Race final : public PlatformerMode {
public:
    Race()
        : PlatformerMode(
              {.name = "race",
               .label = QT_TRANSLATE_NOOP("Fuseyard", "Race"),
               .goal = QT_TRANSLATE_NOOP(
                   "Fuseyard", "Be the first at the chequered flag. After a death you return to your last checkpoint."),
               .localPlayers = 4}) {}

    bool usesGoals() const override { return true; }

    bool suits(const Map& map) const override {
        const auto isGoal = [&](const Object& object) { return basePrefabOf(map, object) == "goal"; };
        return std::ranges::any_of(*map.levels.front().objects, isGoal);
    }

    std::unique_ptr<Ranking> makeRanking() const override { return std::make_unique<RaceRanking>(); }
    bool ranksByTime() const override { return true; }

    /// A race has the status "won" when its only racer is in, but that beats nobody. Several racers win together only
    /// when a script declares the match won before any of them has finished.
    void chooseWinners(std::span<Contestant> contestants, Status status, bool byTime) const override {
        const auto hasFinished = [](const Contestant& each) { return each.standing.finishedAt != 0; };
        const auto people = std::ranges::count(contestants, false, &Contestant::isBot);
        if (status == Status::Won && people >= 2 && std::ranges::none_of(contestants, hasFinished))
            awardTeam(contestants);
        else if (status == Status::Won || status == Status::Finished)
            awardFirstPlace(contestants, byTime);
    }
};

} // namespace

void PlatformerMode::advance(TickContext& context) const {
    const int finished = context.countPlayers([](const Player& player) { return player.finishedAt != 0; });
    if (finished > 0 && finished == countOf(context.world.roster))
        context.world.match.status = finished == 1 ? Status::Won : Status::Finished;
}

const PlatformerMode& deathmatchMode() {
    static const Deathmatch mode;
    return mode;
}

const PlatformerMode& raceMode() {
    static const Race mode;
    return mode;
}

const PlatformerMode& modeOf(const Content& content) {
    Q_ASSERT(dynamic_cast<const PlatformerMode*>(content.mode));
    return static_cast<const PlatformerMode&>(*content.mode);
}

} // namespace fuseyard::platformer
