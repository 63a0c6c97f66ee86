#include "app/play/game_keys.h"

#include <QKeyEvent>

namespace fuseyard {
namespace {

std::optional<Cheat> cheatOf(int key) {
    const int index = key - Qt::Key_1;
    if (index < 0 || index >= cheatCount)
        return std::nullopt;
    return static_cast<Cheat>(index);
}

} // namespace

bool GameKeys::handle(const QKeyEvent& event) {
    if (!m_runner.session())
        return false;
    const KeyPress press(event);
    const int key = press.command();
    const bool pressed = event.type() == QEvent::KeyPress;
    if (pressed && !event.isAutoRepeat()) {
        if (clickScriptButton(event) || runReservedCommand(key))
            return true;
        if (!m_runner.isBound(press) && runUnboundCommand(key))
            return true;
    }
    if (m_runner.overlay() != GameRunner::NoOverlay)
        return false;

    // Holding F4 keeps stepping tick by tick.
    const bool countsAsPress = pressed && (!event.isAutoRepeat() || key == Qt::Key_F4);
    if (m_runner.kind() == GameRunner::Playtest && countsAsPress && runPlaytestCommand(key))
        return true;
    if (m_runner.kind() == GameRunner::Replay) {
        if (pressed)
            runReplayCommand(key);
    } else if (pressed) {
        m_runner.keyboard().press(event);
    } else {
        m_runner.keyboard().release(event);
    }
    return true;
}

bool GameKeys::clickScriptButton(const QKeyEvent& event) {
    const int digit = KeyPress(event).command() - Qt::Key_0;
    const bool isAltDigit = event.modifiers().testFlag(Qt::AltModifier) && digit >= 1 && digit <= 9;
    if (!isAltDigit || m_runner.overlay() != GameRunner::NoOverlay)
        return false;
    const QString button = m_runner.hud()->buttonForDigit(digit);
    if (!button.isEmpty())
        m_runner.click(button);
    return true;
}

/// Handles the keys that no binding can have.
bool GameKeys::runReservedCommand(int key) {
    const GameRunner::Overlay overlay = m_runner.overlay();
    const bool inPlay = overlay == GameRunner::NoOverlay;
    if (key == Qt::Key_F1)
        m_runner.setOverlay(overlay == GameRunner::Help ? GameRunner::NoOverlay : GameRunner::Help);
    else if (key == Qt::Key_F6)
        m_runner.saves()->quickSave();
    else if (key == Qt::Key_F9)
        m_runner.saves()->quickLoad();
    else if (key == Qt::Key_Escape && inPlay && m_runner.returnsToEditor())
        emit m_runner.leaveRequested();
    else if ((key == Qt::Key_Escape || key == Qt::Key_F10) && inPlay)
        m_runner.setOverlay(GameRunner::Menu);
    else
        return false;
    return true;
}

/// Handles the keys that are commands only while the player has not bound them to an action.
bool GameKeys::runUnboundCommand(int key) {
    const GameRunner::Overlay overlay = m_runner.overlay();
    const bool inPlay = overlay == GameRunner::NoOverlay;
    const bool online = m_runner.kind() == GameRunner::Online;
    const std::optional<Cheat> cheat = cheatOf(key);
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && inPlay && online)
        m_runner.setOverlay(GameRunner::Chat);
    else if (key == Qt::Key_K && (inPlay || overlay == GameRunner::CareerSheet) && m_runner.hasCareer())
        m_runner.setOverlay(inPlay ? GameRunner::CareerSheet : GameRunner::NoOverlay);
    else if (key == Qt::Key_G && inPlay && m_runner.ghosts()->isRace())
        m_runner.setOverlay(GameRunner::Ghosts);
    else if (key == Qt::Key_G && inPlay && m_runner.hud()->seats()->first().value("rest_seconds").toInt() > 0)
        m_runner.order("call-wave");
    else if (key == Qt::Key_Tab && inPlay && online)
        m_view.worldScene().watchNext(m_runner.session()->world());
    else if (cheat && (inPlay || (overlay == GameRunner::Results && !online)))
        m_runner.cheat(*cheat);
    else
        return false;
    return true;
}

bool GameKeys::runPlaytestCommand(int key) {
    PlaybackControl& playback = *m_runner.playback();
    if (key == Qt::Key_F2)
        m_runner.setHitboxes(!m_runner.hitboxes());
    else if (key == Qt::Key_F3)
        playback.toggleSlowMotion();
    else if (key == Qt::Key_F4)
        m_runner.stepOneTick();
    else if (key == Qt::Key_F8)
        playback.setPaused(!playback.paused());
    else if (key == Qt::Key_F5)
        m_runner.restart();
    else
        return false;
    return true;
}

void GameKeys::runReplayCommand(int key) {
    constexpr double seekSeconds = 5;
    PlaybackControl& playback = *m_runner.playback();
    if (key == Qt::Key_Space || key == Qt::Key_P)
        playback.setPaused(!playback.paused());
    else if (key == Qt::Key_Left)
        playback.seek(playback.position() - seekSeconds);
    else if (key == Qt::Key_Right)
        playback.seek(playback.position() + seekSeconds);
    else if (key == Qt::Key_Up)
        playback.setSpeed(playback.speed() * 2);
    else if (key == Qt::Key_Down)
        playback.setSpeed(playback.speed() / 2);
    else if (key == Qt::Key_Home)
        playback.seek(0);
}

} // namespace fuseyard
