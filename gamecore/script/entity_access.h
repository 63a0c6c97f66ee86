#pragma once

#include "gamecore/script/context.h"

/// What the attributes and the methods of entities share.
namespace fuseyard::script {

inline constexpr int mostPoints = 1'000'000'000;

/// One use of an entity's member. The entity's handle is first on the stack, and the value of a write is third.
struct Access {
    lua_State* lua;
    Context& context;
    Entity& entity;

    Body& body() const { return entity.body(); }
    Vec centre() const { return body().box().centre(); }
    Player& player() const { return context.playerAt(lua, 1).get<Player>(); }
};

/// For a method, whose entity is its first argument.
Access accessOf(lua_State* lua);

/// Moves an entity's centre. A child keeps its new offset from its parent.
void moveEntity(Context& context, Entity& entity, Vec centre);
/// An entity that the rules do not move gets physics, so that its velocity has an effect.
void setSpeed(const Access& access, Vec speed);

} // namespace fuseyard::script
