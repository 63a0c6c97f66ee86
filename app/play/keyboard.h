#pragma once

#include "app/play/key_bindings.h"

#include <deque>
#include <map>

class QKeyEvent;

namespace fuseyard {

/// The key of an event, whether or not Shift is held with Tab.
int keyOf(const QKeyEvent& event);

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
    struct Change {
        quint32 place = 0;
        int key = 0; ///< 0 for a release; below 0 for a button of the mouse.
    };

    std::deque<Change> m_changes;
    /// By their place on the keyboard: Shift may change what a key is called between its press and its release.
    std::map<quint32, int> m_held;
};

} // namespace fuseyard
