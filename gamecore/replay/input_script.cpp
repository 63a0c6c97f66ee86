#include "gamecore/replay/input_script.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/text_encoding.h"

#include <QStringList>

#include <cmath>

namespace fuseyard {

namespace {

std::optional<OrderCommand> parseOrder(const QString& text) {
    const QStringList parts = text.toLower().split(u':');
    const auto x = parseInteger(parts.value(1, "0")), y = parseInteger(parts.value(2, "0"));
    if (!x || !y || parts.size() == 2 || parts.size() > 3 || std::min(*x, *y) < 0 ||
        std::max(*x, *y) > limits::levelSide)
        return std::nullopt;
    return OrderCommand{parts.front(), {static_cast<int>(*x), static_cast<int>(*y)}};
}

} // namespace

Result<InputScript> parseInputScript(const QByteArray& bytes, std::span<const Action> allowed) {
    const auto text = normaliseText(bytes, Undecodable::Replace);
    if (!text)
        return failure(text.error());
    QStringList names;
    for (const Action action : allowed)
        names << actionNames[static_cast<std::size_t>(action)];

    InputScript script;
    std::int64_t total = 0;
    int number = 0;
    for (const QString& line : QString::fromUtf8(*text).split(u'\n')) {
        ++number;
        const QStringList words = line.section(u'#', 0, 0).simplified().split(u' ', Qt::SkipEmptyParts);
        if (words.isEmpty())
            continue;
        const auto ticks = parseInteger(words.first());
        if (!ticks || *ticks < 0)
            return failure({phrase("\"%1\" is not a number of ticks", excerpt(words.first())),
                            phrase("Write a line as: 30 right"),
                            {},
                            number});
        if (*ticks > longestScript - total)
            return failure({phrase("the script is longer than the limit of %1 ticks", longestScript), {}, {}, number});
        total += *ticks;
        InputSpan span{static_cast<Tick>(*ticks), Actions::None, script.empty() ? noAim : script.back().aim};
        for (const QString& word : words.sliced(1)) {
            if (word.startsWith("aim=", Qt::CaseInsensitive)) {
                const auto degrees = parseNumber(word.sliced(4));
                if (!degrees)
                    return failure(
                        {phrase("\"%1\" is not an aim", excerpt(word)), phrase("Write it as: aim=90"), {}, number});
                span.aim = (static_cast<int>(std::lround(std::fmod(*degrees, fullTurn))) + fullTurn) % fullTurn;
                continue;
            }
            if (word.startsWith("order=", Qt::CaseInsensitive)) {
                const auto order = parseOrder(word.sliced(6));
                if (!order || span.ticks == 0)
                    return failure({phrase("\"%1\" is not an order for a tick", excerpt(word)),
                                    phrase("Write it as: 1 order=ice:4:7"),
                                    {},
                                    number});
                span.orders.push_back(*order);
                continue;
            }
            const qsizetype index = names.indexOf(word.toLower());
            if (index < 0)
                return failure({phrase("this game has no action \"%1\"", excerpt(word)),
                                phrase("Choose from: %1", names.join(", ")),
                                {},
                                number});
            span.held = span.held | only(allowed[static_cast<std::size_t>(index)]);
        }
        script.push_back(span);
    }
    return script;
}

QByteArray writeInputScript(const InputScript& script) {
    QByteArray text;
    for (int aim = noAim; const InputSpan& span : script) {
        text += QByteArray::number(span.ticks);
        if (std::exchange(aim, span.aim) != span.aim)
            text += " aim=" + QByteArray::number(aim);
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
