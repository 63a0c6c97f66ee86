#include "gamecore/games/platformer/analysis/race_solver.h"

#include "gamecore/games/platformer/analysis/reach_search.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/modes.h"

namespace fuseyard::platformer {
namespace {

constexpr int firstCharacter = 0;

std::optional<JumpGraph::Path> pathToAGoal(const ReachSearch& search) {
    for (int index = 0; index < countOf(search.level().interactables()); ++index) {
        const JumpGraph::Witness witness = search.graph().witnessOf(index, firstCharacter);
        if (witness && search.level().interactable(index).has<Goal>())
            return search.graph().pathOf(witness);
    }
    return std::nullopt;
}

bool mayReachAGoal(const ReachSearch& search) {
    for (int index = 0; index < countOf(search.level().interactables()); ++index)
        if (search.level().interactable(index).has<Goal>() && search.mayReach(index))
            return true;
    return false;
}

/// Plays one race in the real game, and records the inputs.
class RaceSolver {
public:
    RaceSolver(ContentPtr content, std::uint32_t seed)
        : m_content(std::move(content)), m_world(soloWorld(*m_content, seed)) {}

    Solution run(const Progress& progress) {
        constexpr int maxSearches = 200;
        constexpr std::int64_t maxWork = 100'000'000;
        // This is the game as it was when the last route was found.
        std::optional<std::pair<World, InputScript>> lastGoodState;
        std::int64_t work = 0;
        for (int attempt = 0; attempt < maxSearches && work < maxWork && isPlaying(); ++attempt) {
            const Progress attemptProgress = progress.step(attempt, maxSearches);
            const HeroState start{hero(), m_world.tick, SearchLevel(m_content, m_world).initialState()};
            const ReachSearch search(m_content, m_world,
                                     {.starts = {start}, .characters = {firstCharacter}, .goalOnly = true},
                                     attemptProgress);
            work += search.graph().work();
            if (const std::optional<JumpGraph::Path> path = pathToAGoal(search)) {
                lastGoodState = {m_world, m_inputs};
                follow(*path);
            } else if (lastGoodState) {
                // The hero was knocked into a pit. Go back and wait a little, to meet that enemy at another time.
                std::tie(m_world, m_inputs) = *lastGoodState;
                for (Tick ticks = 0; ticks < 7 * attempt; ++ticks)
                    playTick(Actions::None);
            } else {
                return verdictWithoutARoute(search, attemptProgress);
            }
            waitForControl();
        }
        if (m_world.match.status == Status::Won)
            return {.verdict = Solution::Solved, .inputs = m_inputs};
        if (m_content->scripts)
            return {Solution::Unknown,
                    phrase("there is a route to the goal, but enemies or scripts stopped every attempt to follow it")};
        return {Solution::Unknown,
                phrase("there is a route to the goal, but enemies stopped every attempt to follow it")};
    }

private:
    const Entity& hero() const { return *m_world.findPlayer(1); }
    bool isPlaying() const { return m_world.match.status == Status::Playing; }

    /// It also shoots while an enemy is near, which does not change how the hero moves.
    void playTick(Actions held) {
        constexpr Fixed shootingRange = tileLength * 14;
        const auto isThreat = [&](const Entity& other) {
            return other.has<Enemy>() && inPlay(other) && (other.body().x - hero().body().x).abs() < shootingRange;
        };
        if (std::ranges::any_of(m_world.entities, isThreat))
            held = held | only(Action::Shoot);
        stepSolo(*m_content, m_world, held);
        append(m_inputs, held);
    }

    /// Plays the path until it ends, or until the hero is no longer where the search foresaw it.
    void follow(const JumpGraph::Path& path) {
        for (const MoveSimulator::Frame& frame : path.frames) {
            playTick(frame.held);
            if (hero().body().box() != frame.box || m_world.tick < hero().get<Health>().stunnedUntil)
                return;
        }
    }

    /// Waits until the hero is alive, and neither stunned nor intoxicated.
    void waitForControl() {
        constexpr Tick longestWait = 60 * ticksPerSecond;
        for (Tick ticks = 0; ticks < longestWait && isPlaying(); ++ticks) {
            const Tick inControlAt = std::max(hero().get<Health>().stunnedUntil, hero().get<Hero>().intoxicatedUntil);
            if (inPlay(hero()) && m_world.tick >= inControlAt)
                return;
            playTick(Actions::None);
        }
    }

    QString reasonForDoubt(const ReachSearch& search) const {
        if (m_content->scripts)
            return phrase("no route to the goal was found, but the search does not follow the map's scripts");
        if (search.ranOutOfBudget())
            return phrase("the search stopped at its limit before it found a route to the goal");
        return phrase("no route to the goal was found, but another character, a moving platform, a perfect jump, a "
                      "knock-back or a respawn may get a player there");
    }

    Solution verdictWithoutARoute(const ReachSearch& search, const Progress& progress) const {
        const ReachUpperBound& bound = search.upperBound();
        if (!bound.undeclaredMechanics().isEmpty())
            return {Solution::Unknown,
                    phrase("no route to a goal was found, but the search does not know how \"%1\" can move a player",
                           bound.undeclaredMechanics().front())};
        if (bound.scripts().can(winningPowers))
            return {Solution::Unknown,
                    phrase("no route to a goal was found, but the map's scripts may offer another way to win")};
        if (std::ranges::none_of(search.level().interactables(), &Entity::has<Goal>))
            return {Solution::Impossible, phrase("the level has no goal")};
        if (mayReachAGoal(search))
            return {Solution::Unknown, reasonForDoubt(search)};
        const ReachSearch withEveryCharacter(m_content, m_world,
                                             {.characters = everyCharacter(*m_content), .goalOnly = true}, progress);
        if (mayReachAGoal(withEveryCharacter))
            return {Solution::Unknown,
                    phrase("the goal is out of reach for the first character, but perhaps not for another")};
        return {Solution::Impossible,
                phrase("the goal is out of reach: it is walled off, or too high or too far for a jump and a special")};
    }

    ContentPtr m_content;
    World m_world;
    InputScript m_inputs;
};

} // namespace

Solution solveRace(const ContentPtr& content, std::uint32_t seed, const Progress& progress) {
    const PlatformerMode& mode = modeOf(*content);
    if (!mode.usesGoals())
        return {Solution::Unknown, phrase("the mode \"%1\" has no goal to solve for", QString(mode.name))};
    if (!SearchLevel::isSearchable(*content))
        return {Solution::Unknown, phrase("a level of over %1 cells is not searched", SearchLevel::maxCells)};
    return RaceSolver(content, seed).run(progress);
}

} // namespace fuseyard::platformer
