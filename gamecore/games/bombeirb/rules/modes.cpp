#include "gamecore/games/bombeirb/rules/modes.h"

namespace fuseyard::bombeirb {

int BombeirbMode::firstLevel(const Content& content) const {
    const std::vector<const Entity*> spawns = spawnsInOrder(content);
    return spawns.empty() ? 0 : spawns.front()->body().level;
}

std::vector<const Entity*> BombeirbMode::spawnsInOrder(const Content& content) const {
    std::vector<const Entity*> spawns;
    spawns.reserve(content.spawns.size());
    for (const Entity& spawn : content.spawns)
        spawns.push_back(&spawn);
    std::ranges::stable_partition(spawns, [this](const Entity* spawn) { return prefers(spawn->get<Spawn>()); });
    return spawns;
}

int BombeirbMode::livingPlayers(TickContext& context) {
    return context.countPlayers([](const Player& player) { return !player.out; });
}

const BombeirbMode& modeOf(const Content& content) {
    Q_ASSERT(dynamic_cast<const BombeirbMode*>(content.mode));
    return static_cast<const BombeirbMode&>(*content.mode);
}

} // namespace fuseyard::bombeirb
