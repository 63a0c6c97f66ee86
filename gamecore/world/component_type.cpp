#include "gamecore/world/component_type.h"

#include "gamecore/base/indexing.h"
#include "gamecore/world/components/attachments.h"
#include "gamecore/world/components/health.h"
#include "gamecore/world/components/plane.h"
#include "gamecore/world/components/script_input.h"
#include "gamecore/world/components/solids.h"
#include "gamecore/world/components/tally.h"
#include "gamecore/world/components/voices.h"

namespace fuseyard {
namespace {

/// By number, with null where a number is free.
using TypeTable = std::vector<const ComponentType*>;

void addType(TypeTable& table, const ComponentType& type) {
    Q_ASSERT(type.number >= 0 && type.number <= lastComponentNumber);
    Q_ASSERT_X(std::ranges::is_sorted(type.fields, {}, &FieldInfo::number), type.name, "its fields are out of order");
    for (const ComponentType* other : table)
        if (other && (other->number == type.number || qstrcmp(other->name, type.name) == 0))
            qFatal("the components \"%s\" and \"%s\" have the same number or name", other->name, type.name);
    if (!hasIndex(table, type.number))
        table.resize(static_cast<std::size_t>(type.number) + 1);
    at(table, type.number) = &type;
}

template <class... Components>
TypeTable tableOf() {
    TypeTable table;
    (addType(table, componentType<Components>()), ...);
    return table;
}

TypeTable& typeTable() {
    static TypeTable table =
        tableOf<Body, Player, Spawn, Health, Solid, Mover, Home, Appearance, Light, Emitter, Physics, Trigger, Child,
                LinkTarget, Plane, Inactive, Voices, ScriptInput, Tally>();
    return table;
}

} // namespace

void registerComponent(const ComponentType& type) {
    addType(typeTable(), type);
}

const ComponentType* findComponentType(int number) {
    const TypeTable& table = typeTable();
    return hasIndex(table, number) ? at(table, number) : nullptr;
}

const ComponentType* findComponentType(const QString& name) {
    for (const ComponentType* type : typeTable())
        if (type && name == QLatin1String(type->name))
            return type;
    return nullptr;
}

std::vector<const ComponentType*> allComponentTypes() {
    TypeTable types = typeTable();
    std::erase(types, nullptr);
    return types;
}

} // namespace fuseyard
