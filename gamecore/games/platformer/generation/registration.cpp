#include "gamecore/games/platformer/generation/registration.h"

#include "gamecore/games/platformer/generation/arena_generator.h"
#include "gamecore/games/platformer/generation/course_generator.h"

namespace fuseyard::platformer::generation {

void registerGenerators(const QString& game) {
    static const CourseGenerator races(false);
    static const CourseGenerator adventures(true);
    static const ArenaGenerator deathmatches(ArenaGenerator::Kind::EachForThemselves);
    static const ArenaGenerator teamMatches(ArenaGenerator::Kind::Teams);
    static const ArenaGenerator flagMatches(ArenaGenerator::Kind::Flags);
    registerGenerator(game, "race", races);
    registerGenerator(game, "adventure", adventures);
    registerGenerator(game, "deathmatch", deathmatches);
    registerGenerator(game, "team-deathmatch", teamMatches);
    registerGenerator(game, "capture-the-flag", flagMatches);
}

} // namespace fuseyard::platformer::generation
