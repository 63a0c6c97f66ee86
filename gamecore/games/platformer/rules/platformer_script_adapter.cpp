#include "gamecore/games/platformer/rules/platformer_script_adapter.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/mechanism_scripting.h"
#include "gamecore/games/platformer/rules/mechanisms.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/games/platformer/rules/platforms.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

/// Carries out what scripts ask for by the rules of the platformer.
class PlatformerScriptAdapter final : public ScriptAdapter {
public:
    Terrain tilesOf(const Content& content, const World& world, int level) const override {
        Terrain terrain = ScriptAdapter::tilesOf(content, world, level);
        terrain.setOpenBottom(isBottomless(content, level));
        return terrain;
    }

    bool moves(const Entity& entity) const override {
        return entity.hasAny<Hero, Enemy, Bullet, EnemyShot, Mover, Crate>();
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
        const bool isTakenKey = entity.getOrDefault<Key>().state != KeyState::Lying;
        return now >= entity.getOrDefault<Item>().returnsAt && !isTakenKey && !entity.getOrDefault<Lock>().open;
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
            body.moveTo(moverBox(context.content, entity, context.now()));
        initMechanism(entity);
        if (entity.has<Health>())
            entity.get<Health>().current = entity.get<Health>().full;
    }

    void changeLevel(TickContext& context) const override {
        const PlatformerMode& mode = modeOf(context.content);
        if (!mode.spansLevels())
            repopulate(context);
        mode.enterLevel(context);
    }

    std::span<const ComponentMember> componentMembers() const override { return mechanismMembers(); }

    void onComponentAdded(Entity& entity, const ComponentType& type) const override {
        if (type.number == Gate::info.number || type.number == OnOffBlock::info.number)
            initMechanism(entity);
    }

    void takeOverScript(World& world, Entity& entity, const Behaviour& script) const override {
        takeOverMechanismScript(world, entity, script);
    }
};

} // namespace

const ScriptAdapter& scriptAdapter() {
    static const PlatformerScriptAdapter instance;
    return instance;
}

} // namespace fuseyard::platformer
