#include "gamecore/games/platformer/rules/platformer_script_adapter.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/heroes.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/games/platformer/rules/platforms.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

/// Carries out what scripts ask for by the rules of the platformer.
class PlatformerScriptAdapter final : public ScriptAdapter {
public:
    bool moves(const Entity& entity) const override {
        return entity.has<Hero>() || entity.has<Enemy>() || entity.has<Bullet>() || entity.has<Mover>();
    }

    std::optional<int> healthOf(const Entity& entity) const override {
        return entity.has<Health>() ? std::optional(entity.get<Health>().current) : std::nullopt;
    }

    void hurt(TickContext& context, Entity& entity, int amount, PlayerId attacker) const override {
        platformer::hurt(context, entity, {.damage = amount, .attacker = attacker});
    }

    void heal(TickContext&, Entity& entity, int amount) const override {
        auto& health = entity.get<Health>();
        health.current = std::max(health.current, std::min(health.current + amount, health.full));
    }

    bool isPresent(const Entity& entity, Tick now) const override {
        return now >= entity.getOrDefault<Item>().returnsAt;
    }

    void setVelocity(Entity& entity, Vec velocity) const override {
        ScriptAdapter::setVelocity(entity, velocity);
        if (Hero* hero = entity.tryGet<Hero>())
            hero->rising = false;
    }

    void relocate(TickContext&, Entity& entity, const Box& place) const override {
        Body& body = entity.body();
        if (Home* home = entity.tryGet<Home>()) {
            // The home moves along, so that a platform or an enemy does not go back to where it was.
            constexpr Fixed farthest = 200'000_u;
            *home = {std::clamp(home->x + place.x - body.x, -farthest, farthest),
                     std::clamp(home->y + place.y - body.y, -farthest, farthest)};
        }
        body.grounded = body.grounded && place.y == body.y;
        body.moveTo(place);
    }

    void initSpawned(TickContext& context, Entity& entity) const override {
        Body& body = entity.body();
        if (entity.has<Home>())
            entity.get<Home>() = {body.x, body.y};
        if (entity.has<Mover>())
            body.moveTo(platformBox(entity, context.now()));
        if (entity.has<Health>())
            entity.get<Health>().current = entity.get<Health>().full;
    }

    void changeLevel(TickContext& context) const override {
        repopulate(context);
        const Terrain terrain = terrainOf(context.content, context.world);
        context.forEach<Hero>([&](Entity& entity, Hero& hero) {
            hero.checkpoint = 0;
            entity.get<Player>().finishedAt = 0;
            spawnHero(context, terrain, entity, SpawnChoice::First);
            context.emitEvent(EventKind::Door, entity);
        });
    }
};

} // namespace

const ScriptAdapter& scriptAdapter() {
    static const PlatformerScriptAdapter instance;
    return instance;
}

} // namespace fuseyard::platformer
