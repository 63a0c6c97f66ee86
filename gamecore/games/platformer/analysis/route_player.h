#pragma once

#include "gamecore/analysis/route.h"
#include "gamecore/games/platformer/analysis/reach_search.h"

namespace fuseyard::platformer {

/// Plays the real game as the first character by following routes, and records the inputs.
///
/// The route search leaves out enemies and scripts, so it shoots at what is near. Wherever the hero is knocked off its
/// route, it fights and then searches again from there. When that goes wrong, it rewinds and tries at another time.
class RoutePlayer {
public:
    /// Says how an attempt to leave a level ended.
    enum class Result : std::uint8_t { Left, NoRoute, Stopped };

    RoutePlayer(ContentPtr content, std::uint32_t seed);

    /// Plays until the hero has left the level in play for `nextLevel` as the objective says, or the match is won.
    Result leaveLevel(const Objective& objective, int nextLevel, const Progress& progress);

    const World& world() const { return m_game.world; }
    const InputScript& inputs() const { return m_game.inputs; }
    /// Returns the last search. There is one after `leaveLevel`.
    const ReachSearch& lastSearch() const { return *m_search; }

private:
    /// The game so far.
    struct PlayedGame {
        World world;
        InputScript inputs = {};
    };

    const Entity& hero() const { return *m_game.world.findPlayer(1); }
    bool isPlaying() const { return m_game.world.match.status == Status::Playing; }
    void playTick(Actions held);
    /// Returns the way to the objective, or first to a boss that has to be defeated.
    std::optional<JumpGraph::Path> findPath(const ContentPtr& levelContent, const Objective& objective,
                                            const Progress& progress);
    /// Plays the path until it ends, or until the hero is no longer where the search foresaw it.
    void follow(const JumpGraph::Path& path);
    /// Waits until the hero is alive, and neither stunned nor intoxicated.
    void waitForControl();
    void fight();

    ContentPtr m_content;
    PlayedGame m_game;
    std::unique_ptr<ReachSearch> m_search;
    bool m_hasLeft = false; ///< Whether the hero has taken an exit of an adventure's level.
};

} // namespace fuseyard::platformer
