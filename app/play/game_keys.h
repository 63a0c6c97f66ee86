#pragma once

#include "app/play/game_runner.h"

namespace fuseyard {

/// Decides what a key does during a game. A key is tried as a script's button, as a fixed command such as F1, as a
/// control of a playtest or a replay, and last as one of the player's bindings.
class GameKeys {
public:
    GameKeys(GameRunner& runner, GameView& view) : m_runner(runner), m_view(view) {}

    /// Returns false if the key should go to the QML overlay instead.
    bool handle(const QKeyEvent& event);

private:
    // Each of these returns whether it has taken the key.
    bool clickScriptButton(const QKeyEvent& event);
    bool runReservedCommand(int key);
    bool runUnboundCommand(int key);
    bool runPlaytestCommand(int key);

    void runReplayCommand(int key);

    GameRunner& m_runner;
    GameView& m_view;
};

} // namespace fuseyard
