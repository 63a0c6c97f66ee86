#include "app/shell/gamepad_navigation.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPointer>

namespace fuseyard {
namespace {

constexpr int millisecondsBeforeRepeating = 400;
constexpr int repeatMilliseconds = 110;

/// Returns the Qt::Key that a gamepad's key stands for in the menus, or 0 if there is none.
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

GamepadNavigation::GamepadNavigation(Gamepads& pads, QWidget& window, std::function<Context()> context,
                                     std::function<void()> leaveEditor)
    : m_pads(pads), m_window(window), m_context(std::move(context)), m_leaveEditor(std::move(leaveEditor)) {
    // This is queued, because a key may open a dialog, and polling must go on in that dialog's event loop.
    connect(&pads, &Gamepads::pressed, this, &GamepadNavigation::press, Qt::QueuedConnection);
    connect(&m_repeatTimer, &QTimer::timeout, this, &GamepadNavigation::repeat);
}

bool GamepadNavigation::sendKey(int key) {
    const QPointer<QWidget> focus = QApplication::focusWidget();
    QKeyEvent down(QEvent::KeyPress, key, {});
    QKeyEvent up(QEvent::KeyRelease, key, {});
    const bool taken = focus && QApplication::sendEvent(focus, &down) && down.isAccepted();
    if (focus)
        QApplication::sendEvent(focus, &up);
    return taken;
}

void GamepadNavigation::press(int padKey) {
    m_repeatTimer.stop();
    const QWidget* active = QApplication::activeWindow();
    const bool inDialog =
        active != nullptr && active->parentWidget() != nullptr && active->parentWidget()->window() == &m_window;
    if (active != &m_window && !inDialog)
        return;
    const Context context = inDialog ? Context::Menus : m_context();
    const int key = menuKeyOf(padKey);
    if (context == Context::Editor) {
        if (key == Qt::Key_Escape)
            m_leaveEditor();
    } else if (context != Context::Menus && padKey == PadStart) {
        sendKey(Qt::Key_F10);
    } else if (context == Context::Replay && key != 0) {
        sendKey(padKey == PadA ? Qt::Key_Space : key);
    } else if (context == Context::Menus) {
        // The gamepad's own key is offered first. Only a binding that is waiting for its new key accepts it.
        const bool accepted = sendKey(padKey);
        if (accepted || key == 0)
            return;
        sendKey(key);
        m_repeatedKey = padKey;
        if (key >= Qt::Key_Left && key <= Qt::Key_Down)
            m_repeatTimer.start(millisecondsBeforeRepeating);
    }
}

void GamepadNavigation::repeat() {
    m_repeatTimer.stop();
    if (std::ranges::any_of(m_pads.all(),
                            [this](const Gamepads::Pad& pad) { return pad.held.contains(m_repeatedKey); }))
        press(m_repeatedKey);
    if (m_repeatTimer.isActive())
        m_repeatTimer.start(repeatMilliseconds);
}

} // namespace fuseyard
