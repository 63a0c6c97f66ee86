#pragma once

#include "gamecore/map/prefab.h"
#include "gamecore/world/component_storage.h"
#include "gamecore/world/components/attachments.h"
#include "gamecore/world/components/health.h"
#include "gamecore/world/components/solids.h"

namespace fuseyard {

template <class... Components>
inline constexpr std::uint64_t componentBits = (ComponentStorage::bitOf(Components::info.number) | ...);

/// A thing in a world, as plain data: a body, and any set of other components.
///
/// The accessors are always inlined, because a compiler stops inlining of its own accord in a large unity unit.
///
/// Adding a component moves the entity's others, so do not keep a reference to one across `add`.
class Entity {
public:
    EntityId id = 0;
    int prefab = 0;                ///< Its index in the world's catalogue.
    bool markedForRemoval = false; ///< It leaves the world at the next `TickContext::commitEntities`.

    bool operator==(const Entity&) const = default;

    Body& body() { return m_body; }
    const Body& body() const { return m_body; }

    /// A disabled component counts as absent, here and in `get` and `tryGet`.
    template <class Component>
    Q_ALWAYS_INLINE bool has() const {
        static_assert(!std::is_same_v<Component, Body>, "every entity has a body: use body()");
        return m_components.isEnabled(Component::info.number);
    }

    template <class... Components>
    Q_ALWAYS_INLINE bool hasAny() const {
        return (m_components.enabledBits() & componentBits<Components...>) != 0 && (has<Components>() || ...);
    }

    /// Returns null if the entity lacks the component.
    template <class Component>
    Q_ALWAYS_INLINE const Component* tryGet() const {
        return has<Component>() ? findStored<Component>() : nullptr;
    }

    template <class Component>
    Q_ALWAYS_INLINE Component* tryGet() {
        return const_cast<Component*>(std::as_const(*this).tryGet<Component>());
    }

    /// The entity must have the component.
    template <class Component>
    Q_ALWAYS_INLINE const Component& get() const {
        Q_ASSERT_X(has<Component>(), Component::info.name, "the entity lacks this component");
        return getOrDefault<Component>();
    }

    template <class Component>
    Q_ALWAYS_INLINE Component& get() {
        Q_ASSERT_X(has<Component>(), Component::info.name, "the entity lacks this component");
        if (Component* component = findStored<Component>()) [[likely]]
            return *component;
        return discardedValues<Component>();
    }

    /// Returns the component's values even if it is disabled, and its defaults if the entity never had it.
    template <class Component>
    Q_ALWAYS_INLINE const Component& getOrDefault() const {
        const Component* component = findStored<Component>();
        return component ? *component : defaultsOf<Component>;
    }

    /// Like `tryGet`, but also finds a disabled component.
    template <class Component>
    Q_ALWAYS_INLINE const Component* findStored() const {
        const ComponentStorage::Slot* slot = m_components.find(Component::info.number);
        return slot ? static_cast<const Component*>(m_components.valuesIn(*slot)) : nullptr;
    }

    template <class Component>
    Q_ALWAYS_INLINE Component* findStored() {
        return const_cast<Component*>(std::as_const(*this).findStored<Component>());
    }

    /// A new component has its defaults. One that is there already, or was disabled, keeps its values.
    template <class Component>
    Component& add() {
        m_components.setEnabled(componentType<Component>(), true);
        return get<Component>();
    }

    template <class Component>
    void disable() {
        m_components.setEnabled(componentType<Component>(), false);
    }

    /// Everything but the body, for code that handles components whose types it does not know.
    ComponentStorage& components() { return m_components; }
    const ComponentStorage& components() const { return m_components; }
    /// The values of the body or of another component, which is stored first if need be.
    StructRef valuesOf(const ComponentType& type);

    /// The first component that `type` needs and the entity lacks, or null.
    const ComponentInfo* missingFor(const ComponentType& type) const;
    /// Whether every enabled component has the others that it needs.
    bool isComplete() const;

    /// Replaces its components of `Presence::Attachment` with those of `other`.
    void copyAttachmentsFrom(const Entity& other);

    /// The behaviours that a designer can give to this entity; see `ComponentInfo::behaviourOf`.
    std::vector<const ComponentType*> possibleBehaviours() const;
    /// Gives it exactly the behaviours that `names` lists, separated by commas. An unknown name changes nothing.
    Result<> setBehaviours(const QString& names);

    /// Sets an authored field of whichever component has it. Returns false when none has.
    Result<bool> set(const QString& property, const QString& text);
    std::vector<PropertyValue> properties() const;

private:
    /// A saved game or a server could supply an entity that the rules would never make. Without assertions, a write to
    /// a component that it lacks goes here, so that it damages nothing.
    template <class Component>
    Q_NEVER_INLINE static Component& discardedValues() {
        thread_local Component values;
        values = Component();
        return values;
    }

    Body m_body;
    ComponentStorage m_components;
};

/// The player who steers the entity, or 0 if it is not a player's.
inline PlayerId playerIdOf(const Entity& entity) {
    return entity.getOrDefault<Player>().id;
}

/// A prefab, ready to be copied into a world.
struct Archetype {
    QString name;
    Entity entity;

    bool operator==(const Archetype&) const = default;
};

using Catalogue = std::vector<Archetype>;

Result<Catalogue> compilePrefabs(const std::vector<Prefab>& prefabs);

} // namespace fuseyard
