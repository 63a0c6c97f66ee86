#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/script/api.h"
#include "gamecore/script/entity_access.h"
#include "gamecore/script/values.h"

#include <cmath>

/// The attributes of an entity, and the lookup of its members.
namespace fuseyard::script {
namespace {

constexpr std::array facingNames{"right", "left", "up", "down"};

void setParent(const Access& access) {
    if (lua_isnil(access.lua, 3)) {
        // The component is disabled instead of removed, because snapshots carry no change to an absent component.
        if (Child* child = access.entity.tryGet<Child>()) {
            *child = {};
            access.entity.disable<Child>();
        }
        return;
    }
    const Entity& parent = access.context.entityAt(access.lua, 3);
    int depth = 0;
    for (const Entity* above = &parent; above; above = access.context.findEntity(above->getOrDefault<Child>().parent)) {
        ++depth;
        if (above == &access.entity || depth > limits::ancestors)
            raise(access.lua, phrase("an entity cannot be its own ancestor, or have more than %1", limits::ancestors));
    }
    if (access.entity.has<Player>() || parent.body().level != access.body().level)
        raise(access.lua, phrase("a player cannot have a parent, and a parent must be on the same level"));
    const Vec offset = access.centre() - parent.body().box().centre();
    access.entity.add<Child>() = {parent.id, offset.x, offset.y};
}

void setRotation(const Access& access) {
    constexpr double largest = 1e15;
    const double degrees = std::fmod(numberAt(access.lua, 3, -largest, largest), fullTurn);
    const auto steps = static_cast<int>(std::lround(degrees * Appearance::stepsPerDegree));
    access.entity.add<Appearance>().rotation = (steps + Appearance::stepsPerTurn) % Appearance::stepsPerTurn;
}

void setScale(const Access& access) {
    const double factor = numberAt(access.lua, 3, 0, double{Appearance::largestScale} / Appearance::naturalScale);
    access.entity.add<Appearance>().scale = static_cast<int>(std::lround(factor * Appearance::naturalScale));
}

/// Pushes `steps / stepsPerWhole`, as an integer if it is a whole number.
void pushQuotient(lua_State* lua, int steps, int stepsPerWhole) {
    if (steps % stepsPerWhole == 0)
        lua_pushinteger(lua, steps / stepsPerWhole);
    else
        lua_pushnumber(lua, static_cast<double>(steps) / stepsPerWhole);
}

bool isOrDescendsFrom(Context& context, const Entity& entity, EntityId ancestor) {
    const Entity* above = &entity;
    for (int depth = 0; above && above->id != ancestor && depth < limits::ancestors; ++depth)
        above = above->has<Child>() ? context.findEntity(above->get<Child>().parent) : nullptr;
    return above != nullptr && above->id == ancestor;
}

/// The entity's descendants change with it.
void setActive(const Access& access) {
    const bool active = lua_toboolean(access.lua, 3) != 0;
    if (active != access.entity.has<Inactive>())
        return;
    if (access.entity.has<Player>())
        raise(access.lua, phrase("a player cannot be made inactive"));
    Context& context = access.context;
    context.program.sandbox().charge((countOf(context.world.entities) + countOf(context.requests.spawned)) / 4);
    const auto change = [&](Entity& entity) {
        if (!entity.has<Player>() && isOrDescendsFrom(context, entity, access.entity.id))
            entity.components().setEnabled(componentType<Inactive>(), !active);
    };
    std::ranges::for_each(context.world.entities, change);
    std::ranges::for_each(context.requests.spawned, change);
}

/// A member that scripts use like a field. One without `write` is read-only.
struct Attribute {
    const char* name;
    void (*read)(const Access&);
    void (*write)(const Access&) = nullptr;
};

constexpr std::array attributes{
    Attribute{"x", [](const Access& access) { pushLength(access.lua, access.centre().x); },
              [](const Access& access) {
                  moveEntity(access.context, access.entity, {lengthAt(access.lua, 3), access.centre().y});
              }},
    Attribute{"y", [](const Access& access) { pushLength(access.lua, access.centre().y); },
              [](const Access& access) {
                  moveEntity(access.context, access.entity, {access.centre().x, lengthAt(access.lua, 3)});
              }},
    Attribute{"vx", [](const Access& access) { pushLength(access.lua, access.body().vx); },
              [](const Access& access) { setSpeed(access, {lengthAt(access.lua, 3), access.body().vy}); }},
    Attribute{"vy", [](const Access& access) { pushLength(access.lua, access.body().vy); },
              [](const Access& access) { setSpeed(access, {access.body().vx, lengthAt(access.lua, 3)}); }},
    Attribute{"width", [](const Access& access) { pushLength(access.lua, access.body().width); }},
    Attribute{"height", [](const Access& access) { pushLength(access.lua, access.body().height); }},
    Attribute{"level", [](const Access& access) { lua_pushinteger(access.lua, access.body().level); }},
    Attribute{"grounded", [](const Access& access) { lua_pushboolean(access.lua, int{access.body().grounded}); }},
    Attribute{"facing",
              [](const Access& access) {
                  lua_pushstring(access.lua, at(facingNames, static_cast<int>(access.body().facing)));
              },
              [](const Access& access) {
                  access.body().facing = static_cast<Direction>(choiceAt(access.lua, 3, facingNames));
              }},
    Attribute{"name",
              [](const Access& access) {
                  pushText(access.lua, access.entity.has<Player>() ? access.context.world.nameOf(access.player().id)
                                                                   : access.context.host.originOf(access.entity).name);
              }},
    Attribute{
        "prefab",
        [](const Access& access) { pushText(access.lua, access.context.world.prefabName(access.entity.prefab)); }},
    Attribute{"visible",
              [](const Access& access) {
                  lua_pushboolean(access.lua, int{!access.entity.getOrDefault<Appearance>().hidden});
              },
              [](const Access& access) { access.entity.add<Appearance>().hidden = lua_toboolean(access.lua, 3) == 0; }},
    Attribute{"opacity",
              [](const Access& access) {
                  lua_pushnumber(access.lua, access.entity.getOrDefault<Appearance>().opacity / 100.0);
              },
              [](const Access& access) {
                  access.entity.add<Appearance>().opacity =
                      static_cast<int>(std::lround(numberAt(access.lua, 3, 0, 1) * 100));
              }},
    Attribute{"parent",
              [](const Access& access) { pushEntity(access.lua, access.entity.getOrDefault<Child>().parent); },
              setParent},
    Attribute{"health",
              [](const Access& access) { lua_pushinteger(access.lua, access.context.host.healthOf(access.entity)); }},
    Attribute{"isPlayer", [](const Access& access) { lua_pushboolean(access.lua, int{access.entity.has<Player>()}); }},
    Attribute{"points", [](const Access& access) { lua_pushinteger(access.lua, access.player().points); },
              [](const Access& access) { access.player().points = integerAt(access.lua, 3, -mostPoints, mostPoints); }},
    Attribute{"aim", [](const Access& access) { lua_pushinteger(access.lua, access.player().aim); }},
    Attribute{"rotation",
              [](const Access& access) {
                  pushQuotient(access.lua, access.entity.getOrDefault<Appearance>().rotation,
                               Appearance::stepsPerDegree);
              },
              setRotation},
    Attribute{"scale",
              [](const Access& access) {
                  pushQuotient(access.lua, access.entity.getOrDefault<Appearance>().scale, Appearance::naturalScale);
              },
              setScale},
    Attribute{"active", [](const Access& access) { lua_pushboolean(access.lua, int{!access.entity.has<Inactive>()}); },
              setActive},
};

/// Pushes the member that the key names. Returns it if it is an attribute, and null if it is a method.
const Attribute* attributeAt(lua_State* lua) {
    lua_pushvalue(lua, 2);
    const int type = lua_rawget(lua, lua_upvalueindex(1));
    if (type == LUA_TNIL)
        raise(lua,
              phrase("an entity has no \"%1\": a script's values are in entity:get(SCRIPT)", excerpt(textAt(lua, 2))));
    return type == LUA_TNUMBER ? &attributes[static_cast<std::size_t>(lua_tointeger(lua, -1))] : nullptr;
}

} // namespace

void pushEntityMembers(lua_State* lua) {
    lua_newtable(lua);
    addEntityMethods(lua);
    addInputMethods(lua);
    addSoundMethods(lua);
    for (int index = 0; index < countOf(attributes); ++index) {
        lua_pushinteger(lua, index);
        lua_setfield(lua, -2, at(attributes, index).name);
    }
}

int readEntity(lua_State* lua, Context& context, EntityId id) {
    const std::string_view name = bytesAt(lua, 2);
    if (name == "id")
        lua_pushinteger(lua, id);
    else if (name == "exists")
        lua_pushboolean(lua, int{context.findEntity(id) != nullptr});
    else if (const Attribute* attribute = attributeAt(lua))
        attribute->read({lua, context, context.entityAt(lua, 1)});
    return 1;
}

void writeEntity(lua_State* lua, Context& context) {
    const Attribute* attribute = attributeAt(lua);
    if (!attribute || !attribute->write)
        raise(lua, phrase("an entity's \"%1\" cannot be changed", textAt(lua, 2)));
    attribute->write({lua, context, context.entityAt(lua, 1)});
}

} // namespace fuseyard::script
