#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/pilots.h"
#include "gamecore/games/topdown/rules/topdown_game.h"
#include "gamecore/games/topdown/settings.h"

namespace fuseyard::topdown {
namespace {

class TopdownScriptAdapter final : public ScriptAdapter {
public:
    bool moves(const Entity& entity) const override {
        return entity.has<Pilot>() || entity.has<Creep>() || entity.has<Projectile>();
    }

    std::optional<int> healthOf(const Entity& entity) const override {
        if (entity.has<Pilot>())
            return entity.get<Pilot>().health;
        return entity.has<Creep>() ? std::optional(entity.get<Creep>().health) : std::nullopt;
    }

    void hurt(TickContext& context, Entity& entity, int amount, PlayerId attacker) const override {
        topdown::hurt(context, entity, amount, attacker);
    }

    void heal(TickContext& context, Entity& entity, int amount) const override {
        int& health = entity.has<Pilot>() ? entity.get<Pilot>().health : entity.get<Creep>().health;
        health = std::min(health + amount,
                          entity.has<Pilot>() ? settingsOf(context.content).health : entity.get<Creep>().fullHealth);
    }

    void relocate(TickContext&, Entity& entity, const Box& place) const override { entity.body().moveTo(place); }

    void initSpawned(TickContext&, Entity& entity) const override {
        if (entity.has<Creep>())
            entity.get<Creep>().health = entity.get<Creep>().fullHealth;
    }

    void travel(TickContext& context) const override {
        repopulate(context);
        context.world.routes = {};
        const Ground ground(context.content, context.world);
        context.forEach<Pilot>([&](Entity& player, const Pilot&) {
            enterPilot(context, ground, player);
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
