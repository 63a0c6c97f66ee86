#pragma once

#include "app/play/gamepads.h"

#include <QWidget>

namespace fuseyard {

/// Lets a gamepad operate the menus, by translating its buttons into the keys that do so.
class GamepadNavigation final : public QObject {
public:
    /// What the window is showing, which decides what the buttons mean.
    enum class Context : std::uint8_t { Menus, Play, Replay, Editor };

    /// `leaveEditor` is called for the B button, because a gamepad has no other way out of the editor.
    GamepadNavigation(Gamepads& pads, QWidget& window, std::function<Context()> context,
                      std::function<void()> leaveEditor);

private:
    void press(int padKey);
    void repeat();
    /// Sends a press and a release to the focused widget. Returns whether it accepted the press.
    static bool sendKey(int key);

    Gamepads& m_pads;
    QWidget& m_window;
    std::function<Context()> m_context;
    std::function<void()> m_leaveEditor;
    QTimer m_repeatTimer;
    int m_repeatedKey = 0;
};

} // namespace fuseyard
