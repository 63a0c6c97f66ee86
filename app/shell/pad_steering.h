#pragma once

#include "app/play/gamepads.h"

#include <QWidget>

namespace fuseyard {

/// Lets gamepads work the menus, by pressing the keys that do.
class PadSteering final : public QObject {
public:
    enum class Scene : std::uint8_t { Menus, Play, Playback, Editor };

    /// `leaveEditor` is for one who opened a map by pad, and has no other way back.
    PadSteering(Gamepads& pads, QWidget& window, std::function<Scene()> scene, std::function<void()> leaveEditor);

private:
    void press(int padKey);
    void repeat();
    /// False when nothing took it.
    static bool type(int key);

    Gamepads& m_pads;
    QWidget& m_window;
    std::function<Scene()> m_scene;
    std::function<void()> m_leaveEditor;
    QTimer m_repeating;
    int m_repeated = 0;
};

} // namespace fuseyard
