#include "gamecore/scene/camera_turns.h"

#include "gamecore/world/world.h"

#include <algorithm>

namespace fuseyard {

PlayerId CameraTurns::choose(const World& world, std::span<const PlayerId> players, double seconds) {
    constexpr double handOverSeconds = 0.75;
    const auto holdsKeys = [&](PlayerId id) {
        const Entity* player = world.findPlayer(id);
        return player != nullptr && player->get<Player>().held != Actions::None;
    };
    if (std::ranges::count(players, m_followed) == 0)
        m_followed = players.empty() ? 0 : players.front();
    m_idleSeconds = holdsKeys(m_followed) ? 0 : m_idleSeconds + seconds;
    const auto next = std::ranges::find_if(players, holdsKeys);
    if (m_idleSeconds >= handOverSeconds && next != players.end()) {
        m_followed = *next;
        m_idleSeconds = 0;
    }
    return m_followed;
}

} // namespace fuseyard
