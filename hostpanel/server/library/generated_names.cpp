#include "hostpanel/server/library/generated_names.h"

#include "gamecore/generation/generator.h"
#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

constexpr auto generatedPrefix = "generated:";

Result<generation::Recipe> recipeForMode(const QString& mode) {
    QStringList known;
    for (const Game* game : allGames()) {
        const QStringList modes = generation::generatedModes(game->name());
        if (modes.contains(mode))
            return generation::Recipe{.game = game->name(), .mode = mode};
        known << modes;
    }
    return failure(phrase("no maps are generated for the mode \"%1\"", excerpt(mode)),
                   phrase("Choose one of %1", known.join(", ")));
}

} // namespace

bool isGeneratedName(const QString& name) {
    return name == dailyMapName || name.startsWith(generatedPrefix);
}

QString generatedNameFor(const QString& mode) {
    return generatedPrefix + mode;
}

Result<generation::Recipe> recipeNamed(const QString& name) {
    Result<generation::Recipe> recipe = recipeForMode(name.section(u':', 1, 1));
    if (!recipe || name.count(u':') == 1)
        return recipe;
    const QString difficulty = name.section(u':', 2);
    recipe->difficulty = difficulty.size() == 1 ? difficulty.toInt() : 0;
    if (recipe->difficulty < generation::easiest || recipe->difficulty > generation::hardest)
        return failure(phrase("there is no difficulty \"%1\"", excerpt(difficulty)),
                       phrase("Choose one from %1 to %2", generation::easiest, generation::hardest));
    return recipe;
}

Result<> checkGeneratedName(const QString& name) {
    Q_ASSERT(isGeneratedName(name));
    if (name == dailyMapName)
        return {};
    return recipeNamed(name).map([](const generation::Recipe&) {});
}

QString titleOfGeneratedName(const QString& name) {
    if (name == dailyMapName)
        return phrase("Level of the day");
    const Result<generation::Recipe> recipe = recipeNamed(name);
    if (!recipe)
        return name;
    return phrase("Generated %1 (difficulty %2)", translated(findMode(recipe->mode)->label), recipe->difficulty);
}

} // namespace fuseyard
