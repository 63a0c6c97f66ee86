#include "app/play/key_bindings.h"

#include "app/play/pad_keys.h"
#include "gamecore/base/text.h"

#include <QKeySequence>

namespace fuseyard {
namespace {

bool gameUses(const Game& game, Action action) {
    return std::ranges::count(game.actions(), action) > 0;
}

bool shareAGame(Action a, Action b) {
    return std::ranges::any_of(allGames(), [&](const Game* game) { return gameUses(*game, a) && gameUses(*game, b); });
}

/// The second seat's other keys stay free for a map's own actions.
bool servesALonePlayer(const KeyBindings::Binding& binding) {
    return binding.seat != 1 || binding.action <= Action::Down || binding.action == Action::Bomb;
}

QString labelOf(Action action) {
    const QStringList labels{phrase("Left"),         phrase("Right"),   phrase("Up"),    phrase("Down"),
                             phrase("Jump"),         phrase("Shoot"),   phrase("Run"),   phrase("Lay a bomb"),
                             phrase("Next weapon"),  phrase("Special"), phrase("Taunt"), phrase("Pause"),
                             phrase("Choose a trap")};
    return labels[static_cast<int>(action)];
}

QString nameOfPadKey(int key) {
    const QStringList buttons{
        "A", "B", "X", "Y", phrase("Back"), phrase("Guide"), phrase("Start"), "L3", "R3", "LB", "RB",
        "↑", "↓", "←", "→"};
    const QStringList axes{"L←", "L→", "L↑", "L↓", "R←", "R→", "R↑", "R↓", {}, "LT", {}, "RT"};
    return key >= PadStickLeft ? axes.value(key - PadStickLeft)
                               : buttons.value(key - PadA, phrase("Button %1", key - PadA));
}

QString nameOf(int key, const std::map<int, QString>& layout) {
    if (layout.contains(key))
        return layout.at(key);
    if (isPadKey(key))
        return nameOfPadKey(key);
    static const std::map<int, QString> names{
        {Qt::Key_Left, "←"},       {Qt::Key_Right, "→"},     {Qt::Key_Up, "↑"},
        {Qt::Key_Down, "↓"},       {Qt::Key_Shift, "Shift"}, {Qt::Key_Alt, "Alt"},
        {Qt::Key_Control, "Ctrl"}, {Qt::Key_Meta, "Meta"},   {Qt::Key_AltGr, "AltGr"}};
    return names.contains(key) ? names.at(key) : QKeySequence(key).toString(QKeySequence::NativeText);
}

} // namespace

QString nameOfSeat(int seat) {
    return seat == KeyBindings::padSeat ? "gamepad" : QString("player%1").arg(seat + 1);
}

QString namesOfKeys(const QList<int>& keys, const std::map<int, QString>& layout) {
    QStringList names;
    for (const int key : keys)
        names << nameOf(key, layout);
    return names.join(" / ");
}

bool isBindable(const KeyPress& key, int seat) {
    return !isReservedKey(key.code()) && isPadKey(key.code()) == (seat == KeyBindings::padSeat);
}

QString KeyBindings::Binding::id() const {
    return nameOfSeat(seat) + u'/' + actionNames[static_cast<std::size_t>(action)];
}

KeyBindings::KeyBindings()
    : m_bindings{{0, Action::Left, {Qt::Key_Left}},
                 {0, Action::Right, {Qt::Key_Right}},
                 {0, Action::Up, {Qt::Key_Up}},
                 {0, Action::Down, {Qt::Key_Down}},
                 {0, Action::Jump, {Qt::Key_Space}},
                 {0, Action::Run, {Qt::Key_Shift}},
                 {0, Action::Shoot, {physicalKey('X'), physicalKey('M')}},
                 {0, Action::Special, {physicalKey('C'), physicalKey('N')}},
                 {0, Action::Weapon, {physicalKey('V'), physicalKey('B')}},
                 {0, Action::Taunt, {physicalKey('T')}},
                 {0, Action::Bomb, {Qt::Key_Space}},
                 {0, Action::Trap, {physicalKey('E')}},
                 {0, Action::Pause, {physicalKey('P')}},
                 {1, Action::Left, {physicalKey('A')}},
                 {1, Action::Right, {physicalKey('D')}},
                 {1, Action::Up, {physicalKey('W')}},
                 {1, Action::Down, {physicalKey('S')}},
                 {1, Action::Bomb, {Qt::Key_Tab}},
                 {1, Action::Jump, {physicalKey('F')}},
                 {1, Action::Run, {physicalKey('Q')}},
                 {1, Action::Shoot, {physicalKey('G')}},
                 {1, Action::Special, {physicalKey('H')}},
                 {1, Action::Weapon, {physicalKey('R')}},
                 {1, Action::Taunt, {physicalKey('Z')}}} {
    m_bindings.insert(m_bindings.end(), {{padSeat, Action::Left, {PadLeft, PadStickLeft}},
                                         {padSeat, Action::Right, {PadRight, PadStickRight}},
                                         {padSeat, Action::Up, {PadUp, PadStickUp}},
                                         {padSeat, Action::Down, {PadDown, PadStickDown}},
                                         {padSeat, Action::Jump, {PadA}},
                                         {padSeat, Action::Run, {PadLeftShoulder, PadRightShoulder}},
                                         {padSeat, Action::Shoot, {PadX, PadRightTrigger}},
                                         {padSeat, Action::Special, {PadB, PadLeftTrigger}},
                                         {padSeat, Action::Weapon, {PadY}},
                                         {padSeat, Action::Taunt, {PadLeftStick}},
                                         {padSeat, Action::Bomb, {PadA}},
                                         {padSeat, Action::Trap, {PadY}},
                                         {padSeat, Action::Pause, {PadBack}}});
}

int KeyBindings::keyboardSeats(const Game& game) const {
    const auto hasSecondSeatKey = [this](Action action) {
        return action == Action::Pause || std::ranges::any_of(m_bindings, [action](const Binding& binding) {
                   return binding.seat == 1 && binding.action == action;
               });
    };
    return std::ranges::all_of(game.actions(), hasSecondSeatKey) ? 2 : 1;
}

Actions KeyBindings::actionsOf(const KeyPress& key, int seat, int seats, const Game& game) const {
    const auto isPressed = [&](int code) { return key.matches(code); };
    for (const Binding& binding : m_bindings)
        if ((binding.seat == seat || (seats == 1 && servesALonePlayer(binding))) &&
            std::ranges::any_of(binding.keys, isPressed) && gameUses(game, binding.action))
            return only(binding.action);
    return Actions::None;
}

bool KeyBindings::rebind(const QString& id, const KeyPress& key) {
    const auto target = std::ranges::find(m_bindings, id, &Binding::id);
    if (target == m_bindings.end() || !isBindable(key, target->seat))
        return false;
    const QList<int> old = std::exchange(target->keys, {key.code()});
    const auto isPressed = [&](int code) { return key.matches(code); };
    for (Binding& other : m_bindings) {
        if (&other == &*target || !shareAGame(other.action, target->action))
            continue;
        const bool lostKey = other.keys.removeIf(isPressed) > 0;
        if (lostKey && other.keys.isEmpty())
            other.keys = old;
    }
    return true;
}

void KeyBindings::restore(const QString& id, const QList<int>& keys) {
    const auto target = std::ranges::find(m_bindings, id, &Binding::id);
    if (target != m_bindings.end() && !keys.empty())
        target->keys = keys;
}

QVariantList KeyBindings::records(const Game* game, int seats) const {
    const std::map<int, QString> layout = physicalKeyNames();
    QVariantList records;
    for (const Binding& binding : m_bindings) {
        QStringList games;
        for (const Game* each : allGames())
            if (gameUses(*each, binding.action))
                games << each->name();
        if (binding.seat < seats && (!game || gameUses(*game, binding.action)))
            records << QVariantMap{{"id", binding.id()},
                                   {"seat", binding.seat},
                                   {"action", static_cast<int>(binding.action)},
                                   {"games", games},
                                   {"label", labelOf(binding.action)},
                                   {"keys", namesOfKeys(binding.keys, layout)}};
    }
    return records;
}

QVariantList KeyBindings::recordsFor(const Content& content, int seats) const {
    QVariantList used = records(content.game, seats);
    used.removeIf([&](const QVariant& record) {
        return !content.mode->usesAction(content.settings, static_cast<Action>(record.toMap()["action"].toInt()));
    });
    return used;
}

bool isReservedKey(int key) {
    return key <= 0 || key == Qt::Key_unknown || key == Qt::Key_Escape || key == PadStart || key == PadGuide ||
           (key >= Qt::Key_F1 && key <= Qt::Key_F12);
}

} // namespace fuseyard
