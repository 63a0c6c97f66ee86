#include "gamecore/games/bombeirb/rules/bombeirb_script_adapter.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/bombers.h"
#include "gamecore/games/bombeirb/rules/modes.h"
#include "gamecore/games/bombeirb/rules/monsters.h"

namespace fuseyard::bombeirb {
namespace {

std::vector<Collision> collisionsByValue() {
    // This covers the packed value of a door to any level.
    std::vector<Collision> kinds(1 << 13);
    for (TileValue value = 0; value < kinds.size(); ++value) {
        const CellType meaning = unpack(value);
        const bool blocks = meaning.kind == Kind::Stone || meaning.kind == Kind::Tree || meaning.kind == Kind::Box ||
                            (meaning.kind == Kind::Door && !meaning.open);
        kinds[value] = blocks ? Collision::Solid : Collision::None;
    }
    return kinds;
}

/// Maps what scripts do onto a grid: health is lives, and whatever the rules move snaps to a cell.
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
        const CellType meaning = unpack(value);
        const bool isEmptyBonus = meaning.kind == Kind::Bonus && !isPickup(meaning.loot);
        return meaning.kind <= Kind::Bonus && !isEmptyBonus && pack(meaning) == value;
    }

    bool moves(const Entity& entity) const override {
        return entity.has<Walker>() || entity.has<Bomb>() || entity.has<Flame>();
    }

    std::optional<int> healthOf(const Entity& entity) const override {
        if (entity.has<Bomber>())
            return entity.get<Bomber>().lives;
        if (entity.has<Monster>())
            return entity.markedForRemoval ? 0 : 1;
        return std::nullopt;
    }

    void hurt(TickContext& context, Entity& entity, int, PlayerId attacker) const override {
        if (entity.has<Bomber>())
            hurtBomber(context, entity, attacker);
        else
            killMonster(context, entity, attacker);
    }

    void heal(TickContext&, Entity& entity, int amount) const override {
        constexpr int mostLives = 99;
        if (Bomber* bomber = entity.tryGet<Bomber>())
            bomber->lives = std::max(bomber->lives, std::min(bomber->lives + amount, mostLives));
    }

    /// A walker's speed comes from its steps, so scripts cannot set it.
    void setVelocity(Entity& entity, Vec velocity) const override {
        if (!entity.has<Walker>())
            ScriptAdapter::setVelocity(entity, velocity);
    }

    void relocate(TickContext&, Entity& entity, const Box& place) const override {
        if (!moves(entity)) {
            entity.body().moveTo(place);
            return;
        }
        placeOnCell(entity, entity.body().level, cellAt(place.centre()));
        if (Bomber* bomber = entity.tryGet<Bomber>())
            bomber->pushing = false;
    }

    void initSpawned(TickContext& context, Entity& entity) const override {
        if (entity.has<Monster>())
            entity.get<Monster>().stepsAt = context.now() + stepIntervalOn(context, entity.body().level);
    }

    void changeLevel(TickContext& context) const override {
        const int level = context.world.match.level;
        const BombeirbMode& mode = modeOf(context.content);
        const bool isNewLevel = markVisited(context, level);
        const bool revives = isNewLevel && mode.revivesOnNewLevel();
        context.forEach<Bomber>([&](Entity& player, Bomber& bomber) {
            if (revives && player.get<Player>().out)
                respawnBomber(context, player, level, mode.startCell(context, player.get<Player>().team));
            else
                placeOnCell(player, level, mode.startCell(context, player.get<Player>().team));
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
