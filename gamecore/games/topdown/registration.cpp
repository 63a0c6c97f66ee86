#include "gamecore/games/topdown/registration.h"

#include "gamecore/games/topdown/analysis/topdown_analysis.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/formats/grid_format.h"
#include "gamecore/games/topdown/formats/import_target.h"
#include "gamecore/games/topdown/generation/generators.h"
#include "gamecore/games/topdown/rules/topdown_game.h"
#include "gamecore/games/topdown/settings.h"

namespace fuseyard::topdown {

void registerWithEngine() {
    static const Analysis analysis;
    static const TopdownImportTarget target;
    registerComponents<Pilot, Monster, Projectile, Blast, Trap, Kit, MonsterGate, NumberedSpawn, Director>();
    Settings::registerGame<TopdownSettings>(game().name());
    registerFormats();
    registerImportTarget(target);
    registerGame(game());
    registerAnalysis(game().name(), analysis);
    generation::registerGenerator(game().name(), "arena", arenaGenerator());
    generation::registerGenerator(game().name(), "defence", defenceGenerator());
}

} // namespace fuseyard::topdown
