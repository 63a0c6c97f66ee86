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
    ItemEffectInfo{
        .effect = ItemEffect::Points, .apply = givePoints, .movement = MovementInfluence::None, .valueToBots = 4},
    ItemEffectInfo{.effect = ItemEffect::Health,
                   .apply = giveHealth,
                   .movement = MovementInfluence::None,
                   .valueToBots = 8,
                   .onlyHeals = true},
    ItemEffectInfo{
        .effect = ItemEffect::Ammo1, .apply = giveAmmo<1>, .movement = MovementInfluence::None, .valueToBots = 1},
    ItemEffectInfo{
        .effect = ItemEffect::Ammo2, .apply = giveAmmo<2>, .movement = MovementInfluence::None, .valueToBots = 1},
    ItemEffectInfo{
        .effect = ItemEffect::Ammo3, .apply = giveAmmo<3>, .movement = MovementInfluence::None, .valueToBots = 1},
    ItemEffectInfo{
        .effect = ItemEffect::Gamble, .apply = gamble, .movement = MovementInfluence::MayIntoxicate, .valueToBots = 0},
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
