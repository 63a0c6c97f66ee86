#include "app/shell/pad_steering.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPointer>

namespace fuseyard {
namespace {

constexpr int millisecondsBeforeRepeating = 400;
constexpr int repeatMilliseconds = 110;

/// 0 for none.
int menuKeyOf(int padKey) {
    static const std::map<int, int> keys{{PadA, Qt::Key_Return},          {PadB, Qt::Key_Escape},
                                         {PadStart, Qt::Key_Escape},      {PadLeftShoulder, Qt::Key_Backtab},
                                         {PadRightShoulder, Qt::Key_Tab}, {PadLeft, Qt::Key_Left},
                                         {PadStickLeft, Qt::Key_Left},    {PadRight, Qt::Key_Right},
                                         {PadStickRight, Qt::Key_Right},  {PadUp, Qt::Key_Up},
                                         {PadStickUp, Qt::Key_Up},        {PadDown, Qt::Key_Down},
                                         {PadStickDown, Qt::Key_Down}};
    return keys.contains(padKey) ? keys.at(padKey) : 0;
}

} // namespace

PadSteering::PadSteering(Gamepads& pads, QWidget& window, std::function<Scene()> scene,
                         std::function<void()> leaveEditor)
    : m_pads(pads), m_window(window), m_scene(std::move(scene)), m_leaveEditor(std::move(leaveEditor)) {
    // Queued: a key may open a dialog, whose event loop must go on polling.
    connect(&pads, &Gamepads::pressed, this, &PadSteering::press, Qt::QueuedConnection);
    connect(&m_repeating, &QTimer::timeout, this, &PadSteering::repeat);
}

bool PadSteering::type(int key) {
    const QPointer<QWidget> focus = QApplication::focusWidget();
    QKeyEvent down(QEvent::KeyPress, key, {});
    QKeyEvent up(QEvent::KeyRelease, key, {});
    const bool taken = focus && QApplication::sendEvent(focus, &down) && down.isAccepted();
    if (focus)
        QApplication::sendEvent(focus, &up);
    return taken;
}

void PadSteering::press(int padKey) {
    m_repeating.stop();
    const QWidget* active = QApplication::activeWindow();
    const bool inDialog =
        active != nullptr && active->parentWidget() != nullptr && active->parentWidget()->window() == &m_window;
    if (active != &m_window && !inDialog)
        return;
    const Scene scene = inDialog ? Scene::Menus : m_scene();
    const int key = menuKeyOf(padKey);
    if (scene == Scene::Editor) {
        if (key == Qt::Key_Escape)
            m_leaveEditor();
    } else if (scene != Scene::Menus && padKey == PadStart) {
        type(Qt::Key_F10);
    } else if (scene == Scene::Playback && key != 0) {
        type(padKey == PadA ? Qt::Key_Space : key);
    } else if (scene == Scene::Menus && !type(padKey) && key != 0) {
        // Only a binding that waits for its new key takes the pad's own.
        type(key);
        m_repeated = padKey;
        if (key >= Qt::Key_Left && key <= Qt::Key_Down)
            m_repeating.start(millisecondsBeforeRepeating);
    }
}

void PadSteering::repeat() {
    m_repeating.stop();
    if (std::ranges::any_of(m_pads.all(), [this](const Gamepads::Pad& pad) { return pad.held.contains(m_repeated); }))
        press(m_repeated);
    if (m_repeating.isActive())
        m_repeating.start(repeatMilliseconds);
}

} // namespace fuseyard
