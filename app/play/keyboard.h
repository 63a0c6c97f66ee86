#pragma once

#include "app/play/key_bindings.h"

#include <deque>
#include <map>
#include <optional>
#include <variant>

class QKeyEvent;

namespace fuseyard {

/// Turns key events into what each seat holds in each tick.
class Keyboard {
public:
    void press(const QKeyEvent& event);
    void release(const QKeyEvent& event);
    /// In a game that aims, the left one shoots and the right one is the special.
    void setButton(Qt::MouseButton button, bool down);
    void releaseAll();

    /// The actions of the next tick. A key counts for a tick however briefly it was down, and a second tap of it
    /// waits for a tick of its own.
    std::vector<Actions> take(const KeyBindings& bindings, int seats, const Game& game);

private:
    /// A key, or a button of the mouse.
    using Held = std::variant<KeyPress, Qt::MouseButton>;
    struct Change {
        quint32 place = 0;
        std::optional<Held> held = {}; ///< Nothing for a release.
    };

    std::deque<Change> m_changes;
    /// By their place on the keyboard: Shift may change what a key is called between its press and its release.
    std::map<quint32, Held> m_held;
};

} // namespace fuseyard
