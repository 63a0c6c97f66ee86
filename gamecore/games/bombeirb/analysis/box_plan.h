#pragma once

#include "gamecore/games/bombeirb/analysis/door_plan.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/settings.h"

#include <deque>

namespace fuseyard::bombeirb {

/// Something to do on a cell that can be walked to once the steps before it are done.
struct Step {
    enum Deed : std::uint8_t {
        Stand,
        Enter, ///< The next cell: a door, the princess, or a box, which is pushed.
        Bomb,
        BombAndBear, ///< There is no shelter, so it costs a life.
    };

    Cell cell;
    Deed deed = Stand;
    Direction direction = Direction::Right;
};

/// How one who stands on `from` gets an errand done by pushing and bombing, with no monsters about. Nothing proves
/// nothing: it tries what people would, until it has looked at `budget` cells.
std::optional<std::deque<Step>> planSteps(const Yard& yard, Cell from, const Bomber& bomber,
                                          const Rooms::Errand& errand, const BombeirbSettings& settings,
                                          std::int64_t budget);

} // namespace fuseyard::bombeirb
