#pragma once

#include "gamecore/games/platformer/analysis/moves.h"
#include "gamecore/games/platformer/analysis/search_level.h"

namespace fuseyard::platformer {

/// A coarse description of a `HeroState`. States with the same key count as one node of a search, which keeps the
/// search finite.
struct NodeKey {
    enum Kind : std::uint8_t {
        Ground,
        Centred,  ///< It stands in the middle of a tile.
        Air,      ///< It started in the air.
        Sprung,   ///< A spring has just thrown it up.
        Riding,   ///< It stands on a moving platform.
        Waiting,  ///< It stands near a moving platform, and has waited for it.
        Breaking, ///< Its last move broke a tile.
    };

    Kind kind = Ground;
    int heading = 0; ///< It is -1 or 1 for a hero who runs left or right, and 0 for a slow one.
    Cell cell = {};  ///< Its y counts half tiles. On a platform, its x counts from the platform's left end.
    int detail = 0;  ///< It tells apart the platforms and the phases of their trips, or the tiles that were broken.

    bool operator==(const NodeKey&) const = default;
    bool isAirborne() const { return kind == Air || kind == Sprung; }
};

/// Plays moves for a single hero through `runHeroTick`, the function that also moves heroes in play.
///
/// It avoids everything whose outcome it cannot foresee, so that the real game repeats its frames exactly. A move fails
/// on spikes. After an item that may intoxicate the hero, it holds no keys until that would be over. It leaves out
/// enemies and scripts. One simulator must not be used by two threads.
class MoveSimulator {
public:
    /// A bot can ignore intoxicating items, because it plans again whenever a move goes wrong.
    enum class Intoxication : std::uint8_t { WaitOut, Ignore };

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

    /// Lets moves cross spikes, for a bot that has no other way. The real game does not repeat such moves exactly.
    void setIgnoresSpikes(bool ignores) { m_ignoresSpikes = ignores; }

    NodeKey keyOf(const HeroState& state) const;
    /// Returns the index of the platform of a key that is `Riding` or `Waiting`.
    static int platformOf(const NodeKey& key);

    /// Whether the move is worth trying from that state. It rules out moves that cannot work or that repeat others.
    bool isWorthTrying(const HeroState& state, const NodeKey& key, const Move& move);
    /// Advances `state` through the move and returns its key. Returns nothing if the move gets stuck, or ends on spikes
    /// or at a goal. Its frames and touches are valid even then.
    std::optional<NodeKey> play(HeroState& state, const Move& move);

    /// These three describe the last move.
    const Terrain& terrain() const { return m_terrain; }
    const std::vector<Frame>& frames() const { return m_frames; }
    const std::vector<Touch>& touches() const { return m_touches; }

private:
    class Environment;

    /// What happened in one tick that decides how the move goes on.
    struct TickOutcome {
        bool endsRoute = false;
        bool sprung = false;
        bool mayBeIntoxicated = false;
    };

    static constexpr int maxPhases = 64;

    /// Makes the terrain that of `state`.
    void loadTerrain(const HeroState& state);
    void placePlatformsNear(const HeroState& state);
    TickOutcome playTick(HeroState& state, Actions held);
    NodeKey keyAfter(const HeroState& state, const Move& move, bool sprung, int awaitedPlatform) const;

    /// These two return the index of a platform, or -1 if there is none.
    int platformUnder(const Box& box, Tick now) const;
    int platformWithinAJump(const Box& box) const;
    /// Returns a number that names both the platform and the part of its trip that it is in.
    int phaseOf(int platform, Tick now) const;

    const SearchLevel& m_level;
    const PlatformerSettings& m_settings;
    Intoxication m_intoxication;
    std::shared_ptr<const LevelState> m_levelState;
    Terrain m_terrain;
    std::vector<Frame> m_frames;
    std::vector<Touch> m_touches;
    int m_lastBrokenTile = 0; ///< It is the cell's index plus 1, or 0 if the move has broken none.
    bool m_ignoresSpikes = false;
};

} // namespace fuseyard::platformer
