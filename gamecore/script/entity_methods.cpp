#include "gamecore/base/indexing.h"
#include "gamecore/script/api.h"
#include "gamecore/script/entity_access.h"
#include "gamecore/script/values.h"

/// The methods of an entity, other than those for input and sound.
namespace fuseyard::script {
namespace {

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
    constexpr double strongest = 500'000;
    const Fixed ownMass = access.entity.getOrDefault<Physics>().mass;
    const double mass = ownMass > 0_u ? ownMass.toDouble() : 1;
    const auto gainAt = [&](int index) {
        return Fixed::nearest(std::clamp(numberAt(lua, index, -strongest, strongest) / mass, -strongest, strongest));
    };
    setSpeed(access, Vec{access.body().vx, access.body().vy} + Vec{gainAt(2), gainAt(3)});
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

int hurt(lua_State* lua) {
    const Access access = accessOf(lua);
    const Entity* attacker = lua_isnoneornil(lua, 3) ? nullptr : access.context.entityOrNullAt(lua, 3);
    access.context.program.sandbox().charge(50);
    const int amount = integerAt(lua, 2, 0, 1'000'000);
    if (amount > 0)
        access.context.host.hurt(access.entity, amount, attacker);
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

} // namespace

void addEntityMethods(lua_State* lua) {
    constexpr std::array methods{luaL_Reg{"moveTo", moveTo},
                                 luaL_Reg{"setVelocity", setVelocity},
                                 luaL_Reg{"impulse", impulse},
                                 luaL_Reg{"setGravity", setGravity},
                                 luaL_Reg{"destroy", destroy},
                                 luaL_Reg{"get", getComponent},
                                 luaL_Reg{"add", addComponent},
                                 luaL_Reg{"setSprite", setSprite},
                                 luaL_Reg{"setAnimation", setAnimation},
                                 luaL_Reg{"hurt", hurt},
                                 luaL_Reg{"heal", heal},
                                 luaL_Reg{"score", score},
                                 luaL_Reg{"overlapping", overlapping},
                                 luaL_Reg{"children", children},
                                 luaL_Reg{}};
    luaL_setfuncs(lua, methods.data(), 0);
}

} // namespace fuseyard::script
