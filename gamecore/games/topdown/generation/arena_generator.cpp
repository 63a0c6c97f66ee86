#include "gamecore/games/topdown/generation/arena_plan.h"
#include "gamecore/games/topdown/generation/field_map.h"
#include "gamecore/games/topdown/generation/field_rating.h"
#include "gamecore/games/topdown/generation/field_revision.h"
#include "gamecore/games/topdown/generation/generators.h"
#include "gamecore/games/topdown/settings.h"

namespace fuseyard::topdown {

using namespace generation;

namespace {

/// Proposes arenas that are fair because their quarters mirror each other.
class ArenaGenerator final : public Generator {
public:
    Choices choices() const override {
        return {.usualSize = {44, 28},
                .smallestSize = {28, 20},
                .largestSize = {72, 48},
                .themes = {islandTheme, graveyardTheme},
                .parts = {part::cover, part::thickets, part::paths, part::kits}};
    }

    Result<> checkConflicts(const Recipe& recipe) const override {
        constexpr int easiestWithoutCover = 3;
        if (recipe.difficulty < easiestWithoutCover && !recipe.allows(part::cover.name))
            return failure(phrase("difficulty %1 needs cover to hide behind, which is not allowed", recipe.difficulty),
                           phrase("Allow cover, or choose a difficulty of at least %1", easiestWithoutCover));
        return {};
    }

    bool hasGoal() const override { return false; }

    /// The damage of a missile makes up for what the layout leaves of the difficulty.
    std::optional<Map> propose(const Recipe& recipe, Dice& dice) const override {
        constexpr int leastDamage = 5;
        constexpr int mostDamage = 25;
        Map map = buildFieldMap(planArena(recipe, dice), recipe, dice);
        const int usualDamage = TopdownSettings().arenaMissileDamage;
        const int missing = 100 * recipe.difficulty - rateArena(map, 0).score;
        const int damage = std::clamp(usualDamage + missing / scorePerDamage, leastDamage, mostDamage);
        if (damage != usualDamage)
            map.settings["topdown.arena-missile-damage"] = QString::number(damage);
        return map;
    }

    std::optional<Map> proposeCells(const Map& map, int level, const CellSet& cells, const Recipe& recipe,
                                    Dice& dice) const override {
        constexpr int percentForAStep = 6;
        if (isMostOfLevel(cells, choices().smallestSize)) {
            Recipe whole = recipe;
            whole.size = cells.size();
            whole.theme = themeOf(map, level);
            const Symmetry symmetry = symmetryWithin(cells, symmetryOfField(map, level));
            if (std::optional<Map> result = replaceLayout(map, level, cells, planArena(whole, dice), symmetry, recipe))
                return result;
        }
        const int stepsEasier = rateArena(map, level).difficulty() - recipe.difficulty;
        return replaceCover(map, level, cells, percentForAStep * stepsEasier, recipe, dice);
    }

    CellSet cellsToVary(const Map& map, int level, const ValidationReport&, Change, Dice& dice) const override {
        return symmetricArea(at(map.levels, level).size, symmetryOfField(map, level), dice);
    }

    Rating rate(const Map& map, const ValidationReport&, std::optional<int> level) const override {
        return rateArena(map, level.value_or(0));
    }
};

} // namespace

const Generator& arenaGenerator() {
    static const ArenaGenerator generator;
    return generator;
}

} // namespace fuseyard::topdown
