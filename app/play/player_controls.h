#pragma once

#include "app/play/game_view.h"
#include "app/play/keyboard.h"
#include "app/play/pad_seats.h"

namespace fuseyard {

/// Joins the keyboard, the mouse and the gamepads into the controls of each seat at this computer.
class PlayerControls {
public:
    struct Taken {
        std::vector<Controls> seats;
        std::optional<OrderCommand> order = {}; ///< From a click of the first seat.
    };

    /// The arguments must outlive it.
    PlayerControls(GameView& view, const KeyBindings& bindings, Gamepads& pads)
        : m_view(view), m_bindings(bindings), m_pads(pads) {}

    /// For a new game.
    void reset();
    /// What is held now counts only once it has been pressed again.
    void releaseAll();
    /// Reads the gamepads now, so that they are no older than the frame.
    void refresh();
    /// For the next tick. `player` is the first seat's, or null.
    Taken take(const Session& session, const Entity* player, bool underMenu);

    Keyboard& keyboard() { return m_keyboard; }
    bool isBound(const KeyPress& key, const Game& game) const {
        return m_bindings.actionsOf(key, 0, 1, game) != Actions::None;
    }
    /// The records of the bindings that count in this session.
    QVariantList keyRecords(const Session& session) const;

private:
    /// With the mouse, or with the stick whose aim `controls` has.
    std::optional<OrderCommand> point(Controls& controls, bool shootsByPad, const Game& game, const Entity* player);

    GameView& m_view;
    const KeyBindings& m_bindings;
    Gamepads& m_pads;
    Keyboard m_keyboard;
    PadSeats m_padSeats;
    /// Where it has been since the game began or a stick aimed, until it moves or clicks.
    std::optional<QPoint> m_restingMouse;
    bool m_wasShooting = false;
};

} // namespace fuseyard
