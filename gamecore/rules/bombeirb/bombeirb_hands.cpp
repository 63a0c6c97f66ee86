#include "gamecore/rules/bombeirb/bombeirb_hands.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/bombeirb/bombers.h"
#include "gamecore/rules/bombeirb/matches.h"
#include "gamecore/rules/bombeirb/monsters.h"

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

class BombeirbHands final : public Hands {
public:
    Terrain tilesOf(const Content&, const World& world, int level) const override {
        static const std::vector<Collision> kinds = collisionsByValue();
        const TileGrid& cells = at(world.tiles, level).front();
        return {cells.size(), {&cells}, kinds};
    }

    bool acceptsTile(const Content& content, int layer, TileValue value) const override {
        if (layer > 0)
            return Hands::acceptsTile(content, layer, value);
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
        return entity.has<Monster>() ? std::optional(entity.doomed ? 0 : 1) : std::nullopt;
    }

    void hurt(Turn& turn, Entity& entity, int, PlayerId attacker) const override {
        if (entity.has<Bomber>())
            return bombeirb::hurt(turn, entity, attacker);
        entity.doomed = true;
        turn.announce(EventKind::Death, entity, attacker);
    }

    void heal(Turn&, Entity& entity, int amount) const override {
        constexpr int mostLives = 99;
        if (int& lives = entity.get<Bomber>().lives; entity.has<Bomber>())
            lives = std::max(lives, std::min(lives + amount, mostLives));
    }

    void relocate(Turn&, Entity& entity, const Box& place) const override {
        if (!moves(entity))
            return entity.body().moveTo(place);
        put(entity, entity.body().level, cellAt(place.centre()));
        entity.get<Bomber>().pushing = false;
    }

    void enliven(Turn& turn, Entity& entity) const override {
        if (entity.has<Monster>())
            entity.get<Monster>().stepsAt = turn.now() + periodOn(turn, entity.body().level);
    }

    void travel(Turn& turn) const override {
        const int level = turn.world.match.level;
        const bool fallenReturn = visit(turn, level) && isCampaign(turn.content);
        turn.forEach<Bomber>([&](Entity& player, Bomber& bomber) {
            if (fallenReturn && player.get<Player>().out)
                enterBomber(turn, player, level, startOn(turn, level));
            else
                put(player, level, startOn(turn, level));
            bomber.pushing = false;
            turn.announce(EventKind::Door, player);
        });
    }
};

} // namespace

const Hands& hands() {
    static const BombeirbHands instance;
    return instance;
}

} // namespace fuseyard::bombeirb
