#include "gamecore/generation/daily.h"

#include "gamecore/rules/game.h"

namespace fuseyard::generation {
namespace {

Recipe firstGeneratedRace() {
    for (const Game* game : allGames())
        for (const QString& mode : generatedModes(game->name()))
            if (game->findMode(mode)->ranksByTime())
                return {.game = game->name(), .mode = mode};
    return {};
}

} // namespace

Result<Map> generateWithSpareSeeds(Recipe recipe, const Progress& progress) {
    constexpr int spareSeeds = 3;
    Result<GeneratedMap> generated = generateMap(recipe, progress);
    for (int spare = 0; spare < spareSeeds && !generated; ++spare) {
        recipe.seed = Dice(recipe.seed).next();
        generated = generateMap(recipe, progress);
    }
    return generated.map([](const GeneratedMap& each) { return each.map; });
}

QDate utcDateAt(std::int64_t seconds) {
    constexpr std::int64_t secondsPerDay = 86'400;
    return QDate(1970, 1, 1).addDays(seconds / secondsPerDay);
}

Recipe dailyRecipe(QDate day) {
    Q_ASSERT(day.isValid());
    constexpr std::array difficultiesFromMonday{2, 2, 3, 3, 3, 4, 4};
    Recipe recipe = firstGeneratedRace();
    recipe.seed = static_cast<std::uint32_t>(day.year() * 10'000 + day.month() * 100 + day.day());
    recipe.difficulty = at(difficultiesFromMonday, day.dayOfWeek() - 1);
    return recipe;
}

Result<Map> dailyMap(QDate day, const Progress& progress) {
    Result<Map> map = generateWithSpareSeeds(dailyRecipe(day), progress);
    // The name is not translated, so that the map has the same bytes everywhere.
    if (map)
        map->name = "Level of the day " + day.toString(Qt::ISODate);
    return map;
}

} // namespace fuseyard::generation
