#include "hostpanel/panel/camera_director.h"

namespace fuseyard {
namespace {

/// Returns null for a player who is out, has finished or has left.
const Entity* activeEntityOf(const World& world, PlayerId id) {
    const Entity* entity = world.findPlayer(id);
    return entity && !entity->get<Player>().out ? entity : nullptr;
}

int rivalsNear(const World& world, const Entity& player) {
    constexpr Fixed range = tileLength * 8;
    return static_cast<int>(std::ranges::count_if(world.roster, [&](const Profile& profile) {
        const Entity* other = activeEntityOf(world, profile.id);
        if (!other || other == &player || other->body().level != player.body().level)
            return false;
        return (other->body().x - player.body().x).abs() < range && (other->body().y - player.body().y).abs() < range;
    }));
}

} // namespace

PlayerId CameraDirector::choose(const World& world, const Standings& standings) {
    const bool isFresh = world.tick >= m_chosenAt && world.tick < m_chosenAt + shortestShot;
    if (isFresh && activeEntityOf(world, m_followed))
        return m_followed;
    PlayerId best = 0;
    int mostRivals = -1;
    for (const Standing& row : standings.rows) {
        const Entity* player = activeEntityOf(world, row.player);
        const int rivals = player && !standings.byTime ? rivalsNear(world, *player) : 0;
        if (player && rivals > mostRivals) {
            best = row.player;
            mostRivals = rivals;
        }
    }
    if (best != m_followed)
        m_chosenAt = world.tick;
    m_followed = best;
    return best;
}

} // namespace fuseyard
