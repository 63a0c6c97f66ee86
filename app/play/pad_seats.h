#pragma once

#include "app/play/gamepads.h"
#include "app/play/key_bindings.h"

namespace fuseyard {

/// Assigns gamepads to the seats at this computer. Gamepads take the last free seats, because the keyboard has the
/// first ones. A gamepad keeps its seat when another is unplugged. A single player may use any gamepad.
class PadSeats {
public:
    /// Ignores the keys that are held now until they are released, because one of them may just have closed a menu.
    void ignoreHeld(const std::vector<Gamepads::Pad>& pads);
    /// Returns each seat's controls for the next tick.
    std::vector<Controls> take(const std::vector<Gamepads::Pad>& pads, const KeyBindings& bindings, int seats,
                               const Game& game);

private:
    void assignSeats(const std::vector<Gamepads::Pad>& pads, int seats);

    std::vector<std::optional<int>> m_padOfSeat;
    std::set<std::pair<int, int>> m_ignored; ///< Pairs of a gamepad's id and a key.
};

} // namespace fuseyard
