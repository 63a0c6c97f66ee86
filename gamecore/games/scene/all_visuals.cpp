#include "gamecore/games/scene/all_visuals.h"

#include "gamecore/games/bombeirb/scene/bombeirb_visuals.h"
#include "gamecore/games/platformer/scene/platformer_visuals.h"
#include "gamecore/games/topdown/scene/topdown_visuals.h"

namespace fuseyard {

void registerGameVisuals() {
    registerVisuals("platformer", platformer::visuals());
    registerVisuals("bombeirb", bombeirb::visuals());
    registerVisuals("topdown", topdown::visuals());
}

} // namespace fuseyard
