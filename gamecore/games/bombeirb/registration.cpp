#include "gamecore/games/bombeirb/registration.h"

#include "gamecore/games/bombeirb/analysis/bombeirb_analysis.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/formats/bombeirb_format.h"
#include "gamecore/games/bombeirb/generation/generators.h"
#include "gamecore/games/bombeirb/rules/bombeirb_game.h"
#include "gamecore/games/bombeirb/settings.h"

namespace fuseyard::bombeirb {

void registerWithEngine() {
    static const Analysis analysis;
    registerComponents<Walker, Bomber, Monster, Bomb, Flame, Visit>();
    Settings::registerGame<BombeirbSettings>(game().name());
    LevelSettings::registerGame<BombeirbLevelSettings>(game().name());
    registerFormats();
    registerGame(game());
    registerAnalysis(game().name(), analysis);
    generation::registerGenerator(game().name(), "campaign", campaignGenerator());
    generation::registerGenerator(game().name(), "versus", versusGenerator());
    generation::registerGenerator(game().name(), "team-versus", teamVersusGenerator());
}

} // namespace fuseyard::bombeirb
