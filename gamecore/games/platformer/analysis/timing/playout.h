#pragma once

#include "gamecore/games/platformer/analysis/move_simulator.h"
#include "gamecore/world/world.h"

namespace fuseyard::platformer {

/// Where one tick has left a hero.
enum class Footing : std::uint8_t {
    Air,
    Ground,
    Ladder,
    Water,
    Wall,
    Thrown, ///< A spring, a hit or a script has just thrown it up.
    Moved,  ///< A passage or a script has just put it somewhere else.
    Left,   ///< It has won, or taken an exit of the level.
    Lost,
};

/// What all copies of a `Playout` share. It must outlive them.
struct PlayoutContext {
    explicit PlayoutContext(const SearchLevel& level) : simulator(level) {}

    MoveSimulator simulator;
    std::int64_t work = 0; ///< The ticks played so far, weighted by their cost, as in `JumpGraph::work`.
};

/// One hero's game at one tick. Copy it to try several inputs from there.
///
/// It plays in a `MoveSimulator`, or in the real game if it is given a world. That is far slower, but has the scripts
/// and the enemies.
class Playout {
public:
    /// What happened in one tick.
    struct Outcome {
        Footing footing = Footing::Air;
        bool tookOff = false; ///< Whether the hero began a jump or a special.
        bool wasHurt = false;
    };

    Playout(PlayoutContext& context, HeroState state);
    /// `world` must have a player 1, on the level of the context.
    Playout(PlayoutContext& context, World world);

    /// Plays one tick. Do not play on after `Left` or `Lost`.
    Outcome play(Actions held);
    /// Moves a standing hero along its floor, in no time. Returns how far it got before a wall stopped it.
    Fixed nudge(Fixed distance);

    const SearchLevel& level() const { return m_context->simulator.level(); }
    std::int64_t work() const { return m_context->work; }
    /// In the real game, the level of this state may be out of date.
    const HeroState& state() const { return m_state; }
    const Body& body() const { return m_state.body(); }
    /// Returns the key of the hero's state.
    NodeKey key() const;
    /// It must play in the real game.
    const World& world() const;

private:
    /// These two return `Left` or `Lost`, or nothing if the game goes on.
    std::optional<Footing> playInSimulator(Actions held);
    std::optional<Footing> playInWorld(Actions held);

    PlayoutContext* m_context;
    HeroState m_state;
    std::optional<World> m_world;
};

/// Returns the key that steers to the left for -1, to the right for 1, and none for 0.
Actions keyOfSide(int side);
/// Returns the side to which the keys steer.
int sideOfKeys(Actions held);

} // namespace fuseyard::platformer
