#include "app/play/keyboard.h"

#include <QKeyEvent>

#include <set>

namespace fuseyard {
namespace {

// These bits keep the ids of keys without a scan code, and of mouse buttons, apart from real scan codes.
constexpr quint32 namedKeyFlag = 1U << 31;
constexpr quint32 mouseButtonFlag = 1U << 30;

quint32 keyIdOf(const QKeyEvent& event) {
    if (event.nativeScanCode() > 1)
        return event.nativeScanCode();
    // macOS gives no scan codes.
    return static_cast<quint32>(KeyPress(event).code()) | namedKeyFlag;
}

} // namespace

void Keyboard::press(const QKeyEvent& event) {
    if (!event.isAutoRepeat())
        m_changes.push_back({keyIdOf(event), KeyPress(event)});
}

void Keyboard::release(const QKeyEvent& event) {
    if (!event.isAutoRepeat())
        m_changes.push_back({keyIdOf(event)});
}

void Keyboard::setButton(Qt::MouseButton button, bool down) {
    if (button == Qt::LeftButton || button == Qt::RightButton || button == Qt::MiddleButton)
        m_changes.push_back({mouseButtonFlag | button, down ? std::optional<Held>(button) : std::nullopt});
}

void Keyboard::releaseAll() {
    m_changes.clear();
    m_held.clear();
}

/// Applies the queued changes, up to the first that concerns a key which has already changed in this tick.
void Keyboard::applyChanges() {
    std::set<quint32> changed;
    while (!m_changes.empty() && !changed.contains(m_changes.front().keyId)) {
        const Change& change = m_changes.front();
        changed.insert(change.keyId);
        if (change.held)
            m_held.insert_or_assign(change.keyId, *change.held);
        else
            m_held.erase(change.keyId);
        m_changes.pop_front();
    }
}

std::vector<Actions> Keyboard::take(const KeyBindings& bindings, int seats, const Game& game) {
    applyChanges();
    std::vector<Actions> held;
    for (int seat = 0; seat < seats; ++seat) {
        Actions& actions = held.emplace_back(Actions::None);
        for (const auto& [keyId, each] : m_held) {
            const auto* key = std::get_if<KeyPress>(&each);
            const auto* button = std::get_if<Qt::MouseButton>(&each);
            if (key && seat < bindings.keyboardSeats(game))
                actions = actions | bindings.actionsOf(*key, seat, seats, game);
            else if (button && *button != Qt::MiddleButton && seat == 0 && game.aims())
                actions = actions | only(*button == Qt::LeftButton ? Action::Shoot : Action::Special);
        }
    }
    return held;
}

int Keyboard::scriptButtons(const MapBindings& bindings, int seat, int seats) const {
    static_assert(Qt::LeftButton == 1 && Qt::RightButton == 2 && Qt::MiddleButton == 4, "these are the pointer's bits");
    int buttons = 0;
    for (const auto& [keyId, each] : m_held) {
        if (const auto* key = std::get_if<KeyPress>(&each))
            buttons |= bindings.buttonsOf(*key, seat, seats);
        else if (seat == 0)
            buttons |= static_cast<int>(std::get<Qt::MouseButton>(each));
    }
    return buttons;
}

} // namespace fuseyard
