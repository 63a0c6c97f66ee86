#pragma once

#include "app/play/game_keys.h"

#include <QWidget>

class QQuickWidget;

namespace fuseyard {

/// The page of the window on which a game is played. It lays the QML HUD over the view, and routes their input events.
class GamePage final : public QWidget {
    Q_OBJECT

public:
    GamePage(SpriteCache& sprites, const KeyBindings& bindings, Gamepads& pads, PlayerStorage& storage,
             QWidget* parent = nullptr);
    ~GamePage() override;

    /// `hud` must be a child of this page. It always has the keyboard focus, and the game's keys are filtered out
    /// before they reach it.
    void setHud(QQuickWidget* hud);
    GameRunner& runner() { return m_runner; }
    GameView& view() { return m_view; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent*) override { layOut(); }

private:
    void layOut();
    bool handleViewEvent(const QEvent& event);
    bool handleHudEvent(const QEvent& event);

    GameView m_view;
    GameRunner m_runner;
    GameKeys m_keys{m_runner, m_view};
    QQuickWidget* m_hud = nullptr;
};

} // namespace fuseyard
