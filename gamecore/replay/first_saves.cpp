#include "gamecore/replay/first_saves.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/assets.h"
#include "gamecore/rules/game.h"
#include "gamecore/world/links.h"

#include <cmath>

namespace fuseyard {
namespace {

/// Replaces the behaviours of one world that have become components.
class SaveUpgrade {
public:
    SaveUpgrade(const Content& content, World& world)
        : m_content(content), m_world(world), m_adapter(content.game->scriptAdapter()) {
        const Properties listingAll{{reserved::scripts, builtin::scriptComponents(content.map.game).join(u',')}};
        for (const QString& name : builtin::scriptComponentsIn(content.map, listingAll))
            m_types[name] = findComponentType(name);
    }

    void run() {
        const std::vector<Entity> placed = entitiesByOrigin();
        for (Entity& entity : m_world.entities) {
            const int index = entity.body().origin - 1;
            addComponentsOf(
                hasIndex(placed, index) ? at(placed, index) : at(*m_content.catalogue, entity.prefab).entity, entity);
        }
        ScriptState& state = m_world.scripts.edit();
        for (const Behaviour& behaviour : state.behaviours)
            if (m_types.contains(behaviour.script))
                takeOver(behaviour);
        std::erase_if(state.behaviours,
                      [this](const Behaviour& behaviour) { return m_types.contains(behaviour.script); });
        state.bytes = 0;
        for (Behaviour& behaviour : state.behaviours) {
            for (Behaviour::Slot& slot : behaviour.values) {
                slot.value = withNewHandles(slot.value, 0);
                state.bytes += slot.bytes();
            }
        }
        if (m_content.scripts)
            return;
        state = {};
        for (Entity& entity : m_world.entities)
            entity.body().origin = 0;
    }

private:
    /// The content has origins only if it still has scripts, so the objects are numbered here as they were then.
    std::vector<Entity> entitiesByOrigin() const {
        std::vector<Entity> entities;
        for (int level = 0; level < countOf(m_content.map.levels); ++level) {
            for (const Object& object : *at(m_content.map.levels, level).objects) {
                const Prefab* prefab = findNamed(m_content.prefabs, object.prefab);
                if (!prefab || prefab->group.isEmpty())
                    continue;
                Entity& entity = entities.emplace_back(entityFor(m_content, level, object, *prefab));
                if (const TextKey key = m_content.texts.linkTo(object.id); key != 0)
                    entity.add<LinkTarget>().key = key;
            }
        }
        return entities;
    }

    /// A game that was saved before its first tick has no behaviours yet, so the components begin as in a new game.
    void addComponentsOf(const Entity& fresh, Entity& entity) const {
        if (const auto* target = fresh.tryGet<LinkTarget>())
            entity.add<LinkTarget>() = *target;
        for (const auto& [name, type] : m_types) {
            if (!fresh.components().isEnabled(type->number))
                continue;
            entity.components().setEnabled(*type, true);
            for (const FieldInfo& field : type->fields)
                entity.valuesOf(*type).set(field, fresh.components().viewOrDefaults(*type).get(field));
            if (entity.id > m_world.scripts->lastEntity)
                m_adapter.onComponentAdded(entity, *type);
        }
    }

    void takeOver(const Behaviour& behaviour) {
        Entity* entity = m_world.find(behaviour.entity);
        if (!entity || entity->has<Player>())
            return;
        const ComponentType& type = *m_types.at(behaviour.script);
        entity->components().setEnabled(type, behaviour.enabled);
        for (const Behaviour::Slot& slot : behaviour.values) {
            const QString key = behaviour.script + u'.' + QString::fromStdString(slot.name);
            if (const FieldInfo* field = findNamed(type.fields, key)) {
                const std::int32_t raw = rawValueOf(slot.value, *field);
                entity->valuesOf(type).set(*field, raw);
            }
        }
        if (behaviour.begun)
            m_adapter.takeOverScript(m_world, *entity, behaviour);
        else
            m_adapter.onComponentAdded(*entity, type);
        m_handles[behaviour.id] = ScriptHandle::ofComponent(type.number, entity->id);
    }

    std::int32_t rawValueOf(const ScriptValue& value, const FieldInfo& field) {
        if (field.type == FieldType::Link) {
            const auto* handle = std::get_if<ScriptHandle>(&value);
            Entity* target = handle && handle->kind == ScriptHandle::ofEntity ? m_world.find(handle->id) : nullptr;
            return target ? linkKeyFor(*target) : 0;
        }
        double number = value == ScriptValue(true) ? 1 : 0;
        if (const auto* whole = std::get_if<std::int64_t>(&value))
            number = static_cast<double>(*whole);
        else if (const auto* real = std::get_if<double>(&value); real && !std::isnan(*real))
            number = *real;
        return static_cast<std::int32_t>(std::clamp<double>(number, field.least, field.most));
    }

    ScriptValue withNewHandles(const ScriptValue& value, int depth) const {
        constexpr int deepest = 16;
        const auto* handle = std::get_if<ScriptHandle>(&value);
        if (handle && handle->kind == ScriptHandle::ofBehaviour && m_handles.contains(handle->id))
            return m_handles.at(handle->id);
        const auto* table = std::get_if<PackedTable>(&value);
        if (!table || depth > deepest)
            return value;
        ByteReader in(table->bytes);
        ByteWriter out;
        while (!in.atEnd() && !in.failed())
            writeValue(withNewHandles(readValue(in), depth + 1), out);
        return in.failed() ? value : PackedTable{out.bytes()};
    }

    const Content& m_content;
    World& m_world;
    const ScriptAdapter& m_adapter;
    std::map<QString, const ComponentType*> m_types; ///< By the names of the scripts that they replace in this map.
    std::map<int, ScriptHandle> m_handles;           ///< By the ids of the behaviours that they replace.
};

} // namespace

void upgradeFirstSave(const Content& content, World& world) {
    if (!builtin::scriptComponents(content.map.game).isEmpty())
        SaveUpgrade(content, world).run();
}

} // namespace fuseyard
