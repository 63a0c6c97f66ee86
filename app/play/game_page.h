#pragma once

#include "app/play/game_runner.h"

#include <QWidget>

class QQuickWidget;

namespace fuseyard {

/// The window's page for play: the view, with the HUD over it. It decides which of the two a key is for.
class GamePage final : public QWidget {
    Q_OBJECT

public:
    GamePage(SpriteCache& sprites, const KeyBindings& bindings, Gamepads& pads, Library& library,
             QWidget* parent = nullptr);
    ~GamePage() override;

    /// `hud` must be a child of this page. It keeps the keyboard's focus, also while the game has the keys.
    void setHud(QQuickWidget* hud);
    GameRunner& runner() { return m_runner; }
    GameView& view() { return m_view; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool pressButton(const QKeyEvent& key);
    bool runCommand(const KeyPress& press);
    bool steerPlaytest(int key);
    bool steerPlayback(int key);

    GameView m_view;
    GameRunner m_runner;
    QQuickWidget* m_hud = nullptr;
};

} // namespace fuseyard
