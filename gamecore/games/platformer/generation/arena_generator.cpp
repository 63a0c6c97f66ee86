#include "gamecore/games/platformer/generation/arena_generator.h"

#include "gamecore/games/platformer/generation/arena_furnisher.h"
#include "gamecore/games/platformer/generation/arena_terrain.h"
#include "gamecore/games/platformer/generation/course_plan.h"
#include "gamecore/games/platformer/generation/objects.h"
#include "gamecore/games/platformer/generation/palette.h"
#include "gamecore/games/platformer/generation/rating.h"
#include "gamecore/generation/map_builder.h"

namespace fuseyard::platformer::generation {
namespace {

constexpr std::array arenaNouns{"Arena", "Bowl", "Court", "Yard", "Pit", "Stand", "Ring", "Bastions"};

Cell oppositeOf(Cell cell, GridSize size) {
    return {size.width - 1 - cell.x, cell.y};
}

QRect leftHalfOf(GridSize size) {
    return {0, 0, (size.width + 1) / 2, size.height};
}

/// Copies what was drawn on the left half to the right half. Red objects become blue there.
void mirrorLeftHalf(Sketch& sketch) {
    const GridSize size = sketch.size();
    forEachCellIn(QRect(0, 0, size.width / 2, size.height), [&](Cell cell) {
        if (!sketch.drawnCells().contains(cell))
            return;
        const Sketch::Content content = sketch.at(cell);
        const Cell other = oppositeOf(cell, size);
        sketch.clear(other);
        sketch.draw(other, content.medium);
        sketch.draw(other, mirrorOf(content.shape));
        sketch.draw(other, content.hasWall ? Material::Wall : Material::Window);
    });
    for (Prop prop : std::vector(sketch.props)) {
        prop.centre = size.width * unitsPerTile - prop.centre;
        prop.prefab.replace("red-", "blue-");
        prop.turnRound();
        sketch.props.push_back(std::move(prop));
    }
}

bool isMirrored(const Sketch& sketch, const CellSet& cells) {
    bool isEqual = true;
    forEachCell(sketch.size(), [&](Cell cell) {
        const Cell other = oppositeOf(cell, sketch.size());
        isEqual = isEqual && cells.contains(cell) == cells.contains(other) &&
                  (!cells.contains(cell) || sketch.at(cell).isOpen() == sketch.at(other).isOpen());
    });
    return isEqual;
}

Style styleOfArena(const Recipe& recipe, const Theme& theme, Dice& dice) {
    return {recipe, theme, chooseDanger(recipe, false, dice)};
}

int dangerFor(const Recipe& recipe, int columns) {
    return (recipe.difficulty - easiest) * columns / columnsPerDanger;
}

/// Takes away the spikes and the lava on the cells, and what floats there and carries no object that must stay.
void stripArena(Sketch& sketch, const CellSet& cells, std::span<const Cell> kept) {
    CellSet built(sketch.size());
    forEachCell(sketch.size(), [&](Cell cell) {
        const Sketch::Content content = sketch.at(cell);
        const bool hurts = content.shape == Material::Spikes || content.medium == Material::Lava;
        if (hurts && cells.contains(cell)) {
            const bool isSunken = !sketch.at(cell - Cell{1, 0}).isOpen() && !sketch.at(cell + Cell{1, 0}).isOpen();
            sketch.clear(cell);
            sketch.draw(cell, isSunken ? Material::Ground : Material::Air);
        }
        if (!sketch.at(cell).isOpen())
            built.add(QRect(cell.x, cell.y, 1, 1));
    });
    const QRect inner(1, 1, sketch.size().width - 2, sketch.size().height - 2);
    for (const QRect& patch : built.patches()) {
        const auto isCarried = [&](Cell object) { return patch.adjusted(-1, -3, 1, 0).contains(object.x, object.y); };
        bool mayGo = inner.contains(patch) && patch.height() <= 3 && std::ranges::none_of(kept, isCarried);
        forEachCellIn(patch, [&](Cell cell) { mayGo = mayGo && cells.contains(cell) && !sketch.at(cell).hasWall; });
        if (mayGo)
            forEachCellIn(patch, [&](Cell cell) { sketch.clear(cell); });
    }
}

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

std::optional<Map> ArenaGenerator::draft(const Recipe& recipe, Dice& dice) const {
    constexpr int groundRows = 4;
    constexpr int spawnsPerHalf = 4;
    const Theme& theme = themeNamed(recipe.theme);
    const Style style = styleOfArena(recipe, theme, dice);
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

std::optional<Map> ArenaGenerator::redraft(const Map& map, int level, const CellSet& cells, const Recipe& recipe,
                                           Dice& dice) const {
    const Theme& theme = themeNamed(at(map.levels, level).backdrop);
    const Style style = styleOfArena(recipe, theme, dice);
    const std::vector<Cell> kept = cellsOfKeptObjects(map, level);
    Sketch sketch(map, level);
    const GridSize size = sketch.size();
    const bool keepsMirror = isMirrored(sketch, cells);
    stripArena(sketch, cells, kept);
    CellSet open = cells;
    if (keepsMirror)
        open.remove(QRect(leftHalfOf(size).width(), 0, size.width, size.height));

    ArenaFurnisher furnisher(sketch, open, kept.empty() ? Cell{size.width / 2, size.height / 2} : kept.front(), style,
                             dice);
    for (const Cell object : kept)
        furnisher.avoid(object);
    furnisher.addPlatforms();
    int columns = 0;
    for (const QRect& patch : open.patches())
        columns += patch.width();
    furnisher.addDangers(dangerFor(recipe, columns));
    furnisher.addItems();
    if (keepsMirror)
        mirrorLeftHalf(sketch);
    Map filled = map;
    removeReplaceableObjects(filled, level, cells, {"spring", "platform", "crumble", "torch"});
    paintSketch(filled, level, sketch, theme.tileset, dice);
    return filled;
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
