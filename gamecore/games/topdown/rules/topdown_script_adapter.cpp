#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/pilots.h"
#include "gamecore/games/topdown/rules/topdown_game.h"
#include "gamecore/games/topdown/settings.h"

namespace fuseyard::topdown {
namespace {

/// Maps what scripts do onto pilots and monsters, which each store their own health.
class TopdownScriptAdapter final : public ScriptAdapter {
public:
    bool moves(const Entity& entity) const override {
        return entity.has<Pilot>() || entity.has<Monster>() || entity.has<Projectile>();
    }

    std::optional<int> healthOf(const Entity& entity) const override {
        if (entity.has<Pilot>())
            return entity.get<Pilot>().health;
        return entity.has<Monster>() ? std::optional(entity.get<Monster>().health) : std::nullopt;
    }

    void hurt(TickContext& context, Entity& entity, int amount, PlayerId attacker) const override {
        topdown::hurt(context, entity, amount, attacker);
    }

    void heal(TickContext& context, Entity& entity, int amount) const override {
        if (Pilot* pilot = entity.tryGet<Pilot>()) {
            pilot->health = std::min(pilot->health + amount, settingsOf(context.content).health);
        } else {
            auto& monster = entity.get<Monster>();
            monster.health = std::min(monster.health + amount, monster.fullHealth);
        }
    }

    void relocate(TickContext&, Entity& entity, const Box& place) const override { entity.body().moveTo(place); }

    void initSpawned(TickContext&, Entity& entity) const override {
        if (entity.has<Monster>())
            entity.get<Monster>().health = entity.get<Monster>().fullHealth;
    }

    void changeLevel(TickContext& context) const override {
        repopulate(context);
        context.world.routes = {};
        const Ground ground(context.content, context.world);
        context.forEach<Pilot>([&](Entity& player, const Pilot&) {
            spawnPilot(context, ground, player);
            context.emitEvent(EventKind::Door, player);
        });
    }
};

} // namespace

const ScriptAdapter& scriptAdapter() {
    static const TopdownScriptAdapter instance;
    return instance;
}

} // namespace fuseyard::topdown
