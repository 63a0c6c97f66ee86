#pragma once

#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/map/prefab.h"
#include "gamecore/world/components/props.h"

#include <tuple>

namespace fuseyard {

/// Every component. A component's place here is its permanent number, so new ones go at the end.
using ComponentList =
    std::tuple<Body, Player, platformer::Hero, platformer::Vitals, platformer::Enemy, platformer::Bullet,
               bombeirb::Walker, bombeirb::Bomber, platformer::Special, platformer::Item, platformer::Home,
               platformer::Mover, platformer::Spring, platformer::Block, platformer::Checkpoint, platformer::Goal,
               Spawn, bombeirb::Monster, bombeirb::Bomb, bombeirb::Flame, bombeirb::Visit, Appearance, Light, Emitter,
               Physics, Trigger, Child, topdown::Pilot, topdown::Creep, topdown::Projectile, topdown::Blast,
               topdown::Trap, topdown::Kit, topdown::Lair, topdown::Pad, topdown::Director>;

/// Calls `visit.operator()<Component>(number)` for each component, in order.
template <class Visit>
constexpr void forEachComponentType(Visit visit) {
    [&]<std::size_t... Numbers>(std::index_sequence<Numbers...>) {
        (visit.template operator()<std::tuple_element_t<Numbers, ComponentList>>(int{Numbers}), ...);
    }(std::make_index_sequence<std::tuple_size_v<ComponentList>>());
}

template <class Component>
inline constexpr std::uint64_t componentBit = [] {
    std::uint64_t bit = 0;
    forEachComponentType([&]<class T>(int number) { bit |= std::uint64_t{std::is_same_v<T, Component>} << number; });
    return bit;
}();

/// Those that a player keeps through a death.
inline constexpr std::uint64_t propBits = componentBit<Appearance> | componentBit<Light> | componentBit<Emitter> |
                                          componentBit<Physics> | componentBit<Trigger> | componentBit<Child>;
/// Those that may come and go in play. Any other is there exactly when the entity's prefab has it.
inline constexpr std::uint64_t optionalBits = propBits | componentBit<platformer::Block> |
                                              componentBit<platformer::Item> | componentBit<platformer::Spring> |
                                              componentBit<platformer::Goal> | componentBit<platformer::Checkpoint> |
                                              componentBit<platformer::Mover> | componentBit<platformer::Enemy>;

/// A set of components, as plain data. It has room for all of them, so copying a world allocates once.
class Entity {
public:
    EntityId id = 0;
    int prefab = 0;      ///< Its place in the world's catalogue.
    bool doomed = false; ///< Goes at the end of this tick.

    bool operator==(const Entity&) const = default;

    template <class Component>
    bool has() const {
        return (m_present & componentBit<Component>) != 0;
    }

    /// A component that the entity lacks reads as its defaults.
    template <class Component>
    Component& get() {
        return std::get<Component>(m_components);
    }

    template <class Component>
    const Component& get() const {
        return std::get<Component>(m_components);
    }

    template <class Component>
    Component& add() {
        setEnabled(componentBit<Component>, true);
        return get<Component>();
    }

    /// A disabled component keeps its values, and counts as absent.
    void setEnabled(std::uint64_t bits, bool enabled) {
        m_present = enabled ? m_present | bits : m_present & ~bits;
        m_disabled = enabled ? m_disabled & ~bits : m_disabled | bits;
    }
    std::uint64_t disabledBits() const { return m_disabled; }
    /// Says which of the components in `among` it has.
    void setMakeup(std::uint64_t among, std::uint64_t present, std::uint64_t disabled) {
        m_present = (m_present & ~among) | (present & among);
        m_disabled = (m_disabled & ~among) | (disabled & among & ~present);
    }
    /// Takes over the components of `propBits`.
    void takePropsOf(const Entity& other);

    Body& body() { return get<Body>(); }
    const Body& body() const { return get<Body>(); }
    std::uint64_t componentBits() const { return m_present; }

    /// Sets an authored field of whichever component has it. False when none has.
    Result<bool> set(const QString& property, const QString& text);
    std::vector<PropertyValue> properties() const;

private:
    std::uint64_t m_present = componentBit<Body>;
    std::uint64_t m_disabled = 0;
    ComponentList m_components;
};

/// A prefab, ready to be copied into a world.
struct Archetype {
    QString name;
    Entity entity;

    bool operator==(const Archetype&) const = default;
};

using Catalogue = std::vector<Archetype>;

Result<Catalogue> compilePrefabs(const std::vector<Prefab>& prefabs);

} // namespace fuseyard
