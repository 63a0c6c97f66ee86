#include "gamecore/games/all_games.h"

#include "gamecore/games/bombeirb/registration.h"
#include "gamecore/games/platformer/registration.h"
#include "gamecore/games/topdown/registration.h"

namespace fuseyard {

void registerGames() {
    platformer::registerWithEngine();
    bombeirb::registerWithEngine();
    topdown::registerWithEngine();
}

} // namespace fuseyard
