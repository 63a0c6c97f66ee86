#pragma once

#include "gamecore/games/platformer/analysis/course.h"
#include "gamecore/games/platformer/analysis/moves.h"

namespace fuseyard::platformer {

/// Runners with the same footing count as one place in a search.
struct Footing {
    enum Kind : std::uint8_t { Ground, Centred, Air, Sprung, Riding, Waiting, Breaking };

    Kind kind = Ground;
    int heading = 0; ///< -1 or 1 at speed.
    Cell cell = {};  ///< Its y counts half tiles.
    int detail = 0;  ///< Tells apart platforms and their phases, or broken tiles.

    bool operator==(const Footing&) const = default;
    bool airborne() const { return kind == Air || kind == Sprung; }
};

/// Plays moves with the rules' own movement, and with nothing that could not be foreseen: it shuns spikes, and after a
/// carrot it lets go of the keys until either of its effects would be over. For one thread.
class MoveSimulator {
public:
    enum class Carrots : std::uint8_t { WaitedOut, Ignored };
    struct Beat {
        Actions held;
        Box box; ///< After the tick.
    };
    struct Touch {
        int fixture;
        Tick ticks; ///< From the beginning of the move.
    };

    explicit MoveSimulator(const Course& course, Carrots carrots = Carrots::WaitedOut);

    /// For one who has no way but over them. Moves then no longer repeat exactly.
    void ignoreSpikes(bool ignored) { m_ignoresSpikes = ignored; }

    Footing footingOf(const Runner& runner) const;
    /// Whether the move is worth trying from there.
    bool suits(const Runner& runner, const Footing& footing, const Move& move);
    /// Nothing where the move ends at a goal or on spikes, or gets nowhere. Its beats count even so.
    std::optional<Footing> play(Runner& runner, const Move& move);

    /// For a footing that rides or awaits one.
    static int platformOf(const Footing& footing) { return footing.detail / mostPhases; }

    /// These are of the last move.
    const Terrain& terrain() const { return m_terrain; }
    const std::vector<Beat>& beats() const { return m_beats; }
    const std::vector<Touch>& touches() const { return m_touches; }

private:
    static constexpr int mostPhases = 64;

    struct Happenings {
        bool over = false;
        bool sprung = false;
        bool ate = false;
    };

    void enter(const Runner& runner);
    void movePlatformsNear(const Runner& runner);
    Happenings tick(Runner& runner, Actions held);
    void ride(Runner& runner);
    void strike(Runner& runner);
    void touch(Runner& runner, Happenings& happenings);
    /// The platform that it stands on or could jump to, or -1.
    int platformNear(const Box& box, bool under, Tick now) const;
    int phaseOf(int platform, Tick now) const;

    const Course& m_course;
    Carrots m_carrots;
    std::shared_ptr<const Scenery> m_scenery;
    Terrain m_terrain;
    std::vector<Beat> m_beats;
    std::vector<Touch> m_touches;
    int m_broken = 0;
    bool m_ignoresSpikes = false;
};

} // namespace fuseyard::platformer
