#include "gamecore/rules/platformer/platformer_hands.h"

#include "gamecore/rules/game.h"
#include "gamecore/rules/platformer/combat.h"
#include "gamecore/rules/platformer/fixtures.h"
#include "gamecore/rules/platformer/heroes.h"

namespace fuseyard::platformer {
namespace {

class PlatformerHands final : public Hands {
public:
    bool moves(const Entity& entity) const override {
        return entity.has<Hero>() || entity.has<Enemy>() || entity.has<Bullet>() || entity.has<Mover>();
    }

    std::optional<int> healthOf(const Entity& entity) const override {
        return entity.has<Vitals>() ? std::optional(entity.get<Vitals>().health) : std::nullopt;
    }

    void hurt(Turn& turn, Entity& entity, int amount, PlayerId attacker) const override {
        platformer::hurt(turn, entity, {amount, 0, attacker});
    }

    void heal(Turn&, Entity& entity, int amount) const override {
        auto& vitals = entity.get<Vitals>();
        vitals.health = std::max(vitals.health, std::min(vitals.health + amount, vitals.fullHealth));
    }

    void relocate(Turn&, Entity& entity, const Box& place) const override {
        Body& body = entity.body();
        if (auto& home = entity.get<Home>(); entity.has<Home>()) {
            constexpr Fixed farthest = 200'000_u;
            home = {std::clamp(home.x + place.x - body.x, -farthest, farthest),
                    std::clamp(home.y + place.y - body.y, -farthest, farthest)};
        }
        body.grounded = body.grounded && place.y == body.y;
        body.moveTo(place);
    }

    void enliven(Turn& turn, Entity& entity) const override {
        Body& body = entity.body();
        if (entity.has<Home>())
            entity.get<Home>() = {body.x, body.y};
        if (entity.has<Mover>())
            body.moveTo(platformBox(entity, turn.now()));
        if (entity.has<Vitals>())
            entity.get<Vitals>().health = entity.get<Vitals>().fullHealth;
    }

    void travel(Turn& turn) const override {
        repopulate(turn);
        const Terrain terrain = terrainOf(turn.content, turn.world);
        turn.forEach<Hero>([&](Entity& entity, Hero& hero) {
            hero.checkpoint = 0;
            entity.get<Player>().finishedAt = 0;
            enterHero(turn, terrain, entity, SpawnChoice::First);
            turn.announce(EventKind::Door, entity);
        });
    }
};

} // namespace

const Hands& hands() {
    static const PlatformerHands instance;
    return instance;
}

} // namespace fuseyard::platformer
