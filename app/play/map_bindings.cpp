#include "app/play/map_bindings.h"

#include "app/play/key_bindings.h"
#include "app/play/pad_keys.h"
#include "gamecore/base/indexing.h"
#include "gamecore/script/declared_actions.h"

#include <QUrl>

namespace fuseyard {
namespace {

QList<int> defaultKeysOf(const script::DeclaredAction& action, int seat) {
    constexpr std::array namedKeys{Qt::Key_Space, Qt::Key_Shift, Qt::Key_Control,
                                   Qt::Key_Alt,   Qt::Key_Tab,   Qt::Key_Return};
    constexpr std::array padKeys{
        PadA,         PadB,         PadX, PadY, PadLeftShoulder, PadRightShoulder, PadLeftTrigger, PadRightTrigger,
        PadLeftStick, PadRightStick};
    static_assert(namedKeys.size() == script::declarableKeyNames.size());
    static_assert(padKeys.size() == script::declarablePadButtonNames.size());
    if (seat == KeyBindings::padSeat) {
        for (int index = 0; index < countOf(padKeys); ++index)
            if (action.padButton == QLatin1String(at(script::declarablePadButtonNames, index)))
                return {at(padKeys, index)};
        return {};
    }
    if (seat != 0)
        return {};
    for (int index = 0; index < countOf(namedKeys); ++index)
        if (action.key == QLatin1String(at(script::declarableKeyNames, index)))
            return {at(namedKeys, index)};
    return {physicalKey(action.key.front().unicode())};
}

/// Turns "throw-rope" into "Throw rope".
QString labelOfDeclared(const QString& name) {
    return name.left(1).toUpper() + name.mid(1).replace(u'-', u' ');
}

} // namespace

MapBindings::MapBindings(const QString& mapName, const QString& declaration) {
    constexpr int longestMapName = 64;
    const QString group = "/maps/" + QString::fromLatin1(QUrl::toPercentEncoding(mapName.left(longestMapName))) + u':';
    Warnings ignored;
    const std::vector<script::DeclaredAction> actions = script::parseDeclaredActions(declaration, ignored);
    for (const int seat : {0, 1, KeyBindings::padSeat}) {
        int button = 1 << script::pointerButtonNames.size();
        for (const script::DeclaredAction& action : actions) {
            m_bindings.push_back({.id = nameOfSeat(seat) + group + action.name,
                                  .seat = seat,
                                  .label = labelOfDeclared(action.name),
                                  .button = button,
                                  .keys = defaultKeysOf(action, seat)});
            button <<= 1;
        }
    }
}

int MapBindings::buttonsOf(const KeyPress& key, int seat, int seats) const {
    const auto isPressed = [&](int code) { return key.matches(code); };
    int buttons = 0;
    for (const Binding& binding : m_bindings)
        if ((binding.seat == seat || seats == 1) && std::ranges::any_of(binding.keys, isPressed))
            buttons |= binding.button;
    return buttons;
}

bool MapBindings::rebind(const QString& id, const KeyPress& key) {
    const auto target = std::ranges::find(m_bindings, id, &Binding::id);
    if (target == m_bindings.end() || !isBindable(key, target->seat))
        return false;
    const QList<int> old = std::exchange(target->keys, {key.code()});
    const auto isPressed = [&](int code) { return key.matches(code); };
    for (Binding& other : m_bindings)
        if (&other != &*target && std::ranges::any_of(other.keys, isPressed))
            other.keys = old;
    return true;
}

void MapBindings::restore(const QString& id, const QList<int>& keys) {
    const auto target = std::ranges::find(m_bindings, id, &Binding::id);
    if (target != m_bindings.end())
        target->keys = keys;
}

QVariantList MapBindings::records(int seats) const {
    if (m_bindings.empty())
        return {};
    const std::map<int, QString> layout = physicalKeyNames();
    QVariantList records;
    for (const Binding& binding : m_bindings)
        if (binding.seat < seats)
            records << QVariantMap{
                {"id", binding.id},
                {"seat", binding.seat},
                {"games", QStringList()},
                {"ofMap", true},
                {"label", binding.label},
                {"keys", binding.keys.isEmpty() ? phrase("none") : namesOfKeys(binding.keys, layout)}};
    return records;
}

} // namespace fuseyard
