#pragma once

#include "gamecore/rules/hands.h"
#include "gamecore/script/host.h"

namespace fuseyard {

/// The rules as the scripts of one turn see them.
class ScriptHost final : public script::Host {
public:
    explicit ScriptHost(Turn& turn);

    const Map& map() const override { return m_turn.content.map; }
    const char* mode() const override;
    const script::Origin& originOf(const Entity& entity) const override;

    bool isTangible(const Entity& entity) const override;
    bool movesByItself(const Entity& entity) const override { return m_hands.moves(entity); }
    int healthOf(const Entity& entity) const override { return m_hands.healthOf(entity).value_or(0); }
    void hurt(Entity& entity, int amount, PlayerId attacker) override;
    void heal(Entity& entity, int amount) override;
    void relocate(Entity& entity, Vec middle) override;
    std::optional<Entity> make(const QString& name, int level, Vec middle) override;

    Terrain tilesOf(int level) const override { return m_hands.tilesOf(m_turn.content, m_turn.world, level); }
    bool acceptsTile(int layer, TileValue value) const override {
        return m_hands.acceptsTile(m_turn.content, layer, value);
    }
    void announce(const Event& event) override;

private:
    Turn& m_turn;
    const Hands& m_hands;
};

} // namespace fuseyard
