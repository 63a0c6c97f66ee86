#include "gamecore/games/platformer/generation/course_generator.h"

#include "gamecore/games/platformer/generation/course_composer.h"
#include "gamecore/games/platformer/generation/course_filling.h"
#include "gamecore/games/platformer/generation/objects.h"
#include "gamecore/games/platformer/generation/palette.h"
#include "gamecore/games/platformer/generation/rating.h"
#include "gamecore/games/platformer/generation/refurnishing.h"
#include "gamecore/games/platformer/generation/rest_sections.h"
#include "gamecore/generation/map_builder.h"

namespace fuseyard::platformer::generation {
namespace {

constexpr std::array raceNouns{"Dash", "Sprint", "Trail", "Run", "Chase", "Rally", "Gauntlet", "Scramble"};
constexpr std::array adventureNouns{"Quest", "Journey", "Expedition", "Odyssey", "Trek", "Voyage"};
constexpr std::array levelNouns{"Pass", "Crossing", "Ridge",   "Hollow", "Steps", "Reach",
                                "Gate", "Gorge",    "Heights", "Bend",   "Climb", "Way"};

/// What sets one level of a map apart.
struct CourseOutline {
    QString name;
    Theme theme;
    int lockedActs = 0;
    bool hasBoss = false;
};

/// Adds one level to the map. Returns false if its plan did not fit.
bool addCourse(Map& map, const Recipe& recipe, const CourseOutline& outline, std::set<QString>& featured, Dice& dice) {
    constexpr int players = 8;
    const Theme& theme = outline.theme;
    const Style style{recipe, theme, chooseDanger(recipe, true, dice)};
    const GridSize size = recipe.size;
    const int entryHeight = dice.between(5, std::max(5, size.height - 19));
    const Stretch finish = finishingLine(style);
    Stretch course = startingLine(players);
    const int top = size.height - entryHeight - 1;
    const Frame frame{size.width - course.width() - finish.width(), 1 - entryHeight, top, top};
    const int bossColumns = outline.hasBoss ? bossHall(style).width() : 0;
    std::vector<Slot> plan = planCourse(frame.columns - bossColumns, outline.lockedActs, style, featured, dice);
    if (outline.hasBoss)
        plan.push_back(
            {.build = [](const Brief& brief, Dice&) { return bossHall(brief.style); }, .fixedColumns = bossColumns});
    const std::optional<Stretch> middle = composeCourse(plan, frame, style, dice);
    if (!middle)
        return false;
    course.append(*middle);
    course.append(finish);

    Sketch sketch(size);
    const QRect area(0, 0, size.width, size.height);
    course.drawOn(sketch, area, top);
    if (theme.isUnderground)
        drawCaveRoof(sketch, course, area, top, dice);
    scatterStones(sketch, area, dice);

    Level level = themedLevel(map, outline.name, size, theme, dice);
    if (style.danger == Pit::Bottomless)
        level.settings["bottomless"] = "true";
    map.levels.push_back(std::move(level));
    paintSketch(map, countOf(map.levels) - 1, sketch, theme.tileset, dice);
    return true;
}

/// Returns the recipe of one level of an adventure. The first third is a step easier.
Recipe recipeOfLevel(Recipe recipe, int index) {
    if (index < (recipe.levels + 1) / 3 && recipe.levels > 2)
        recipe.difficulty = std::max(easiest, recipe.difficulty - 1);
    return recipe;
}

/// Every third level of an adventure leads underground, or up into the open if the theme is underground.
Theme themeOfLevel(const Theme& theme, int index) {
    if (index % 3 != 1)
        return theme;
    Theme other = themeNamed(theme.isUnderground ? "meadow" : "caves");
    other.tileset = theme.tileset;
    other.roof = theme.roof;
    return other;
}

std::optional<Map> proposeRace(Recipe recipe, Dice& dice) {
    recipe.parts = allowedCourseParts(recipe);
    const Theme& theme = themeNamed(recipe.theme);
    Map map = emptyMap(recipe, inventName(theme, raceNouns, dice));
    for (const char* character : {"jazz", "lori", "spaz"})
        map.settings[character + QString(".return-ticks")] = "60";
    // Racers share their keys, so a lock helps those behind. A designer who has chosen few parts wants to see them.
    const bool choseParts = countOf(*recipe.parts) < countOf(courseParts()) / 2;
    const int lockedActs = dice.chance(20) || choseParts ? 1 : 0;
    std::set<QString> featured;
    return addCourse(map, recipe, {map.name, theme, lockedActs}, featured, dice) ? std::optional(map) : std::nullopt;
}

std::optional<Map> proposeAdventure(const Recipe& recipe, Dice& dice) {
    constexpr int columnsForABoss = 180;
    constexpr int columnsPerLock = 200;
    const Theme& theme = themeNamed(recipe.theme);
    const bool endsWithBoss =
        recipe.allows("enemies") && recipe.difficulty > easiest && recipe.size.width >= columnsForABoss;
    Map map = emptyMap(recipe, inventName(theme, adventureNouns, dice));
    std::vector<const char*> nouns(levelNouns.begin(), levelNouns.end());
    dice.shuffle(nouns);
    std::set<QString> featured;
    for (int index = 0; index < recipe.levels; ++index) {
        CourseOutline outline{.name = {},
                              .theme = themeOfLevel(theme, index),
                              .lockedActs = std::max(1, recipe.size.width / columnsPerLock),
                              .hasBoss = endsWithBoss && index + 1 == recipe.levels};
        outline.name = inventName(outline.theme, std::array{at(nouns, index)}, dice);
        if (!addCourse(map, recipeOfLevel(recipe, index), outline, featured, dice))
            return std::nullopt;
    }
    return map;
}

} // namespace

Choices CourseGenerator::choices() const {
    Choices choices{.usualSize = {256, 32},
                    .smallestSize = {64, 20},
                    .largestSize = {1024, 64},
                    .themes = themeNames(),
                    .parts = courseParts()};
    if (m_isAdventure) {
        choices.usualLevels = 3;
        choices.mostLevels = countOf(levelNouns);
        // In a race, a switch would let each player shut the gate on the one before.
        choices.parts.push_back({"switches", QT_TRANSLATE_NOOP("Fuseyard", "Switches and gates")});
    }
    return choices;
}

Result<> CourseGenerator::checkConflicts(const Recipe& recipe) const {
    if (recipe.difficulty > easiest && !recipe.allows("gaps") && !recipe.allows("spikes") && !recipe.allows("lava"))
        return failure(phrase("difficulty %1 needs something to jump over, but the parts have no gaps, spikes or lava",
                              recipe.difficulty),
                       phrase("Allow one of them, or choose difficulty 1"));
    return {};
}

std::optional<Map> CourseGenerator::propose(const Recipe& recipe, Dice& dice) const {
    return m_isAdventure ? proposeAdventure(recipe, dice) : proposeRace(recipe, dice);
}

std::optional<Map> CourseGenerator::proposeCells(const Map& map, int level, const CellSet& cells, const Recipe& recipe,
                                                 Dice& dice) const {
    // A course that is built from side to side may cut off a route that climbs, so most candidates are then in tiers.
    const GridSize size = at(map.levels, level).size;
    const bool mayClimb = 2 * size.height > size.width;
    if (mayClimb && dice.chance(70))
        return refurnishCells(map, level, cells, recipe, dice);
    return fillCourse(map, level, cells, recipe, dice);
}

bool CourseGenerator::mayRemove(const Map& map, const Object& object) const {
    return isReplaceable(map, object);
}

CellSet CourseGenerator::cellsToVary(const Map& map, int level, const ValidationReport& report, Change change,
                                     Dice& dice) const {
    return courseCellsToVary(map, level, report, change, dice);
}

Rating CourseGenerator::rate(const Map& map, const ValidationReport& report, std::optional<int> level) const {
    return rateCourses(map, report, level);
}

} // namespace fuseyard::platformer::generation
