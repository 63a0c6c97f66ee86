#pragma once

#include "gamecore/games/platformer/components.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// What an item does to the way a hero moves. The reach analysis relies on it.
enum class MovementInfluence : std::uint8_t {
    /// The analysis cannot model it. No route goes on past such an item, and no goal in its level is ruled out.
    Undeclared,
    /// The hero moves exactly as it would without the item.
    None,
    /// The item may intoxicate the hero, which only slows it down. A route waits until that would be over.
    MayIntoxicate,
};

/// What an `ItemEffect` does, and what it means to the analysis and to bots.
///
/// To add an effect, append it to `ItemEffect` and `itemEffectNames` in components.h, add its row to the table in
/// item_effects.cpp, and give it a prefab in resources/prefabs/platformer.yaml.
struct ItemEffectInfo {
    ItemEffect effect;
    /// `amount` is the item's property of that name.
    void (*apply)(TickContext& context, Entity& hero, int amount);
    MovementInfluence movement = MovementInfluence::Undeclared;
    /// How much a bot wants the item. For comparison, another player is worth 5. Bots do not look for items worth 0.
    int valueToBots = 1;
    /// Bots then look for it only when they have lost half their health.
    bool onlyHeals = false;
};

const ItemEffectInfo& infoOf(ItemEffect effect);

} // namespace fuseyard::platformer
