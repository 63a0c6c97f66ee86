#pragma once

#include "app/play/gamepads.h"
#include "app/play/key_bindings.h"

namespace fuseyard {

/// Which gamepad plays which of the seats at this computer. Pads take the last free seats, as the keyboard has the
/// first; and each keeps its own when another is unplugged. A player who is alone may use any.
class PadSeats {
public:
    /// What is held now counts only once it has been let go: it may be what closed a menu.
    void ignoreHeld(const std::vector<Gamepads::Pad>& pads);
    std::vector<Controls> take(const std::vector<Gamepads::Pad>& pads, const KeyBindings& bindings, int seats,
                               const Game& game);

private:
    void seat(const std::vector<Gamepads::Pad>& pads, int seats);

    std::vector<std::optional<int>> m_padOfSeat;
    std::set<std::pair<int, int>> m_ignored; ///< A pad's id, and a key.
};

} // namespace fuseyard
