#pragma once

#include "gamecore/games/platformer/generation/sketch.h"
#include "gamecore/games/platformer/settings.h"

namespace fuseyard::platformer::generation {

/// What lies at the bottom of a pit.
enum class Pit : std::uint8_t { Safe, Spikes, Lava, Bottomless };

/// The shape of the roofs of buildings.
enum class Roof : std::uint8_t { Gable, Battlements, Sawtooth };

/// How the levels of one theme look and sound.
struct Theme {
    const char* name; ///< It also names the backdrop.
    const char* tileset;
    Roof roof;
    bool isUnderground;
    std::array<const char*, 8> adjectives; ///< For the names of maps and levels.
};

QStringList themeNames();
/// Returns the first theme for a name that is none, such as that of a designer's own backdrop.
const Theme& themeNamed(const QString& name);
/// Returns a name such as "Mossy Trail".
QString inventName(const Theme& theme, std::span<const char* const> nouns, Dice& dice);

/// Returns an empty level with the theme's backdrop and decoration. The map gains what that needs, but not the level.
Level themedLevel(Map& map, const QString& name, GridSize size, const Theme& theme, Dice& dice);

/// The choices that hold for a whole level.
struct Style {
    const Recipe& recipe;
    const Theme& theme;
    Pit danger; ///< What is in the pits that are not safe.
    PlatformerSettings physics = {};

    bool allows(const char* part) const { return recipe.allows(part); }
};

/// Chooses among the dangers that the recipe allows. It is `Safe` if there are none.
Pit chooseDanger(const Recipe& recipe, bool mayBeBottomless, Dice& dice);

/// Sets some stones into the deep ground of an area, so that it is not one flat colour.
void scatterStones(Sketch& sketch, const QRect& area, Dice& dice);

} // namespace fuseyard::platformer::generation
