#pragma once

#include "gamecore/base/random.h"
#include "gamecore/games/platformer/analysis/hero_navigation.h"

namespace fuseyard::platformer {

/// Decides where one bot goes, and by which move.
///
/// The graph says which way is shortest. But a bot is never in exactly the state that a node keeps, so the planner
/// simulates the graph's move from where the bot really is. If that gets no nearer to the target, it simulates all
/// moves and takes the best. It uses no specials.
///
/// Other players may leave a level in a stage that no shared guide knows. The bot then stands and searches for itself.
class BotPlanner {
public:
    /// Both arguments must outlive it.
    BotPlanner(const HeroNavigation& navigation, Random& random);

    /// Returns the bot's state in the form that the search uses.
    HeroState stateOf(const World& world, const Entity& self);
    /// `finishedLastMove` says whether the last move went as planned. Its key then also tells how the bot got there.
    NodeKey keyOf(const HeroState& state, bool finishedLastMove) const;
    /// Returns the frames of the next move. They are empty if no move is possible.
    std::vector<MoveSimulator::Frame> planMove(const World& world, const HeroState& state, const NodeKey& key);

    /// Goes on with the bot's own search, if it has begun one. Returns whether it is still busy with that.
    bool think();
    /// Returns the terrain as it was in the last move that was simulated.
    const Terrain& terrain() const { return m_simulator.terrain(); }

private:
    /// How long it takes to the target by way of one move.
    struct Estimate {
        Tick total = 0;
        Tick afterMove = 0;
    };

    int nodeNear(const NodeKey& key) const;
    bool knowsTheWay(const Guide& guide, const NodeKey& key) const;
    /// Chooses the guide and the distances that lead on from there. Returns false if the bot has begun to search.
    bool chooseGuide(const World& world, const HeroState& state, const NodeKey& key);
    void beginOwnSearch(const World& world, const HeroState& state);
    bool needsNewTarget(const World& world, const NodeKey& key) const;
    void chooseTarget(const World& world, const Entity& self, const NodeKey& key);
    /// Heads for what the mode wants of the bot. Returns false if that is nothing, or nowhere that the graph knows.
    bool chooseObjective(const World& world, const Entity& self, const NodeKey& key);
    /// Whether the bot is on a team with people, and is too far ahead of them on the way to the exit.
    bool isTooFarAhead(const World& world, const Entity& self, const NodeKey& key, Tick ticksLeft);
    Estimate simulate(const HeroState& start, int move);
    /// Returns the move with the best estimate, or -1 if all of them fail. `ticksLeft` is the graph's distance.
    int bestMove(const HeroState& state, const NodeKey& key, Tick ticksLeft);

    const HeroNavigation& m_navigation;
    const SearchLevel& m_level;
    const Guide* m_guide;
    const GraphDistances* m_distances;
    std::unique_ptr<OwnSearch> m_ownSearch;
    Random& m_random;
    MoveSimulator m_simulator;
    std::vector<TileGrid> m_knownTiles;
    std::shared_ptr<const LevelState> m_levelState;
    std::optional<NodeKey> m_keyAfterLastMove;

    GraphDistances m_distancesToTarget; ///< It is used only on a level without an exit.
    int m_targetItem = -1;              ///< It is an index of the level's interactables, or -1 for any other target.
    Tick m_newTargetAt = 0;
    Tick m_lastTicksLeft = 0;
    bool m_mayLeave = true;      ///< It is false while the bot waits for the people in its team.
    Tick m_peoplesTicksLeft = 0; ///< The nearest person's distance to the exit, when it was last known.
    Tick m_leastTicksLeft = GraphDistances::never;
    int m_movesWithoutProgress = 0;
    Tick m_searchesAgainAt = 0;
    int m_setbacks = 0; ///< It rises while moves bring the bot no nearer, and makes its choices more random.
};

} // namespace fuseyard::platformer
