#include "gamecore/games/platformer/generation/arena_generator.h"

#include "gamecore/games/platformer/generation/arena_furnisher.h"
#include "gamecore/games/platformer/generation/arena_terrain.h"
#include "gamecore/games/platformer/generation/course_plan.h"
#include "gamecore/games/platformer/generation/mirroring.h"
#include "gamecore/games/platformer/generation/objects.h"
#include "gamecore/games/platformer/generation/palette.h"
#include "gamecore/games/platformer/generation/rating.h"
#include "gamecore/games/platformer/generation/refurnishing.h"
#include "gamecore/generation/map_builder.h"

namespace fuseyard::platformer::generation {
namespace {

constexpr std::array arenaNouns{"Arena", "Bowl", "Court", "Yard", "Pit", "Stand", "Ring", "Bastions"};

} // namespace

Choices ArenaGenerator::choices() const {
    std::vector<Part> parts = courseParts();
    const QStringList used{"slopes", "ledges", "spikes", "lava", "water", "saws", "enemies"};
    std::erase_if(parts, [&](const Part& part) { return !used.contains(part.name); });
    return {.usualSize = m_kind == Kind::Flags ? GridSize{72, 22} : GridSize{60, 24},
            .smallestSize = {48, 18},
            .largestSize = {160, 48},
            .themes = themeNames(),
            .parts = parts};
}

Result<> ArenaGenerator::checkConflicts(const Recipe& recipe) const {
    const auto isAllowed = [&](const char* part) { return recipe.allows(part); };
    if (recipe.difficulty > easiest && std::ranges::none_of(std::array{"spikes", "lava", "enemies", "saws"}, isAllowed))
        return failure(phrase("difficulty %1 needs some danger, but the parts have no spikes, lava, saws or enemies",
                              recipe.difficulty),
                       phrase("Allow one of them, or choose difficulty 1"));
    return {};
}

std::optional<Map> ArenaGenerator::propose(const Recipe& recipe, Dice& dice) const {
    constexpr int groundRows = 4;
    constexpr int spawnsPerHalf = 4;
    const Theme& theme = themeNamed(recipe.theme);
    const Style style{recipe, theme, chooseDanger(recipe, false, dice)};
    const GridSize size = recipe.size;
    const QRect half = leftHalfOf(size);
    const int fieldRow = size.height - groundRows - 1;
    Sketch sketch(size);
    halfArena(half.width(), fieldRow, style, dice).drawOn(sketch, half, fieldRow);
    for (int x = 0; theme.isUnderground && x < half.width(); ++x) {
        const int rows = 1 + std::max(0, 3 - x / 2) + (dice.chance(30) ? 1 : 0);
        forEachCellIn(QRect(x, 0, 1, rows), [&](Cell cell) { sketch.draw(cell, Material::Ground); });
    }

    CellSet cells(size);
    cells.add(half);
    const int baseEnd = 12;
    ArenaFurnisher furnisher(sketch, cells, {baseEnd, fieldRow - 1}, style, dice);
    furnisher.addPlatforms();
    if (m_kind == Kind::Flags && !furnisher.addFlag("red-flag", 7))
        return std::nullopt;
    const bool hasTeams = m_kind != Kind::EachForThemselves;
    if (!furnisher.addSpawns(hasTeams ? "red-spawn" : "spawn", spawnsPerHalf,
                             hasTeams ? baseEnd + 2 : half.width() - 5))
        return std::nullopt;
    furnisher.addDangers(dangerFor(recipe, half.width()));
    furnisher.addItems();
    mirrorLeftHalf(sketch);
    scatterStones(sketch, QRect(0, 0, size.width, size.height), dice);

    Map map = emptyMap(recipe, inventName(theme, arenaNouns, dice));
    map.levels.push_back(themedLevel(map, map.name, size, theme, dice));
    paintSketch(map, 0, sketch, theme.tileset, dice);
    return map;
}

std::optional<Map> ArenaGenerator::proposeCells(const Map& map, int level, const CellSet& cells, const Recipe& recipe,
                                                Dice& dice) const {
    return refurnishCells(map, level, cells, recipe, dice);
}

bool ArenaGenerator::mayRemove(const Map& map, const Object& object) const {
    return isReplaceable(map, object);
}

CellSet ArenaGenerator::cellsToVary(const Map& map, int level, const ValidationReport&, Change, Dice& dice) const {
    // The ground and the buildings stay in any case, so the level is recognisable even if all of it is open.
    const GridSize size = at(map.levels, level).size;
    const int margin = dice.between(0, size.width / 5);
    CellSet cells(size);
    cells.add(QRect(margin, 0, size.width - 2 * margin, size.height));
    return cells;
}

Rating ArenaGenerator::rate(const Map& map, const ValidationReport& report, std::optional<int> level) const {
    return rateArena(map, report, level.value_or(0));
}

} // namespace fuseyard::platformer::generation
