#pragma once

#include "app/play/key_bindings.h"

#include <deque>
#include <map>
#include <optional>
#include <variant>

class QKeyEvent;

namespace fuseyard {

/// Turns key and mouse button events into the actions that each seat holds in each tick.
class Keyboard {
public:
    void press(const QKeyEvent& event);
    void release(const QKeyEvent& event);
    /// In a game that is aimed with the mouse, the left button shoots and the right button uses the special.
    void setButton(Qt::MouseButton button, bool down);
    void releaseAll();

    /// Returns each seat's actions for the next tick. A key counts for a whole tick however briefly it was down, and a
    /// second tap of the same key waits for a later tick.
    std::vector<Actions> take(const KeyBindings& bindings, int seats, const Game& game);
    /// Returns the `ScriptControls::buttons` of a seat in the tick that was last taken. The mouse is the first seat's.
    int scriptButtons(const MapBindings& bindings, int seat, int seats) const;

private:
    void applyChanges();

    /// A key, or a button of the mouse.
    using Held = std::variant<KeyPress, Qt::MouseButton>;
    /// A press or a release that no tick has seen yet.
    struct Change {
        quint32 keyId = 0;
        std::optional<Held> held = {}; ///< It has no value for a release.
    };

    std::deque<Change> m_changes;
    /// The held keys, by their scan codes. Their names would not do, because Shift can change a key's name between its
    /// press and its release.
    std::map<quint32, Held> m_held;
};

} // namespace fuseyard
