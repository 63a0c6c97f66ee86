#include "gamecore/replay/input_script.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/text/text_encoding.h"

#include <QStringList>

#include <cmath>

namespace fuseyard {
namespace {

/// Parses NAME or NAME:X:Y.
std::optional<OrderCommand> parseOrder(const QString& text) {
    const QStringList parts = text.toLower().split(u':');
    if (parts.size() != 1 && parts.size() != 3)
        return std::nullopt;
    const auto x = parseInteger(parts.value(1, "0"));
    const auto y = parseInteger(parts.value(2, "0"));
    if (!x || !y || std::min(*x, *y) < 0 || std::max(*x, *y) > limits::levelSide)
        return std::nullopt;
    return OrderCommand{parts.front(), {static_cast<int>(*x), static_cast<int>(*y)}};
}

/// The words that a script may use for what a player holds.
struct AllowedWords {
    std::span<const Action> actions;
    QStringList scriptButtons;
};

/// Parses X:Y. The pointer is put there, in the middle of a view of the usual size.
Result<> parsePointer(const QString& word, ScriptControls& controls) {
    const QStringList parts = word.section(u'=', 1).split(u':');
    const auto x = parseInteger(parts.value(0));
    const auto y = parseInteger(parts.value(1));
    if (parts.size() != 2 || !x || !y || std::min(*x, *y) < 0 ||
        std::max(*x, *y) > std::int64_t{limits::levelSide} * unitsPerTile)
        return failure(phrase("\"%1\" is not a position of the pointer", excerpt(word)),
                       phrase("Give it in whole units, such as pointer=320:96"));
    controls.pointerX = ScriptControls::wholeView / 2;
    controls.pointerY = ScriptControls::wholeView / 2;
    controls.viewX = static_cast<int>(*x);
    controls.viewY = static_cast<int>(*y);
    controls.viewWidth = ScriptControls::defaultView.width;
    controls.viewHeight = ScriptControls::defaultView.height;
    return {};
}

Result<Action> parseAllowedAction(const QString& word, const AllowedWords& allowed) {
    const QString wanted = word.toLower();
    for (const Action action : allowed.actions)
        if (wanted == QLatin1String(actionNames[static_cast<std::size_t>(action)]))
            return action;
    QStringList names;
    for (const Action action : allowed.actions)
        names << actionNames[static_cast<std::size_t>(action)];
    names += allowed.scriptButtons;
    return failure(phrase("this game has no action \"%1\"", excerpt(word)),
                   phrase("Choose from: %1", names.join(", ")));
}

/// Adds to `span` the aim, the pointer, the order, the character or the action that a word names.
Result<> addScriptWord(const QString& word, const AllowedWords& allowed, InputSpan& span) {
    if (word.startsWith("aim=", Qt::CaseInsensitive)) {
        const auto degrees = parseNumber(word.section(u'=', 1));
        if (!degrees)
            return failure(phrase("\"%1\" is not an aim", excerpt(word)), phrase("Give it in degrees, such as aim=90"));
        const auto withinATurn = static_cast<int>(std::lround(std::fmod(*degrees, fullTurn)));
        span.aim = (withinATurn + fullTurn) % fullTurn;
        return {};
    }
    if (word.startsWith("order=", Qt::CaseInsensitive)) {
        const auto order = parseOrder(word.section(u'=', 1));
        if (!order || span.ticks == 0)
            return failure(phrase("\"%1\" is not a valid order", excerpt(word)),
                           phrase("Write order=NAME or order=NAME:X:Y, on a line that lasts at least one tick"));
        span.orders.push_back(*order);
        return {};
    }
    if (word.startsWith("character=", Qt::CaseInsensitive)) {
        span.character = word.section(u'=', 1);
        if (span.character.isEmpty())
            return failure(phrase("\"%1\" names no character", excerpt(word)), phrase("Write character=NAME"));
        return {};
    }
    if (word.startsWith("pointer=", Qt::CaseInsensitive))
        return parsePointer(word, span.script);
    if (const qsizetype button = allowed.scriptButtons.indexOf(word.toLower()); button >= 0) {
        span.script.buttons |= 1 << button;
        return {};
    }
    const Result<Action> action = parseAllowedAction(word, allowed);
    if (!action)
        return failure(action.error());
    span.held = span.held | only(*action);
    return {};
}

/// `aim` is that of the line before, and `ticksLeft` is how much longer the script may get.
Result<InputSpan> parseScriptLine(const QStringList& words, const AllowedWords& allowed, int aim, Tick ticksLeft) {
    Q_ASSERT(!words.isEmpty());
    const auto ticks = parseInteger(words.first());
    if (!ticks || *ticks < 0)
        return failure(phrase("\"%1\" is not a number of ticks", excerpt(words.first())),
                       phrase("Begin each line with a number of ticks, such as: 30 right"));
    if (*ticks > ticksLeft)
        return failure(phrase("the script is longer than the limit of %1 ticks", longestScript));
    InputSpan span{.ticks = static_cast<Tick>(*ticks), .aim = aim};
    for (const QString& word : words.sliced(1)) {
        const Result<> added = addScriptWord(word, allowed, span);
        if (!added)
            return failure(added.error());
    }
    return span;
}

} // namespace

Result<InputScript> parseInputScript(const QByteArray& bytes, std::span<const Action> allowed,
                                     const QStringList& scriptButtons) {
    const auto text = normaliseText(bytes, Undecodable::Replace);
    if (!text)
        return failure(text.error());
    InputScript script;
    Tick ticksLeft = longestScript;
    int lineNumber = 0;
    for (const QString& line : QString::fromUtf8(*text).split(u'\n')) {
        ++lineNumber;
        const QStringList words = line.section(u'#', 0, 0).simplified().split(u' ', Qt::SkipEmptyParts);
        if (words.isEmpty())
            continue;
        const int aim = script.empty() ? noAim : script.back().aim;
        Result<InputSpan> span = parseScriptLine(words, {allowed, scriptButtons}, aim, ticksLeft);
        if (span && !span->character.isEmpty() && !script.empty())
            span = failure(phrase("the character cannot change during a game"),
                           phrase("Put character=NAME on the script's first line"));
        if (!span) {
            span.error().line = lineNumber;
            return failure(span.error());
        }
        ticksLeft -= span->ticks;
        script.push_back(*std::move(span));
    }
    return script;
}

QString characterOf(const InputScript& script) {
    return script.empty() ? QString() : script.front().character;
}

InputScript withCharacter(InputScript script, const QString& character) {
    if (!character.isEmpty())
        script.insert(script.begin(), {.character = character});
    return script;
}

QByteArray writeInputScript(const InputScript& script) {
    QByteArray text;
    int aim = noAim;
    for (const InputSpan& span : script) {
        text += QByteArray::number(span.ticks);
        if (!span.character.isEmpty())
            text += " character=" + span.character.toUtf8();
        if (span.aim != aim)
            text += " aim=" + QByteArray::number(span.aim);
        aim = span.aim;
        for (std::size_t action = 0; action < actionNames.size(); ++action)
            if (has(span.held, static_cast<Action>(action)))
                text += QByteArray(" ") + actionNames[action];
        for (const OrderCommand& order : span.orders)
            text += (" order=" + order.name + QString(":%1:%2").arg(order.cell.x).arg(order.cell.y)).toUtf8();
        text += '\n';
    }
    return text;
}

} // namespace fuseyard
