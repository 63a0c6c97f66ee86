#pragma once

#include "gamecore/games/bombeirb/analysis/room_graph.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/settings.h"

#include <deque>

namespace fuseyard::bombeirb {

/// Something to do on a cell. The player can walk to that cell once the steps before it are done.
struct PlanStep {
    enum Type : std::uint8_t {
        Stand,
        Enter, ///< Step in `direction`, onto a door or the princess, or into a box to push it.
        Bomb,
        BombAndTakeHit, ///< There is no shelter from this bomb, so it costs a life.
    };

    Cell cell;
    Type type = Stand;
    Direction direction = Direction::Right;
};

/// Plans the pushes and bombs with which a player on `from` gets to an objective on the same level. It ignores
/// monsters.
///
/// This is a weighted A* search. Walking changes nothing that matters, so a state is the grid, the area that the player
/// can walk in, the range and the lives. A move is one push, one bomb followed by a walk to shelter, or fetching one
/// upgrade. The estimate of what is left is `costsTo` the objective, and counts double, which favours a quick answer
/// over the shortest plan.
///
/// Returns nothing once it has looked at `budget` cells, or has run out of moves. That proves nothing, because it never
/// tries such things as two bombs at once.
std::optional<std::deque<PlanStep>> planSteps(const LevelGrid& grid, Cell from, const Bomber& bomber,
                                              const Objective& objective, const BombeirbSettings& settings,
                                              std::int64_t budget);

} // namespace fuseyard::bombeirb
