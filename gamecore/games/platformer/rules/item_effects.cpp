#include "gamecore/games/platformer/rules/item_effects.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/rules/weapons.h"
#include "gamecore/games/platformer/settings.h"

namespace fuseyard::platformer {
namespace {

void givePoints(TickContext&, Entity& hero, int amount) {
    hero.get<Player>().points += amount;
}

void giveHealth(TickContext&, Entity& hero, int amount) {
    auto& health = hero.get<Health>();
    health.current = std::min(health.current + amount, health.full);
}

/// A hero who already carries more than the limit loses nothing.
template <int Weapon>
void giveAmmo(TickContext& context, Entity& hero, int amount) {
    const int limit = weaponOf(context.content, Weapon).get<Bullet>().maxAmmo;
    int& ammo = hero.get<Hero>().ammo(Weapon);
    ammo = std::max(ammo, std::min(ammo + amount, limit));
}

/// Makes the hero invincible or intoxicated, at even odds.
void gamble(TickContext& context, Entity& hero, int) {
    const PlatformerSettings& settings = settingsOf(context.content);
    const bool lucky = context.world.match.random.below(2) == 0;
    // The hero has already moved in this tick, so the effect counts from the next.
    const Tick start = context.now() + 1;
    auto& state = hero.get<Hero>();
    state.invincibleUntil = lucky ? start + settings.invincibleTicks : 0;
    state.intoxicatedUntil = lucky ? 0 : start + settings.intoxicatedTicks;
}

constexpr std::array itemEffectTable{
    ItemEffectInfo{ItemEffect::Points, givePoints, MovementInfluence::None, 4},
    ItemEffectInfo{ItemEffect::Health, giveHealth, MovementInfluence::None, 8},
    ItemEffectInfo{ItemEffect::Ammo1, giveAmmo<1>, MovementInfluence::None, 1},
    ItemEffectInfo{ItemEffect::Ammo2, giveAmmo<2>, MovementInfluence::None, 1},
    ItemEffectInfo{ItemEffect::Ammo3, giveAmmo<3>, MovementInfluence::None, 1},
    ItemEffectInfo{ItemEffect::Gamble, gamble, MovementInfluence::MayIntoxicate, 0},
};

constexpr bool hasOneRowForEachEffect() {
    for (std::size_t row = 0; row < itemEffectTable.size(); ++row)
        if (static_cast<std::size_t>(itemEffectTable[row].effect) != row)
            return false;
    return itemEffectTable.size() == itemEffectNames.size();
}
static_assert(hasOneRowForEachEffect(), "the table needs one row for each ItemEffect, in the order of the enum");

} // namespace

const ItemEffectInfo& infoOf(ItemEffect effect) {
    return at(itemEffectTable, static_cast<int>(effect));
}

} // namespace fuseyard::platformer
