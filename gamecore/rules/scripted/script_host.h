#pragma once

#include "gamecore/rules/script_adapter.h"
#include "gamecore/script/host.h"

namespace fuseyard {

/// Gives scripts access to the rules during one tick, through the game's ScriptAdapter.
class ScriptHost final : public script::Host {
public:
    explicit ScriptHost(TickContext& context);

    const Map& map() const override { return m_context.content.map; }
    const char* mode() const override;
    const script::EntityOrigin& originOf(const Entity& entity) const override;
    const QStringList& buttonNames() const override { return m_context.content.scripts->buttonNames(); }

    bool isTangible(const Entity& entity) const override;
    bool movesByItself(const Entity& entity) const override;
    int healthOf(const Entity& entity) const override { return m_adapter.healthOf(entity).value_or(0); }
    void hurt(Entity& entity, int amount, const Entity* attacker) override;
    void heal(Entity& entity, int amount) override;
    void relocate(Entity& entity, Vec middle) override;
    void setVelocity(Entity& entity, Vec velocity) override;
    std::optional<Entity> make(const QString& name, int level, Vec middle) override;

    QString textOf(TextKey key) const override { return m_context.content.texts.text(key); }
    void onComponentAdded(Entity& entity, const ComponentType& type) override {
        m_adapter.onComponentAdded(entity, type);
    }
    script::MemberKind memberKind(const ComponentType& type, std::string_view name) const override;
    bool readMember(const Entity& entity, const ComponentType& type, std::string_view name) const override;
    void useMember(Entity& entity, const ComponentType& type, std::string_view name, bool value) override;

    Terrain tilesOf(int level) const override { return m_adapter.tilesOf(m_context.content, m_context.world, level); }
    bool acceptsTile(int layer, TileValue value) const override {
        return m_adapter.acceptsTile(m_context.content, layer, value);
    }
    void emitEvent(const Event& event) override;

private:
    /// Returns null if there is no such member.
    const ComponentMember* findMember(const ComponentType& type, std::string_view name) const;

    TickContext& m_context;
    const ScriptAdapter& m_adapter;
};

} // namespace fuseyard
