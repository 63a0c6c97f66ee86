#pragma once

#include "gamecore/games/platformer/analysis/flood.h"
#include "gamecore/games/platformer/components.h"

namespace fuseyard::platformer {

/// Proves where a hero who plays alone cannot get to, by flooding the level with every way in which it can be moved.
///
/// | What moves it                            | How the flood allows for it                                        |
/// |------------------------------------------|--------------------------------------------------------------------|
/// | Running, jumping, falling and specials   | The flight lines                                                   |
/// | Slopes, ledges, blocks and platforms     | A jump from each of their `Surfaces`                               |
/// | Springs and spikes                       | A flight from wherever it touches one                              |
/// | An enemy's blow                          | A flight from all around a second flood, of where enemies may be   |
/// | Returning after a death                  | A start at every spawn, and at each checkpoint that it may touch   |
/// | A teleporter                             | A start at the exit of each that it may touch                      |
/// | Other scripts                            | No limit to flying; or, if they can get it past walls, no limit    |
class ReachUpperBound {
public:
    /// `course` must outlive it, and it must outlive its floods.
    explicit ReachUpperBound(const Course& course);

    const Surfaces& surfaces() const { return m_surfaces; }
    const ScriptEffects& scripts() const { return m_scripts; }

    /// From `starts` and from every spawn. A hero without a special has null.
    Flood flood(std::span<const Box> starts, const Special* special) const;
    /// From `place` alone. Nothing when the hero may get to a cell that `isWayOut`, or may die.
    std::optional<Flood> floodPit(const Box& place, const Special* special,
                                  const std::function<bool(Cell)>& isWayOut) const;

    /// Whether the hero may touch a fixture, which a script may have moved.
    bool mayTouch(const Flood& flood, const Entity& fixture) const;

private:
    class Search;

    /// A checkpoint or a teleporter, and the place at whose foot it stands a hero.
    struct Passage {
        Box entrance;
        Box exit;
        bool afterDeath = false;
    };
    /// An enemy keeps to its floor, and so below the hero, until the hero's feet can rise above `disturbedAbove`.
    struct Patrol {
        Box home;
        float disturbedAbove = Surfaces::none;
    };

    void addEnemy(const Entity& enemy);
    bool isPlainGround(const Box& area) const;
    /// The hero's box when it stands at the foot of `place`, moved inside the level.
    Box standingAt(const Box& place) const;
    void addReturn(Flood& flood, const Box& place) const;

    const Course& m_course;
    ScriptEffects m_scripts;
    Surfaces m_surfaces;
    std::vector<Passage> m_passages;
    std::vector<Patrol> m_patrols;
    Vec m_enemyBody;
    Fixed m_enemyPace;
    bool m_blocksAppear = false; ///< Wherever a script wants one.
    bool m_passesWalls = false;  ///< By a script.
};

} // namespace fuseyard::platformer
