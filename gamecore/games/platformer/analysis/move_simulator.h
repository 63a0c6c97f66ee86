#pragma once

#include "gamecore/games/platformer/analysis/mechanism_world.h"
#include "gamecore/games/platformer/analysis/moves.h"
#include "gamecore/games/platformer/analysis/node_key.h"

namespace fuseyard::platformer {

/// Plays moves for a single hero through `runHeroTick`, the function that also moves heroes in play.
///
/// It avoids everything whose outcome it cannot foresee, so that the real game repeats its frames exactly. A move fails
/// where it would hurt the hero, unless `setPain` says otherwise. After an item that may intoxicate the hero, it holds
/// no keys until that would be over. It leaves out enemies and scripts. One simulator must not be used by two threads.
class MoveSimulator {
public:
    /// A bot can ignore intoxicating items, because it plans again whenever a move goes wrong.
    enum class Intoxication : std::uint8_t { WaitOut, Ignore };

    /// Says what becomes of a hero who touches spikes, or a hazard that is not deadly.
    enum class Pain : std::uint8_t {
        Avoid,  ///< The move fails.
        Suffer, ///< It is hit as in play. The move fails only if that would kill it.
        Ignore, ///< Nothing happens. This is for a bot that has no other way: the real game does not repeat such moves.
    };

    /// Says whether a move had to play the crates, and whether one of them moved.
    enum class CrateWork : std::uint8_t { None, Checked, Moved };

    /// One tick of a move.
    struct Frame {
        Actions held;
        Box box; ///< The hero's box after the tick.
    };
    /// The first contact of a move with one of the level's interactables.
    struct Touch {
        int interactable;
        Tick ticks; ///< They count from the beginning of the move.
    };

    /// `level` must outlive it.
    explicit MoveSimulator(const SearchLevel& level, Intoxication intoxication = Intoxication::WaitOut);

    const SearchLevel& level() const { return m_level; }
    void setPain(Pain pain) { m_pain = pain; }
    /// Returns the terrain around the hero of that state. It is valid until the next call or move.
    const Terrain& terrainAt(const HeroState& state);

    /// Advances `state` through the move and returns its key. Returns nothing if the move gets stuck, hurts the hero
    /// or leaves the level. Its frames and touches are valid even then.
    std::optional<NodeKey> play(HeroState& state, const Move& move);

    /// Advances `state` by one tick. Returns false if a route cannot go on from there: the hero was hurt, has left the
    /// level or may be intoxicated. The frames and touches add to those that came before, until `clearFrames`.
    bool step(HeroState& state, Actions held);
    void clearFrames();
    /// Like `play`, for recorded inputs. It suffers pain whatever `setPain` says.
    std::optional<NodeKey> replay(HeroState& state, std::span<const Actions> inputs);

    /// These five describe the last move.
    const Terrain& terrain() const { return m_terrain; }
    const std::vector<Frame>& frames() const { return m_frames; }
    const std::vector<Touch>& touches() const { return m_touches; }
    Tick ticksWithMechanisms() const { return m_ticksWithMechanisms; }
    CrateWork crateWork() const { return m_crateWork; }

private:
    class Environment;

    /// What happened in one tick that decides how the move goes on.
    struct TickOutcome {
        bool endsRoute = false;
        bool sprung = false;
        bool usedPassage = false;
        bool mayBeIntoxicated = false;
    };

    void placePlatformsNear(const HeroState& state);
    TickOutcome playTick(HeroState& state, Actions held);
    /// Plays the move until it ends. Returns the outcome of its last tick, or nothing if it fails.
    std::optional<TickOutcome> playTicks(HeroState& state, const Move& move);
    void dropLastFrame();
    /// Ends a move. The mechanisms go back to how they were, unless the state `keepsChanges`.
    void settleMechanisms(HeroState& state, bool keepsChanges);
    /// Returns the platform for which a hero would wait there, or -1 if it is a saw or nothing.
    int awaitedPlatformOf(const HeroState& state) const;
    /// Returns a number that changes when a hero who began to wait in `box` has waited for long enough.
    int awaitedPhase(const Move& move, const Box& box, const HeroState& state) const;
    NodeKey keyAfter(const HeroState& state, const Move& move, bool sprung) const;

    const SearchLevel& m_level;
    const PlatformerSettings& m_settings;
    Intoxication m_intoxication;
    std::shared_ptr<const LevelState> m_levelState;
    Terrain m_terrain;
    MechanismWorld m_mechanisms;
    std::vector<Frame> m_frames;
    std::vector<Touch> m_touches;
    int m_lastBrokenTile = 0; ///< It is the cell's index plus 1, or 0 if the move has broken none.
    int m_awaitedPlatform = -1;
    Tick m_ticksWithMechanisms = 0;
    CrateWork m_crateWork = CrateWork::None;
    Pain m_pain = Pain::Avoid;
};

} // namespace fuseyard::platformer
