#include "gamecore/generation/recipe.h"

#include "gamecore/generation/generator.h"
#include "gamecore/rules/game.h"

namespace fuseyard::generation {
namespace {

Result<> checkMode(const Recipe& recipe) {
    if (!findGame(recipe.game)) {
        QStringList names;
        for (const Game* game : allGames())
            names << game->name();
        return failure(phrase("there is no game \"%1\"", excerpt(recipe.game)),
                       phrase("Choose one of %1", names.join(", ")));
    }
    const QStringList modes = generatedModes(recipe.game);
    if (!modes.contains(recipe.mode))
        return failure(phrase("the game %1 has no mode \"%2\" to generate", recipe.game, excerpt(recipe.mode)),
                       phrase("Choose one of %1", modes.join(", ")));
    return {};
}

Result<> checkNumbers(const Recipe& recipe, const Choices& choices) {
    if (recipe.difficulty < easiest || recipe.difficulty > hardest)
        return failure(phrase("there is no difficulty %1", recipe.difficulty),
                       phrase("Choose one from %1 to %2", easiest, hardest));
    const GridSize least = choices.smallestSize;
    const GridSize most = choices.largestSize;
    const GridSize size = recipe.size;
    if (size.width < least.width || size.height < least.height || size.width > most.width || size.height > most.height)
        return failure(
            phrase("a generated map for the mode %1 cannot be %2 by %3 cells", recipe.mode, size.width, size.height),
            phrase("Choose a size from %1 by %2 to %3 by %4", least.width, least.height, most.width, most.height));
    if (recipe.levels >= 1 && recipe.levels <= choices.mostLevels)
        return {};
    const QString cause = phrase("a generated map for the mode %1 cannot have %2 levels", recipe.mode, recipe.levels);
    if (choices.mostLevels == 1)
        return failure(cause, phrase("This mode is played on one level"));
    return failure(cause, phrase("Choose from 1 to %1 levels", choices.mostLevels));
}

Result<> checkNames(const Recipe& recipe, const Choices& choices) {
    if (!recipe.theme.isEmpty() && choices.themes.isEmpty())
        return failure(phrase("the game %1 has no themes", recipe.game), phrase("Leave the theme out"));
    if (!recipe.theme.isEmpty() && !choices.themes.contains(recipe.theme))
        return failure(phrase("the game %1 has no theme \"%2\"", recipe.game, excerpt(recipe.theme)),
                       phrase("Choose one of %1", choices.themes.join(", ")));
    QStringList known;
    for (const Part& part : choices.parts)
        known << part.name;
    for (const QString& part : recipe.parts.value_or(QStringList()))
        if (!known.contains(part))
            return failure(phrase("the mode %1 has no part \"%2\"", recipe.mode, excerpt(part)),
                           phrase("Choose among %1", known.join(", ")));
    return {};
}

} // namespace

Result<Recipe> completed(Recipe recipe) {
    if (recipe.mode.isEmpty())
        recipe.mode = generatedModes(recipe.game).value(0);
    if (const Result<> known = checkMode(recipe); !known)
        return failure(known.error());
    const Generator& generator = *findGenerator(recipe.mode);
    const Choices choices = generator.choices();
    if (recipe.size == GridSize())
        recipe.size = choices.usualSize;
    if (recipe.levels == 0)
        recipe.levels = choices.usualLevels;
    if (recipe.theme.isEmpty() && !choices.themes.isEmpty())
        recipe.theme = Dice(~recipe.seed).pick(choices.themes);
    return checkNumbers(recipe, choices)
        .and_then([&] { return checkNames(recipe, choices); })
        .and_then([&] { return generator.checkConflicts(recipe); })
        .map([&] { return recipe; });
}

} // namespace fuseyard::generation
