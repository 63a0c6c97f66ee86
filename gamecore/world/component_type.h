#pragma once

#include "gamecore/base/field.h"

#include <array>

namespace fuseyard {

/// When an entity has a component.
enum class Presence : std::uint8_t {
    Fixed,      ///< Exactly when its prefab has it.
    Optional,   ///< Scripts can add it to anything but a player, and disable it.
    Attachment, ///< Scripts can add it to any entity, and a player keeps it through a death.
};

/// What a component struct says about itself, in a `static constexpr ComponentInfo info`.
struct ComponentInfo {
    int number = 0;        ///< It is permanent, because snapshots and saved games name the component by it.
    const char* name = ""; ///< Prefabs and scripts name the component by this.
    Presence presence = Presence::Fixed;
    /// Other components, of fixed presence, that every entity with this one has. The rules may `get` them unchecked.
    std::array<const ComponentInfo*, 3> needs = {};
    /// Scripts change it through members of the entity, and cannot `get` or `add` it by its name.
    bool hiddenFromScripts = false;
    /// If this is set, designers can give the component to any object that has that one, by the property `behaviours`.
    const ComponentInfo* behaviourOf = nullptr;
    const char* description = ""; ///< Tells designers what a behaviour does.
};

/// All that code needs to handle a component without knowing its C++ type.
struct ComponentType : ComponentInfo {
    Fields fields;
    std::size_t size = 0;
    const void* defaults = nullptr;

    StructView view(const void* values) const { return {fields, values, size}; }
    StructRef ref(void* values) const { return {fields, values, size}; }
};

template <class Component>
inline constexpr Component defaultsOf{};

template <class Component>
const ComponentType& componentType() {
    static_assert(std::is_trivially_copyable_v<Component>, "a component is plain data");
    static_assert(alignof(Component) <= alignof(std::int32_t), "a component's members have at most 32 bits");
    constexpr std::size_t size = std::is_empty_v<Component> ? 0 : sizeof(Component);
    static const ComponentType type{Component::info, Component::fields(), size, &defaultsOf<Component>};
    return type;
}

/// The highest number that a component can have.
inline constexpr int lastComponentNumber = 0xffff;

/// Makes a component known to prefabs, snapshots and scripts. Call it as the program starts. Its number and its name
/// must be free.
void registerComponent(const ComponentType& type);

template <class... Components>
void registerComponents() {
    (registerComponent(componentType<Components>()), ...);
}

/// These return null for a component that is not registered.
const ComponentType* findComponentType(int number);
const ComponentType* findComponentType(const QString& name);
/// By rising number.
std::vector<const ComponentType*> allComponentTypes();

} // namespace fuseyard
