#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/script/api.h"
#include "gamecore/script/values.h"

#include <cmath>

/// The attributes and methods of an entity.
namespace fuseyard::script {
namespace {

constexpr double topSpeed = 64;
constexpr int mostPoints = 1'000'000'000;
constexpr std::array facingNames{"right", "left", "up", "down"};

/// One use of an entity's member. The entity's handle is first on the stack, and the value of a write is third.
struct Access {
    lua_State* lua;
    Context& context;
    Entity& entity;

    Body& body() const { return entity.body(); }
    Vec centre() const { return body().box().centre(); }
    Player& player() const { return context.playerAt(lua, 1).get<Player>(); }
};

Access accessOf(lua_State* lua) {
    Context& context = Context::of(lua);
    return {lua, context, context.entityAt(lua, 1)};
}

/// Moves an entity's centre. A child keeps its new offset from its parent.
void moveEntity(Context& context, Entity& entity, Vec centre) {
    const Vec before = entity.body().box().centre();
    context.host.relocate(entity, centre);
    if (Child* child = entity.tryGet<Child>()) {
        constexpr Fixed farthest = 200'000_u;
        const Vec moved = entity.body().box().centre() - before;
        child->x = std::clamp(child->x + moved.x, -farthest, farthest);
        child->y = std::clamp(child->y + moved.y, -farthest, farthest);
    }
}

/// An entity that the rules do not move gets physics, so that its velocity has an effect.
void setSpeed(const Access& access, Vec speed) {
    constexpr Fixed top = Fixed::nearest(topSpeed);
    access.context.host.setVelocity(access.entity, {std::clamp(speed.x, -top, top), std::clamp(speed.y, -top, top)});
    if (!access.entity.findStored<Physics>() && !access.context.host.movesByItself(access.entity))
        access.entity.add<Physics>();
}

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
};

int moveTo(lua_State* lua) {
    const Access access = accessOf(lua);
    moveEntity(access.context, access.entity, pointAt(lua, 2));
    return 0;
}

int setVelocity(lua_State* lua) {
    setSpeed(accessOf(lua), pointAt(lua, 2));
    return 0;
}

int impulse(lua_State* lua) {
    const Access access = accessOf(lua);
    setSpeed(access, Vec{access.body().vx, access.body().vy} + pointAt(lua, 2));
    return 0;
}

int setGravity(lua_State* lua) {
    const Access access = accessOf(lua);
    if (lua_isnoneornil(lua, 2) && access.context.host.movesByItself(access.entity))
        access.entity.disable<Physics>();
    else
        access.entity.add<Physics>().gravity = lua_isnoneornil(lua, 2) ? 0_u : lengthAt(lua, 2, 16);
    return 0;
}

int destroy(lua_State* lua) {
    const Access access = accessOf(lua);
    if (access.entity.has<Player>())
        raise(lua, phrase("a player cannot be destroyed: hurt it instead"));
    access.context.requests.removed.push_back(access.entity.id);
    return 0;
}

void showArt(const Access& access, AssetNameId art) {
    auto& appearance = access.entity.add<Appearance>();
    if (appearance.art == art)
        return;
    appearance.art = art;
    appearance.since = access.context.world.tick;
}

int setSprite(lua_State* lua) {
    const Access access = accessOf(lua);
    showArt(access, lua_isnoneornil(lua, 2) ? 0 : access.context.artWord(lua, textAt(lua, 2)));
    return 0;
}

int setAnimation(lua_State* lua) {
    const Access access = accessOf(lua);
    const QString present = access.context.world.presentation->assetName(access.entity.getOrDefault<Appearance>().art);
    const QString sheet =
        present.isEmpty() ? access.context.host.originOf(access.entity).sheet : present.section(u'/', 0, -2);
    showArt(access, access.context.artWord(lua, sheet.isEmpty() ? textAt(lua, 2) : sheet + u'/' + textAt(lua, 2)));
    return 0;
}

int playSound(lua_State* lua) {
    const Access access = accessOf(lua);
    const AssetNameId sound = lua_isnoneornil(lua, 2) ? access.entity.getOrDefault<Emitter>().sound
                                                      : access.context.soundWord(lua, textAt(lua, 2));
    access.context.host.emitEvent({EventKind::Sound, access.body().level, access.centre(), sound});
    return 0;
}

int loopSound(lua_State* lua) {
    const Access access = accessOf(lua);
    auto& emitter = access.entity.add<Emitter>();
    emitter.loop = !lua_isnoneornil(lua, 2);
    if (emitter.loop)
        emitter.sound = access.context.soundWord(lua, textAt(lua, 2));
    return 0;
}

int hurt(lua_State* lua) {
    const Access access = accessOf(lua);
    const Entity* attacker = lua_isnoneornil(lua, 3) ? nullptr : access.context.entityOrNullAt(lua, 3);
    access.context.program.sandbox().charge(50);
    const int amount = integerAt(lua, 2, 0, 1'000'000);
    if (amount > 0)
        access.context.host.hurt(access.entity, amount, attacker ? playerIdOf(*attacker) : 0);
    return 0;
}

int heal(lua_State* lua) {
    const Access access = accessOf(lua);
    access.context.host.heal(access.entity, integerAt(lua, 2, 0, 1'000'000));
    return 0;
}

int score(lua_State* lua) {
    Player& player = accessOf(lua).player();
    player.points = std::clamp(player.points + integerAt(lua, 2, -mostPoints, mostPoints), -mostPoints, mostPoints);
    return 0;
}

template <Actions Player::* Member>
int hasAction(lua_State* lua) {
    const Player& player = accessOf(lua).player();
    const auto action = static_cast<Action>(choiceAt(lua, 2, actionNames));
    lua_pushboolean(lua, int{has(player.*Member, action)});
    return 1;
}

template <class Test>
int pushEntitiesWhere(const Access& access, Test test) {
    std::vector<EntityId> ids;
    access.context.program.sandbox().charge(countOf(access.context.world.entities) / 2);
    for (const Entity& other : access.context.world.entities)
        if (test(other))
            ids.push_back(other.id);
    pushEntities(access.lua, ids);
    return 1;
}

int overlapping(lua_State* lua) {
    const Access access = accessOf(lua);
    return pushEntitiesWhere(access, [&](const Entity& other) {
        return other.body().box().overlaps(access.body().box()) && other.id != access.entity.id &&
               other.body().level == access.body().level && access.context.host.isTangible(other);
    });
}

int children(lua_State* lua) {
    const Access access = accessOf(lua);
    return pushEntitiesWhere(
        access, [&](const Entity& other) { return other.getOrDefault<Child>().parent == access.entity.id; });
}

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
    constexpr std::array methods{luaL_Reg{"moveTo", moveTo},
                                 luaL_Reg{"setVelocity", setVelocity},
                                 luaL_Reg{"impulse", impulse},
                                 luaL_Reg{"setGravity", setGravity},
                                 luaL_Reg{"destroy", destroy},
                                 luaL_Reg{"get", getComponent},
                                 luaL_Reg{"add", addComponent},
                                 luaL_Reg{"setSprite", setSprite},
                                 luaL_Reg{"setAnimation", setAnimation},
                                 luaL_Reg{"playSound", playSound},
                                 luaL_Reg{"loopSound", loopSound},
                                 luaL_Reg{"hurt", hurt},
                                 luaL_Reg{"heal", heal},
                                 luaL_Reg{"score", score},
                                 luaL_Reg{"pressed", hasAction<&Player::pressed>},
                                 luaL_Reg{"held", hasAction<&Player::held>},
                                 luaL_Reg{"released", hasAction<&Player::released>},
                                 luaL_Reg{"overlapping", overlapping},
                                 luaL_Reg{"children", children},
                                 luaL_Reg{}};
    lua_newtable(lua);
    luaL_setfuncs(lua, methods.data(), 0);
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
