#include "gamecore/rules/topdown/pilots.h"
#include "gamecore/rules/topdown/topdown_game.h"

namespace fuseyard::topdown {
namespace {

class TopdownHands final : public Hands {
public:
    bool moves(const Entity& entity) const override {
        return entity.has<Pilot>() || entity.has<Creep>() || entity.has<Projectile>();
    }

    std::optional<int> healthOf(const Entity& entity) const override {
        if (entity.has<Pilot>())
            return entity.get<Pilot>().health;
        return entity.has<Creep>() ? std::optional(entity.get<Creep>().health) : std::nullopt;
    }

    void hurt(Turn& turn, Entity& entity, int amount, PlayerId attacker) const override {
        topdown::hurt(turn, entity, amount, attacker);
    }

    void heal(Turn& turn, Entity& entity, int amount) const override {
        int& health = entity.has<Pilot>() ? entity.get<Pilot>().health : entity.get<Creep>().health;
        health = std::min(health + amount,
                          entity.has<Pilot>() ? turn.content.settings.topdown.health : entity.get<Creep>().fullHealth);
    }

    void relocate(Turn&, Entity& entity, const Box& place) const override { entity.body().moveTo(place); }

    void enliven(Turn&, Entity& entity) const override {
        if (entity.has<Creep>())
            entity.get<Creep>().health = entity.get<Creep>().fullHealth;
    }

    void travel(Turn& turn) const override {
        repopulate(turn);
        turn.world.routes = {};
        const Ground ground(turn.content, turn.world);
        turn.forEach<Pilot>([&](Entity& player, const Pilot&) {
            enterPilot(turn, ground, player);
            turn.announce(EventKind::Door, player);
        });
    }
};

} // namespace

const Hands& hands() {
    static const TopdownHands instance;
    return instance;
}

} // namespace fuseyard::topdown
