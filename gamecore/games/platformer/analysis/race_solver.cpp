#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/analysis/exploration.h"
#include "gamecore/games/platformer/analysis/platformer_analysis.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

/// Follows a route through the real game, and searches anew from wherever an enemy knocks the hero off it.
class RaceAttempt {
public:
    RaceAttempt(ContentPtr content, std::uint32_t seed)
        : m_content(std::move(content)), m_world(soloWorld(*m_content, seed)) {}

    Solution run(const Progress& progress) {
        constexpr int mostSearches = 200;
        constexpr std::int64_t mostWork = 100'000'000;
        std::optional<std::pair<World, InputScript>> lastOnCourse;
        std::int64_t work = 0;
        for (int search = 0; search < mostSearches && work < mostWork && m_world.match.status == Status::Playing;
             ++search) {
            const Runner runner{hero(), m_world.tick, Course(m_content, m_world).scenery()};
            const Exploration exploration(m_content, m_world, {runner}, {{0}, true},
                                          progress.step(search, mostSearches));
            work += exploration.graph().work();
            const auto way = wayToAGoal(exploration);
            if (!way && !lastOnCourse)
                return verdictWithoutARoute(exploration, progress.step(search, mostSearches));
            if (way) {
                lastOnCourse = {m_world, m_inputs};
                follow(*way);
            } else {
                // It was knocked into a pit: go back, and meet that enemy at another time.
                std::tie(m_world, m_inputs) = *lastOnCourse;
                for (Tick ticks = 0; ticks < 7 * search; ++ticks)
                    hold(Actions::None);
            }
            recover();
        }
        if (m_world.match.status == Status::Won)
            return {Solution::Solved, {}, m_inputs};
        return {Solution::Unknown,
                m_content->scripts
                    ? phrase("there is a route to the goal, but enemies or scripts stopped every try at it")
                    : phrase("there is a route to the goal, but enemies stopped every try at it")};
    }

private:
    const Entity& hero() { return *m_world.findPlayer(1); }

    void hold(Actions held) {
        const bool threatened = std::ranges::any_of(m_world.entities, [this](const Entity& other) {
            return other.has<Enemy>() && inPlay(other) && (other.body().x - hero().body().x).abs() < tileLength * 14;
        });
        held = threatened ? held | only(Action::Shoot) : held;
        stepSolo(*m_content, m_world, held);
        append(m_inputs, held);
    }

    static std::optional<JumpGraph::Way> wayToAGoal(const Exploration& exploration) {
        for (int fixture = 0; fixture < countOf(exploration.course().fixtures()); ++fixture)
            if (const auto witness = exploration.graph().witnessOf(fixture, 0);
                witness && at(exploration.course().fixtures(), fixture).has<Goal>())
                return exploration.graph().wayOf(witness);
        return std::nullopt;
    }

    QString doubtOf(const Exploration& exploration) const {
        if (m_content->scripts)
            return phrase("no route to the goal was found, but the search does not follow the map's scripts");
        if (exploration.gaveUp())
            return phrase("the search ran out of its budget");
        return phrase("no route to the goal was found, but another character, a moving platform, a perfect jump, a "
                      "blow or a return after a death may do it");
    }

    Solution verdictWithoutARoute(const Exploration& exploration, const Progress& progress) const {
        const auto& fixtures = exploration.course().fixtures();
        if (exploration.bounds().scripts().can(winning))
            return {Solution::Unknown,
                    phrase("no route to a goal was found, but the map's scripts may have a win of their own")};
        if (std::ranges::none_of(fixtures, &Entity::has<Goal>))
            return {Solution::Impossible, phrase("the level has no goal")};
        for (int fixture = 0; fixture < countOf(fixtures); ++fixture)
            if (at(fixtures, fixture).has<Goal>() && exploration.mayReach(fixture))
                return {Solution::Unknown, doubtOf(exploration)};
        const Exploration fromAll(m_content, m_world, {}, {everyCharacter(*m_content), true}, progress);
        bool doubtful = false;
        for (int fixture = 0; fixture < countOf(fixtures); ++fixture)
            doubtful |= at(fixtures, fixture).has<Goal>() && fromAll.mayReach(fixture);
        if (doubtful)
            return {Solution::Unknown, phrase("the goal is out of reach for the first character, "
                                              "but perhaps not for another")};
        return {Solution::Impossible, phrase("the goal is out of reach: walls, or more height or distance than a jump "
                                             "and a special can cross, lie before it")};
    }

    void follow(const JumpGraph::Way& way) {
        for (const MoveSimulator::Beat& beat : way.beats) {
            hold(beat.held);
            if (hero().body().box() != beat.box || m_world.tick < hero().get<Health>().stunnedUntil)
                return;
        }
    }

    void recover() {
        constexpr Tick longest = 60 * ticksPerSecond;
        for (Tick ticks = 0; ticks < longest && m_world.match.status == Status::Playing; ++ticks) {
            if (inPlay(hero()) &&
                m_world.tick >= std::max(hero().get<Health>().stunnedUntil, hero().get<Hero>().intoxicatedUntil))
                return;
            hold(Actions::None);
        }
    }

    ContentPtr m_content;
    World m_world;
    InputScript m_inputs;
};

} // namespace

Solution Analysis::solve(const ContentPtr& content, std::uint32_t seed, const Progress& progress) const {
    if (!modeOf(*content).usesGoals())
        return {Solution::Unknown, phrase("a deathmatch has no goal to solve for")};
    if (at(content->map.levels, content->firstLevel).size.area() > Course::mostCells)
        return {Solution::Unknown, phrase("a level of over %1 cells is not searched", Course::mostCells)};
    return RaceAttempt(content, seed).run(progress);
}

} // namespace fuseyard::platformer
