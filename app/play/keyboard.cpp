#include "app/play/keyboard.h"

#include <QKeyEvent>

#include <set>

namespace fuseyard {
namespace {

quint32 placeOf(const QKeyEvent& event) {
    // macOS gives no scan codes.
    return event.nativeScanCode() > 1 ? event.nativeScanCode()
                                      : static_cast<quint32>(KeyPress(event).code()) | 1U << 31;
}

} // namespace

void Keyboard::press(const QKeyEvent& event) {
    if (!event.isAutoRepeat())
        m_changes.push_back({placeOf(event), KeyPress(event)});
}

void Keyboard::release(const QKeyEvent& event) {
    if (!event.isAutoRepeat())
        m_changes.push_back({placeOf(event)});
}

void Keyboard::setButton(Qt::MouseButton button, bool down) {
    if (button == Qt::LeftButton || button == Qt::RightButton)
        m_changes.push_back({1U << 30 | button, down ? std::optional<Held>(button) : std::nullopt});
}

void Keyboard::releaseAll() {
    m_changes.clear();
    m_held.clear();
}

std::vector<Actions> Keyboard::take(const KeyBindings& bindings, int seats, const Game& game) {
    for (std::set<quint32> changed; !m_changes.empty() && changed.insert(m_changes.front().place).second;
         m_changes.pop_front()) {
        if (const Change& change = m_changes.front(); change.held)
            m_held.insert_or_assign(change.place, *change.held);
        else
            m_held.erase(change.place);
    }
    std::vector<Actions> held;
    for (int seat = 0; seat < seats; ++seat) {
        Actions& actions = held.emplace_back(Actions::None);
        for (const auto& [place, each] : m_held) {
            const auto* key = std::get_if<KeyPress>(&each);
            const auto* button = std::get_if<Qt::MouseButton>(&each);
            if (key && seat < bindings.keyboardSeats(game))
                actions = actions | bindings.actionsOf(*key, seat, seats, game);
            else if (button && seat == 0 && game.aims())
                actions = actions | only(*button == Qt::LeftButton ? Action::Shoot : Action::Special);
        }
    }
    return held;
}

} // namespace fuseyard
