#include "gamecore/games/platformer/rules/adventure_state.h"

#include "gamecore/games/platformer/components.h"

namespace fuseyard::platformer {

const Adventure* findAdventure(const World& world) {
    for (const Entity& entity : world.entities)
        if (const auto* adventure = entity.tryGet<Adventure>())
            return adventure;
    return nullptr;
}

Adventure* findAdventure(World& world) {
    return const_cast<Adventure*>(findAdventure(std::as_const(world)));
}

std::optional<int> levelAfter(const Content& content, const Entity& goal) {
    const auto& values = goal.getOrDefault<Goal>();
    if (values.wins)
        return std::nullopt;
    if (const std::optional<int> named =
            values.level != 0 ? content.map.findLevel(content.texts.text(values.level)) : std::nullopt)
        return named;
    const int next = goal.body().level + 1;
    return hasIndex(content.map.levels, next) ? std::optional(next) : std::nullopt;
}

AdventureSummary summaryOf(const World& world, std::optional<int> level) {
    AdventureSummary summary;
    for (const Entity& entity : world.entities) {
        if (level && entity.body().level != *level)
            continue;
        if (const auto* item = entity.tryGet<Item>(); item && item->effect == ItemEffect::Points) {
            ++summary.allCoins;
            summary.coins += item->returnsAt == neverTick ? 1 : 0;
        }
        if (const auto* secret = entity.tryGet<Secret>()) {
            ++summary.allSecrets;
            summary.secrets += secret->found ? 1 : 0;
        }
    }
    return summary;
}

} // namespace fuseyard::platformer
