#include "app/play/pad_seats.h"

#include "gamecore/base/indexing.h"

namespace fuseyard {

void PadSeats::ignoreHeld(const std::vector<Gamepads::Pad>& pads) {
    m_ignored.clear();
    for (const Gamepads::Pad& pad : pads)
        for (const int key : pad.held)
            m_ignored.emplace(pad.id, key);
}

void PadSeats::assignSeats(const std::vector<Gamepads::Pad>& pads, int seats) {
    m_padOfSeat.resize(static_cast<std::size_t>(seats));
    std::vector<int> waiting;
    for (const Gamepads::Pad& pad : pads)
        if (std::ranges::count(m_padOfSeat, std::optional(pad.id)) == 0)
            waiting.push_back(pad.id);
    for (std::optional<int>& id : m_padOfSeat)
        if (id && std::ranges::count(pads, *id, &Gamepads::Pad::id) == 0)
            id.reset();
    const auto freeSeats = static_cast<std::size_t>(std::ranges::count(m_padOfSeat, std::optional<int>()));
    waiting.resize(std::min(waiting.size(), freeSeats));
    for (auto id = m_padOfSeat.rbegin(); id != m_padOfSeat.rend() && !waiting.empty(); ++id) {
        if (*id)
            continue;
        *id = waiting.back();
        waiting.pop_back();
    }
}

std::vector<Controls> PadSeats::take(const std::vector<Gamepads::Pad>& pads, const KeyBindings& bindings, int seats,
                                     const Game& game) {
    assignSeats(pads, seats);
    std::vector<Controls> controls(m_padOfSeat.size());
    for (const Gamepads::Pad& pad : pads) {
        std::erase_if(m_ignored,
                      [&](const auto& entry) { return entry.first == pad.id && !pad.held.contains(entry.second); });
        const auto seat = seats == 1 ? 0 : std::ranges::find(m_padOfSeat, std::optional(pad.id)) - m_padOfSeat.begin();
        if (seat >= seats)
            continue;
        Controls& seatControls = at(controls, static_cast<int>(seat));
        seatControls.aim = std::max(seatControls.aim, pad.aim);
        for (const int key : pad.held) {
            if (m_ignored.contains({pad.id, key}))
                continue;
            seatControls.held = seatControls.held | bindings.actionsOf(key, KeyBindings::padSeat, seats, game);
            seatControls.script.buttons |= bindings.ofMap().buttonsOf(key, KeyBindings::padSeat, seats);
        }
    }
    return controls;
}

} // namespace fuseyard
