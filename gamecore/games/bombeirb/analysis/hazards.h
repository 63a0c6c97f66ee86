#pragma once

#include "gamecore/games/bombeirb/analysis/level_grid.h"
#include "gamecore/games/bombeirb/settings.h"

namespace fuseyard::bombeirb {

/// A bot's forecast of the dangers on its level, and the paths that avoid them.
///
/// Each cell gets one interval of ticks in which it burns, and the first tick at which a monster could be on it. Bombs
/// are taken in the order in which they explode, because a blast brings forward every bomb that it reaches. A player
/// who walks without pause is on the cell of step n from tick `now + (n - 1) * stepTicks`, for `stepTicks` ticks. So a
/// breadth-first search, which knows n, can leave out each cell whose dangers overlap that stay. Monsters move at
/// random, so only their next step is forecast. The forecast guides bots, and no proof relies on it.
class Hazards {
public:
    /// Whether to pretend that the player lays a bomb now.
    enum class OwnBomb : std::uint8_t { None, LaidNow };

    /// `grid` is that of the player's level, and must outlive this. Other players' bombs are noticed only `foresight`
    /// ticks before they explode.
    Hazards(const Content& content, const World& world, const Entity& self, const LevelGrid& grid, Tick foresight,
            OwnBomb ownBomb = OwnBomb::None);

    /// The paths on which the player comes to no harm.
    const PathTree& paths() const { return m_paths; }
    /// Whether a player who has walked that path to the cell can stay there for a while.
    bool isSafeToWait(Cell cell) const;
    /// The best cell nearby to wait on. Returns nothing if there is none.
    std::optional<Cell> shelter() const;
    /// Whether it is safe to step from the player's cell onto a neighbour that holds a box, a door or the princess.
    bool mayEnter(Direction direction) const;
    /// The Manhattan distance to the nearest monster, or `noPath` if there is none.
    int distanceToMonster(Cell cell) const;
    /// Whether the player knows of no flame on the level, now or to come.
    bool isCalm() const { return m_calm; }

private:
    static constexpr Tick never = noPath;

    /// The dangers of one cell.
    struct CellHazard {
        Tick burnsFrom = never;
        Tick burnsUntil = 0;
        Tick monsterFrom = never; ///< When a monster may step onto it. It is 0 if one is there already.
        bool hasBomb = false;
        bool hasWalker = false;
    };

    /// Returns the dangers of all cells, and sets `m_calm` and `m_monsters`.
    CellMap<CellHazard> forecast(const Content& content, const World& world, const Entity& self, Tick foresight,
                                 OwnBomb ownBomb);
    bool isSafeToCross(Cell cell, int step) const;

    const BombeirbSettings& m_settings;
    const LevelGrid& m_grid;
    Tick m_stepTicks;
    Tick m_now; ///< The first tick in which the player can step.
    Tick m_invulnerableUntil;
    Cell m_here;
    bool m_calm = true;
    std::vector<Cell> m_monsters;
    CellMap<CellHazard> m_cells;
    PathTree m_paths;
};

} // namespace fuseyard::bombeirb
