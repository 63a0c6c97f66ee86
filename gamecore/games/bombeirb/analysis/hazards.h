#pragma once

#include "gamecore/games/bombeirb/analysis/yard.h"
#include "gamecore/games/bombeirb/settings.h"

namespace fuseyard::bombeirb {

/// When each cell around a player will burn, and where monsters may be. Steps count from the next tick.
class Hazards {
public:
    /// `yard` is the player's level, and must outlive this. Others' bombs are noticed only `foresight` ticks before
    /// they explode. With `laying`, the player has just laid one.
    Hazards(const BombeirbSettings& settings, const World& world, const Entity& self, const Yard& yard, Tick foresight,
            bool laying = false);

    /// Those on which nothing happens to the player.
    const Walks& walks() const { return m_walks; }
    /// Whether one who has come to the cell by that walk can stay for a while.
    bool isRestful(Cell cell) const;
    std::optional<Cell> shelter() const;
    /// Whether one can step from the present cell onto a neighbour that holds a box, a door or the princess.
    bool mayEnter(Direction direction) const;
    int stepsToAMonster(Cell cell) const;
    bool isCalm() const { return m_calm; }

private:
    struct Peril {
        Tick burnsFrom = noWay;
        Tick burnsUntil = 0;
        Tick monsterFrom = noWay; ///< When one may step onto it.
        bool bomb = false;
        bool walker = false;
    };

    CellMap<Peril> survey(const World& world, const Entity& self, Tick foresight, bool laying);
    bool isSafe(Cell cell, int step) const;

    const BombeirbSettings& m_settings;
    const Yard& m_yard;
    Tick m_now;
    Tick m_invulnerableUntil;
    Cell m_here;
    bool m_calm = true; ///< No bomb or flame is on the level.
    std::vector<Cell> m_monsters;
    CellMap<Peril> m_perils;
    Walks m_walks;
};

} // namespace fuseyard::bombeirb
