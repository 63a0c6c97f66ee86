#include "gamecore/games/bombeirb/rules/bombeirb_script_adapter.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/bombers.h"
#include "gamecore/games/bombeirb/rules/matches.h"
#include "gamecore/games/bombeirb/rules/monsters.h"

namespace fuseyard::bombeirb {
namespace {

std::vector<Collision> collisionsByValue() {
    // Room for a door to any level.
    std::vector<Collision> kinds(1 << 13);
    for (TileValue value = 0; value < kinds.size(); ++value) {
        const Meaning meaning = unpack(value);
        const bool blocks = meaning.kind == Kind::Stone || meaning.kind == Kind::Tree || meaning.kind == Kind::Box ||
                            (meaning.kind == Kind::Door && !meaning.open);
        kinds[value] = blocks ? Collision::Solid : Collision::None;
    }
    return kinds;
}

class BombeirbScriptAdapter final : public ScriptAdapter {
public:
    Terrain tilesOf(const Content&, const World& world, int level) const override {
        static const std::vector<Collision> kinds = collisionsByValue();
        const TileGrid& cells = at(world.tiles, level).front();
        return {cells.size(), {&cells}, kinds};
    }

    bool acceptsTile(const Content& content, int layer, TileValue value) const override {
        if (layer > 0)
            return ScriptAdapter::acceptsTile(content, layer, value);
        const Meaning meaning = unpack(value);
        const bool isNoBonus =
            meaning.kind == Kind::Bonus && (meaning.prize == Prize::None || meaning.prize == Prize::Monster);
        return meaning.kind <= Kind::Bonus && !isNoBonus && pack(meaning) == value;
    }

    bool moves(const Entity& entity) const override {
        return entity.has<Walker>() || entity.has<Bomb>() || entity.has<Flame>();
    }

    std::optional<int> healthOf(const Entity& entity) const override {
        if (entity.has<Bomber>())
            return entity.get<Bomber>().lives;
        return entity.has<Monster>() ? std::optional(entity.markedForRemoval ? 0 : 1) : std::nullopt;
    }

    void hurt(TickContext& context, Entity& entity, int, PlayerId attacker) const override {
        if (entity.has<Bomber>())
            return bombeirb::hurt(context, entity, attacker);
        entity.markedForRemoval = true;
        context.emitEvent(EventKind::Death, entity, attacker);
    }

    void heal(TickContext&, Entity& entity, int amount) const override {
        constexpr int mostLives = 99;
        if (Bomber* bomber = entity.tryGet<Bomber>())
            bomber->lives = std::max(bomber->lives, std::min(bomber->lives + amount, mostLives));
    }

    /// What walks from cell to cell keeps its own pace.
    void setVelocity(Entity& entity, Vec velocity) const override {
        if (!entity.has<Walker>())
            ScriptAdapter::setVelocity(entity, velocity);
    }

    void relocate(TickContext&, Entity& entity, const Box& place) const override {
        if (!moves(entity))
            return entity.body().moveTo(place);
        put(entity, entity.body().level, cellAt(place.centre()));
        if (Bomber* bomber = entity.tryGet<Bomber>())
            bomber->pushing = false;
    }

    void initSpawned(TickContext& context, Entity& entity) const override {
        if (entity.has<Monster>())
            entity.get<Monster>().stepsAt = context.now() + periodOn(context, entity.body().level);
    }

    void travel(TickContext& context) const override {
        const int level = context.world.match.level;
        const bool fallenReturn = visit(context, level) && isCampaign(context.content);
        context.forEach<Bomber>([&](Entity& player, Bomber& bomber) {
            if (fallenReturn && player.get<Player>().out)
                enterBomber(context, player, level, startOn(context, level));
            else
                put(player, level, startOn(context, level));
            bomber.pushing = false;
            context.emitEvent(EventKind::Door, player);
        });
    }
};

} // namespace

const ScriptAdapter& scriptAdapter() {
    static const BombeirbScriptAdapter instance;
    return instance;
}

} // namespace fuseyard::bombeirb
