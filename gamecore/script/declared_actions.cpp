#include "gamecore/script/declared_actions.h"

#include "gamecore/base/indexing.h"
#include "gamecore/map/assets.h"
#include "gamecore/world/input.h"

#include <QRegularExpression>

namespace fuseyard::script {
namespace {

QStringList listOfNames(std::span<const char* const> names) {
    return {names.begin(), names.end()};
}

/// Returns the one of `names` that `word` is in any case, or an empty text.
QString canonicalName(const QString& word, std::span<const char* const> names) {
    for (const char* name : names)
        if (word.compare(QLatin1String(name), Qt::CaseInsensitive) == 0)
            return name;
    return {};
}

Result<DeclaredAction> parseDeclaredAction(const QStringList& words) {
    static const QRegularExpression validName(R"(\A[a-z][a-z0-9-]{0,23}\z)");
    static const QRegularExpression letterOrDigit(R"(\A[A-Za-z0-9]\z)");
    if (words.size() < 2 || words.size() > 3)
        return failure(
            phrase("the action \"%1\" must be a name, a key and perhaps a gamepad button, as in \"dash Q RB\"",
                   excerpt(words.join(u' '))));
    const QString& name = words[0];
    if (!name.contains(validName))
        return failure(phrase("the name of the action \"%1\" must begin with a small letter, and have at most 24 small "
                              "letters, digits and hyphens",
                              excerpt(name)));
    if (listOfNames(actionNames).contains(name) || listOfNames(pointerButtonNames).contains(name))
        return failure(phrase("there is a built-in action \"%1\" already", name));
    const QString key =
        words[1].contains(letterOrDigit) ? words[1].toUpper() : canonicalName(words[1], declarableKeyNames);
    if (key.isEmpty())
        return failure(phrase("the key of the action \"%1\" must be a letter, a digit or one of %2", name,
                              listOfNames(declarableKeyNames).join(", ")));
    const QString padButton = canonicalName(words.value(2), declarablePadButtonNames);
    if (words.size() == 3 && padButton.isEmpty())
        return failure(phrase("the gamepad button of the action \"%1\" must be one of %2", name,
                              listOfNames(declarablePadButtonNames).join(", ")));
    return DeclaredAction{name, key, padButton};
}

} // namespace

std::vector<DeclaredAction> parseDeclaredActions(const QString& declaration, Warnings& warnings) {
    constexpr qsizetype mostEntriesRead = 100;
    std::vector<DeclaredAction> actions;
    for (const QString& entry : declaration.split(u',').mid(0, mostEntriesRead)) {
        const QStringList words = entry.simplified().split(u' ', Qt::SkipEmptyParts);
        if (words.isEmpty())
            continue;
        const Result<DeclaredAction> action = parseDeclaredAction(words);
        if (!action)
            warnings.push_back(action.error());
        else if (findNamed(actions, action->name))
            warnings.push_back({phrase("the action \"%1\" is declared twice", action->name)});
        else if (countOf(actions) == mostDeclaredActions)
            warnings.push_back(
                {phrase("the action \"%1\" is past the limit of %2 actions", action->name, mostDeclaredActions)});
        else
            actions.push_back(*action);
    }
    return actions;
}

std::vector<DeclaredAction> declaredActionsOf(const Map& map) {
    Warnings ignored;
    return parseDeclaredActions(fuseyard::propertyOf(map.properties, declaredActionsKey), ignored);
}

} // namespace fuseyard::script
