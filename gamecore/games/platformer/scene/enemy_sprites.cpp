#include "gamecore/games/platformer/scene/enemy_sprites.h"

#include "gamecore/games/platformer/enemy_components.h"

namespace fuseyard::platformer {
namespace {

constexpr auto attackSheet = "platformer/attacks";

const char* bossAnimation(const Entity& entity) {
    constexpr std::array warnings{"windup-charge", "windup-volley", "windup-leap"};
    constexpr std::array attacks{"charge", "attack", "jump"};
    const auto& boss = entity.get<Boss>();
    switch (boss.state) {
    case BossState::Asleep:
        return "idle";
    case BossState::Roaring:
        return "roar";
    case BossState::WindingUp:
        return at(warnings, static_cast<int>(boss.attack));
    case BossState::Attacking:
        return at(attacks, static_cast<int>(boss.attack));
    case BossState::Dizzy:
        return "dizzy";
    case BossState::Resting:
        break;
    }
    return entity.body().vx == 0_u ? "idle" : "walk";
}

bool isWindingUp(const Entity& entity) {
    return entity.getOrDefault<Shooting>().firesAt != 0 || entity.getOrDefault<Boss>().state == BossState::WindingUp;
}

const char* enemyAnimation(const Entity& entity, Tick now) {
    constexpr Tick crouchTicks = 16;
    constexpr Tick recoilTicks = 12;
    const Tick firedAt = entity.getOrDefault<Shooting>().firedAt;
    const Tick hopsAt = entity.getOrDefault<Hopping>().hopsAt;
    if (entity.has<Boss>())
        return bossAnimation(entity);
    if (now < entity.get<Health>().stunnedUntil)
        return "hurt";
    if (isWindingUp(entity) || (hopsAt != 0 && hopsAt - now < crouchTicks))
        return "windup";
    if (firedAt != 0 && now - firedAt < recoilTicks)
        return "attack";
    if (entity.has<Hopping>() && !entity.has<Flying>() && !entity.body().grounded)
        return "jump";
    if (entity.body().vx == 0_u)
        return "idle";
    return entity.get<Enemy>().charging ? "charge" : "walk";
}

void addAccessory(const Sprite& owner, const char* animation, QPointF offset, std::vector<Sprite>& into) {
    into.push_back({.art = {attackSheet, animation, owner.art.index},
                    .box = owner.box,
                    .style = owner.style & Mirrored,
                    .offset = offset,
                    .depth = owner.depth + 1});
}

} // namespace

void addEnemySprites(const Entity& entity, Tick now, Sprite sprite, std::vector<Sprite>& into) {
    constexpr Tick defeatTicks = 150;
    sprite.depth = 2;
    if (entity.get<Health>().current == 0) {
        const Tick sinceDefeat = now - entity.getOrDefault<Boss>().stateEndsAt;
        if (!entity.has<Boss>() || sinceDefeat >= defeatTicks)
            return;
        sprite.art = {sprite.art.sheet, "defeated", std::min(3, frameAt(sinceDefeat / 3))};
        sprite.opacity = std::min(1.0, (defeatTicks - sinceDefeat) / 40.0);
        into.push_back(std::move(sprite));
        return;
    }
    sprite.art.animation = enemyAnimation(entity, now);
    const QSizeF size = sprite.box.size();
    // The boss's own art has a sign for each attack.
    if (isWindingUp(entity) && sprite.art.sheet != u"platformer/boss")
        addAccessory(sprite, "alert", {0, -size.height() - 12 * sprite.artScale}, into);
    // The knight's own art has a shield.
    if (entity.has<Shielded>() && sprite.art.sheet != u"platformer/knight")
        addAccessory(sprite, "shield",
                     {(size.width() / 2 + 6) * offsetOf(entity.body().facing).x, 16 - size.height() / 2}, into);
    into.push_back(std::move(sprite));
}

} // namespace fuseyard::platformer
