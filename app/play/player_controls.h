#pragma once

#include "app/play/game_view.h"
#include "app/play/keyboard.h"
#include "app/play/pad_seats.h"

namespace fuseyard {

/// Joins the keyboard, the mouse and the gamepads into the controls of each seat at this computer.
class PlayerControls {
public:
    /// What the local players do in one tick.
    struct TickInput {
        std::vector<Controls> seats;
        std::optional<OrderCommand> order = {}; ///< The order that a click of the first seat gave.
    };

    /// The arguments must outlive this object.
    PlayerControls(GameView& view, const KeyBindings& bindings, Gamepads& pads)
        : m_view(view), m_bindings(bindings), m_pads(pads) {}

    /// Call this for each new game.
    void reset(const Content& content);
    /// Ignores what is held now until it is pressed again.
    void releaseAll();
    /// Reads the gamepads now, so that they are no older than the frame.
    void refresh();
    /// Returns the input of the next tick. `player` is the first seat's entity, or null if it has none.
    TickInput take(const Session& session, const Entity* player, bool underMenu);

    Keyboard& keyboard() { return m_keyboard; }
    bool isBound(const KeyPress& key, const Game& game) const {
        return m_bindings.actionsOf(key, 0, 1, game) != Actions::None || m_bindings.ofMap().buttonsOf(key, 0, 1) != 0;
    }
    /// Returns the records of the bindings that apply to this session.
    QVariantList keyRecords(const Session& session) const;

private:
    /// Aims with the mouse, or with the stick if `controls` has its angle. Returns the order that a click gives, if
    /// any.
    std::optional<OrderCommand> aimFirstSeat(Controls& controls, bool shootsByPad, const Game& game,
                                             const Entity* player);
    /// Returns the place in the level at which a seat's player points: with the mouse, or a little way along its aim.
    Vec targetOf(const Entity& player, int seat) const;
    /// Adds the view and the pointer to each seat's controls.
    void reportViews(const Session& session, std::vector<Controls>& seats) const;

    GameView& m_view;
    const KeyBindings& m_bindings;
    Gamepads& m_pads;
    Keyboard m_keyboard;
    PadSeats m_padSeats;
    /// Where the mouse lay when the game began or a stick last aimed. The mouse does not aim until it moves or clicks.
    std::optional<QPoint> m_idleMousePosition;
    bool m_wasShooting = false;
    bool m_reportsViews = false;
};

} // namespace fuseyard
