#include "app/play/key_bindings.h"

#include "gamecore/base/text.h"

#include <QKeySequence>

namespace fuseyard {
namespace {

bool uses(const Game& game, Action action) {
    return std::ranges::count(game.actions(), action) > 0;
}

bool shareAGame(Action a, Action b) {
    return std::ranges::any_of(allGames(), [&](const Game* game) { return uses(*game, a) && uses(*game, b); });
}

QString labelOf(Action action) {
    const QStringList labels{phrase("Left"),        phrase("Right"),   phrase("Up"),    phrase("Down"),
                             phrase("Jump"),        phrase("Shoot"),   phrase("Run"),   phrase("Lay a bomb"),
                             phrase("Next weapon"), phrase("Special"), phrase("Taunt"), phrase("Pause")};
    return labels[static_cast<int>(action)];
}

QString nameOf(int key) {
    static const std::map<int, QString> names{
        {Qt::Key_Left, "←"},       {Qt::Key_Right, "→"},     {Qt::Key_Up, "↑"},
        {Qt::Key_Down, "↓"},       {Qt::Key_Shift, "Shift"}, {Qt::Key_Alt, "Alt"},
        {Qt::Key_Control, "Ctrl"}, {Qt::Key_Meta, "Meta"},   {Qt::Key_AltGr, "AltGr"}};
    return names.contains(key) ? names.at(key) : QKeySequence(key).toString(QKeySequence::NativeText);
}

} // namespace

QString KeyBindings::Binding::id() const {
    return QString("player%1/%2").arg(seat + 1).arg(actionNames[static_cast<std::size_t>(action)]);
}

// The first player's letters lie in the same place on QWERTY, QWERTZ and AZERTY; the second has both WASD and ZQSD.
KeyBindings::KeyBindings()
    : m_bindings{{0, Action::Left, {Qt::Key_Left}},
                 {0, Action::Right, {Qt::Key_Right}},
                 {0, Action::Up, {Qt::Key_Up}},
                 {0, Action::Down, {Qt::Key_Down}},
                 {0, Action::Jump, {Qt::Key_Space}},
                 {0, Action::Run, {Qt::Key_Shift}},
                 {0, Action::Shoot, {Qt::Key_X}},
                 {0, Action::Special, {Qt::Key_C}},
                 {0, Action::Weapon, {Qt::Key_V}},
                 {0, Action::Taunt, {Qt::Key_T}},
                 {0, Action::Bomb, {Qt::Key_Space}},
                 {0, Action::Pause, {Qt::Key_P}},
                 {1, Action::Left, {Qt::Key_A, Qt::Key_Q}},
                 {1, Action::Right, {Qt::Key_D}},
                 {1, Action::Up, {Qt::Key_W, Qt::Key_Z}},
                 {1, Action::Down, {Qt::Key_S}},
                 {1, Action::Bomb, {Qt::Key_Tab}}} {}

Actions KeyBindings::actionsOf(int key, int seat, int seats, const Game& game) const {
    for (const Binding& binding : m_bindings)
        if ((binding.seat == seat || seats == 1) && binding.keys.contains(key) && uses(game, binding.action))
            return only(binding.action);
    return Actions::None;
}

void KeyBindings::rebind(const QString& id, int key) {
    const auto target = std::ranges::find(m_bindings, id, &Binding::id);
    if (target == m_bindings.end() || isReservedKey(key))
        return;
    const QList<int> old = std::exchange(target->keys, {key});
    for (Binding& other : m_bindings)
        if (&other != &*target && shareAGame(other.action, target->action) && other.keys.removeAll(key) > 0 &&
            other.keys.isEmpty())
            other.keys = old;
}

void KeyBindings::restore(const QString& id, const QList<int>& keys) {
    if (const auto target = std::ranges::find(m_bindings, id, &Binding::id);
        target != m_bindings.end() && !keys.empty())
        target->keys = keys;
}

QVariantList KeyBindings::records(const Game* game, int seats) const {
    QVariantList records;
    for (const Binding& binding : m_bindings) {
        QStringList names;
        std::ranges::transform(binding.keys, std::back_inserter(names), nameOf);
        QStringList games;
        for (const Game* each : allGames())
            if (uses(*each, binding.action))
                games << each->name();
        if (binding.seat < seats && (!game || uses(*game, binding.action)))
            records << QVariantMap{{"id", binding.id()},
                                   {"seat", binding.seat},
                                   {"games", games},
                                   {"label", labelOf(binding.action)},
                                   {"keys", names.join(" / ")}};
    }
    return records;
}

bool isReservedKey(int key) {
    return key <= 0 || key == Qt::Key_unknown || key == Qt::Key_Escape || (key >= Qt::Key_F1 && key <= Qt::Key_F12);
}

} // namespace fuseyard
