#include "gamecore/games/platformer/registration.h"

#include "gamecore/games/platformer/adventure_components.h"
#include "gamecore/games/platformer/analysis/platformer_analysis.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/formats/classic_format.h"
#include "gamecore/games/platformer/formats/exit_links.h"
#include "gamecore/games/platformer/formats/import_target.h"
#include "gamecore/games/platformer/generation/registration.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/platformer_game.h"
#include "gamecore/games/platformer/settings.h"
#include "gamecore/games/platformer/team_components.h"

namespace fuseyard::platformer {

void registerWithEngine() {
    static const Analysis analysis;
    static const PlatformerImportTarget target;
    registerComponents<Hero, Special, Enemy, Bullet, Item, Spring, Checkpoint, Goal, Hazard, PowerUp, Sign>();
    registerComponents<Key, Lock, Crate, Switch, Plate, Gate, OnOffBlock, Teleporter, Crumble, Door>();
    registerComponents<Flying, Hopping, Shooting, Shielded, Boss, EnemyShot>();
    registerComponents<Adventure, Secret, TeamFlag>();
    LevelSettings::registerGame<PlatformerLevelSettings>(game().name());
    Settings::registerGame<PlatformerSettings>(game().name());
    classic::registerFormats();
    registerMergeHooks(game().name());
    registerImportTarget(target);
    registerGame(game());
    registerAnalysis(game().name(), analysis);
    generation::registerGenerators(game().name());
}

} // namespace fuseyard::platformer
