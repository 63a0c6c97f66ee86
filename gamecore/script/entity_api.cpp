#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/script/api.h"
#include "gamecore/script/values.h"

#include <cmath>

/// The members of an entity.
namespace fuseyard::script {
namespace {

constexpr double topSpeed = 64;
constexpr int mostPoints = 1'000'000'000;
constexpr std::array facingNames{"right", "left", "up", "down"};

/// The value of a write is the third on the stack.
struct Access {
    lua_State* lua;
    Context& context;
    Entity& entity;

    Body& body() const { return entity.body(); }
    Vec middle() const { return body().box().centre(); }
    Player& player() const { return context.playerAt(lua, 1).get<Player>(); }
};

Access accessOf(lua_State* lua) {
    Context& context = Context::of(lua);
    return {lua, context, context.entityAt(lua, 1)};
}

void setSpeed(const Access& a, Vec speed) {
    constexpr Fixed top = Fixed::nearest(topSpeed);
    a.context.host.setVelocity(a.entity, {std::clamp(speed.x, -top, top), std::clamp(speed.y, -top, top)});
    if (!a.entity.findStored<Physics>() && !a.context.host.movesByItself(a.entity))
        a.entity.add<Physics>();
}

void setParent(const Access& a) {
    if (lua_isnil(a.lua, 3)) {
        // Disabled, not absent: snapshots carry no change to an absent component.
        if (Child* child = a.entity.tryGet<Child>()) {
            *child = {};
            a.entity.disable<Child>();
        }
        return;
    }
    const Entity& parent = a.context.entityAt(a.lua, 3);
    int depth = 0;
    for (const Entity* above = &parent; above; above = a.context.findEntity(above->getOrDefault<Child>().parent))
        if (above == &a.entity || ++depth > limits::ancestors)
            raise(a.lua, phrase("an entity cannot be its own ancestor, or have more than %1", limits::ancestors));
    if (a.entity.has<Player>() || parent.body().level != a.body().level)
        raise(a.lua, phrase("a player cannot have a parent, and a parent must be on the same level"));
    const Vec offset = a.middle() - parent.body().box().centre();
    a.entity.add<Child>() = {parent.id, offset.x, offset.y};
}

struct Attribute {
    const char* name;
    void (*read)(const Access&);
    void (*write)(const Access&) = nullptr;
};

constexpr std::array attributes{
    Attribute{"x", [](const Access& a) { pushLength(a.lua, a.middle().x); },
              [](const Access& a) { moveEntity(a.context, a.entity, {lengthAt(a.lua, 3), a.middle().y}); }},
    Attribute{"y", [](const Access& a) { pushLength(a.lua, a.middle().y); },
              [](const Access& a) { moveEntity(a.context, a.entity, {a.middle().x, lengthAt(a.lua, 3)}); }},
    Attribute{"vx", [](const Access& a) { pushLength(a.lua, a.body().vx); },
              [](const Access& a) { setSpeed(a, {lengthAt(a.lua, 3), a.body().vy}); }},
    Attribute{"vy", [](const Access& a) { pushLength(a.lua, a.body().vy); },
              [](const Access& a) { setSpeed(a, {a.body().vx, lengthAt(a.lua, 3)}); }},
    Attribute{"width", [](const Access& a) { pushLength(a.lua, a.body().width); }},
    Attribute{"height", [](const Access& a) { pushLength(a.lua, a.body().height); }},
    Attribute{"level", [](const Access& a) { lua_pushinteger(a.lua, a.body().level); }},
    Attribute{"grounded", [](const Access& a) { lua_pushboolean(a.lua, int{a.body().grounded}); }},
    Attribute{"facing",
              [](const Access& a) { lua_pushstring(a.lua, at(facingNames, static_cast<int>(a.body().facing))); },
              [](const Access& a) { a.body().facing = static_cast<Direction>(choiceAt(a.lua, 3, facingNames)); }},
    Attribute{"name",
              [](const Access& a) {
                  pushText(a.lua, a.entity.has<Player>() ? a.context.world.nameOf(a.player().id)
                                                         : a.context.host.originOf(a.entity).name);
              }},
    Attribute{"prefab", [](const Access& a) { pushText(a.lua, a.context.world.prefabName(a.entity.prefab)); }},
    Attribute{"visible",
              [](const Access& a) { lua_pushboolean(a.lua, int{!a.entity.getOrDefault<Appearance>().hidden}); },
              [](const Access& a) { a.entity.add<Appearance>().hidden = lua_toboolean(a.lua, 3) == 0; }},
    Attribute{"opacity",
              [](const Access& a) { lua_pushnumber(a.lua, a.entity.getOrDefault<Appearance>().opacity / 100.0); },
              [](const Access& a) {
                  a.entity.add<Appearance>().opacity = static_cast<int>(std::lround(numberAt(a.lua, 3, 0, 1) * 100));
              }},
    Attribute{"parent", [](const Access& a) { pushEntity(a.lua, a.entity.getOrDefault<Child>().parent); }, setParent},
    Attribute{"health", [](const Access& a) { lua_pushinteger(a.lua, a.context.host.healthOf(a.entity)); }},
    Attribute{"isPlayer", [](const Access& a) { lua_pushboolean(a.lua, int{a.entity.has<Player>()}); }},
    Attribute{"points", [](const Access& a) { lua_pushinteger(a.lua, a.player().points); },
              [](const Access& a) { a.player().points = integerAt(a.lua, 3, -mostPoints, mostPoints); }},
    Attribute{"aim", [](const Access& a) { lua_pushinteger(a.lua, a.player().aim); }},
};

int moveTo(lua_State* lua) {
    const Access a = accessOf(lua);
    moveEntity(a.context, a.entity, pointAt(lua, 2));
    return 0;
}

int setVelocity(lua_State* lua) {
    setSpeed(accessOf(lua), pointAt(lua, 2));
    return 0;
}

int impulse(lua_State* lua) {
    const Access a = accessOf(lua);
    setSpeed(a, Vec{a.body().vx, a.body().vy} + pointAt(lua, 2));
    return 0;
}

int setGravity(lua_State* lua) {
    const Access a = accessOf(lua);
    if (lua_isnoneornil(lua, 2) && a.context.host.movesByItself(a.entity))
        a.entity.disable<Physics>();
    else
        a.entity.add<Physics>().gravity = lua_isnoneornil(lua, 2) ? 0_u : lengthAt(lua, 2, 16);
    return 0;
}

int destroy(lua_State* lua) {
    const Access a = accessOf(lua);
    if (a.entity.has<Player>())
        raise(lua, phrase("a player cannot be destroyed: hurt it instead"));
    a.context.requests.removed.push_back(a.entity.id);
    return 0;
}

void showArt(const Access& a, WordId art) {
    auto& appearance = a.entity.add<Appearance>();
    if (std::exchange(appearance.art, art) != art)
        appearance.since = a.context.world.tick;
}

int setSprite(lua_State* lua) {
    const Access a = accessOf(lua);
    showArt(a, lua_isnoneornil(lua, 2) ? 0 : a.context.artWord(lua, textAt(lua, 2)));
    return 0;
}

int setAnimation(lua_State* lua) {
    const Access a = accessOf(lua);
    const QString present = a.context.world.presentation->word(a.entity.getOrDefault<Appearance>().art);
    const QString sheet = present.isEmpty() ? a.context.host.originOf(a.entity).sheet : present.section(u'/', 0, -2);
    showArt(a, a.context.artWord(lua, sheet.isEmpty() ? textAt(lua, 2) : sheet + u'/' + textAt(lua, 2)));
    return 0;
}

int playSound(lua_State* lua) {
    const Access a = accessOf(lua);
    const WordId sound =
        lua_isnoneornil(lua, 2) ? a.entity.getOrDefault<Emitter>().sound : a.context.soundWord(lua, textAt(lua, 2));
    a.context.host.emitEvent({EventKind::Sound, a.body().level, a.middle(), sound});
    return 0;
}

int loopSound(lua_State* lua) {
    const Access a = accessOf(lua);
    auto& emitter = a.entity.add<Emitter>();
    emitter.loop = !lua_isnoneornil(lua, 2);
    if (emitter.loop)
        emitter.sound = a.context.soundWord(lua, textAt(lua, 2));
    return 0;
}

int hurt(lua_State* lua) {
    const Access a = accessOf(lua);
    const Entity* attacker = lua_isnoneornil(lua, 3) ? nullptr : a.context.entityOrNullAt(lua, 3);
    a.context.program.sandbox().charge(50);
    if (const int amount = integerAt(lua, 2, 0, 1'000'000); amount > 0)
        a.context.host.hurt(a.entity, amount, attacker ? playerIdOf(*attacker) : 0);
    return 0;
}

int heal(lua_State* lua) {
    const Access a = accessOf(lua);
    a.context.host.heal(a.entity, integerAt(lua, 2, 0, 1'000'000));
    return 0;
}

int score(lua_State* lua) {
    Player& player = accessOf(lua).player();
    player.points = std::clamp(player.points + integerAt(lua, 2, -mostPoints, mostPoints), -mostPoints, mostPoints);
    return 0;
}

template <Actions Player::* Member>
int hasAction(lua_State* lua) {
    lua_pushboolean(lua, int{has(accessOf(lua).player().*Member, static_cast<Action>(choiceAt(lua, 2, actionNames)))});
    return 1;
}

template <class Test>
int pushThose(const Access& a, Test test) {
    std::vector<EntityId> ids;
    a.context.program.sandbox().charge(countOf(a.context.world.entities) / 2);
    for (const Entity& other : a.context.world.entities)
        if (test(other))
            ids.push_back(other.id);
    pushEntities(a.lua, ids);
    return 1;
}

int overlapping(lua_State* lua) {
    const Access a = accessOf(lua);
    return pushThose(a, [&](const Entity& other) {
        return other.body().box().overlaps(a.body().box()) && other.id != a.entity.id &&
               other.body().level == a.body().level && a.context.host.isTangible(other);
    });
}

int children(lua_State* lua) {
    const Access a = accessOf(lua);
    return pushThose(a, [&](const Entity& other) { return other.getOrDefault<Child>().parent == a.entity.id; });
}

/// Leaves the member of that key on the stack, and returns it if it is an attribute.
const Attribute* attributeAt(lua_State* lua) {
    lua_pushvalue(lua, 2);
    const int type = lua_rawget(lua, lua_upvalueindex(1));
    if (type == LUA_TNIL)
        raise(lua,
              phrase("an entity has no \"%1\": a script's values are in entity:get(SCRIPT)", excerpt(textAt(lua, 2))));
    return type == LUA_TNUMBER ? &attributes[static_cast<std::size_t>(lua_tointeger(lua, -1))] : nullptr;
}

} // namespace

void moveEntity(Context& context, Entity& entity, Vec middle) {
    const Vec before = entity.body().box().centre();
    context.host.relocate(entity, middle);
    if (Child* child = entity.tryGet<Child>()) {
        constexpr Fixed farthest = 200'000_u;
        child->x = std::clamp(child->x + entity.body().box().centre().x - before.x, -farthest, farthest);
        child->y = std::clamp(child->y + entity.body().box().centre().y - before.y, -farthest, farthest);
    }
}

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
    if (const std::string_view name = bytesAt(lua, 2); name == "id")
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
