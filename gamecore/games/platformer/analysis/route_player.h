#pragma once

#include "gamecore/analysis/route.h"
#include "gamecore/games/platformer/analysis/timing/route_planner.h"

namespace fuseyard::platformer {

/// Plays the real game as one character by following the most forgiving routes, and records the inputs.
///
/// The route search leaves out enemies and scripts, so it shoots at what is near. Wherever the hero is knocked off its
/// route, it fights and then finds its way back into the graph that it knows. It searches the level anew only if that
/// fails. When the hero is lost, it rewinds and tries at another time.
class RoutePlayer {
public:
    /// Says how an attempt to leave a level ended.
    enum class Result : std::uint8_t { Left, NoRoute, Stopped };
    /// Says whether the hero is to go on to a level. It is not asked when the hero wins.
    using LevelFilter = std::function<bool(int level)>;

    /// `character` is an index of `charactersOf`.
    RoutePlayer(ContentPtr content, std::uint32_t seed, int character);

    /// Plays until the hero has left the level in play as the objective says, or the match is won. `known` is a search
    /// of that level, or null. If it fails, the game is as it was before.
    Result leaveLevel(const Objective& objective, const LevelFilter& leadsOn, std::shared_ptr<const ReachSearch> known,
                      const Progress& progress);
    /// Looks for any way out of the level with the scripts running, and plays it. Returns whether there was one. Call
    /// it after `leaveLevel` has failed.
    bool leaveLevelWithScripts(const LevelFilter& leadsOn, const Progress& progress);

    const World& world() const { return m_game.world; }
    /// The game must be won.
    Solution solution() const;
    /// Returns the last search that it was given or has made. There is one after `leaveLevel`.
    const ReachSearch& lastSearch() const { return *m_search; }

private:
    /// The game so far.
    struct PlayedGame {
        World world;
        InputScript inputs = {};
        Tick tightestTicks = widestWindow; ///< The narrowest window among the leaps that were made.
    };

    const Entity& hero() const { return *m_game.world.findPlayer(1); }
    bool isPlaying() const { return m_game.world.match.status == Status::Playing; }
    void playTick(Actions held);
    Result attemptLevel(const Objective& objective, const LevelFilter& leadsOn, const Progress& progress);
    void useSearch(std::shared_ptr<const ReachSearch> search, const Objective& objective, const Progress& progress);
    /// Returns how hard to try for a forgiving route. Only the first plan of a level is worth much.
    RoutePlanner::Effort nextEffort();
    /// Returns a way through the known graph, as far as a boss that has to be defeated.
    std::optional<TimedPath> rejoin();
    /// Returns a short way back to a boss that the hero has got past.
    std::optional<TimedPath> returnTo(const Entity& boss) const;
    /// Searches the level anew. Returns the way to the objective, or first to a boss that has to be defeated.
    std::optional<TimedPath> searchAnew(const Objective& objective, const Progress& progress);
    /// Plays the path until it ends, or until the hero is no longer where the search foresaw it.
    void follow(const TimedPath& path);
    /// Waits until the hero is alive, and neither stunned nor intoxicated.
    void waitForControl();
    void fight();

    ContentPtr m_content;
    int m_character;
    PlayedGame m_game;
    ContentPtr m_levelContent; ///< It begins on the level in play.
    std::shared_ptr<const ReachSearch> m_search;
    std::unique_ptr<RoutePlanner> m_planner; ///< It plans in `m_search`, and may be null.
    std::int64_t m_searchWork = 0;           ///< The work of all searches of the level in play.
    int m_bossHealth = 0;                    ///< That of the boss when the hero last set out to fight it, or 0.
    int m_fightsWithoutAHit = 0;
    bool m_hasPlanned = false;
    bool m_hasLeft = false; ///< Whether the hero has taken an exit of a level.
};

} // namespace fuseyard::platformer
