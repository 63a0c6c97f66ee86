#pragma once

#include "gamecore/rules/script_adapter.h"

/// What scripts can do with mechanisms, beyond setting their properties.
namespace fuseyard::platformer {

std::span<const ComponentMember> mechanismMembers();

/// See `ScriptAdapter::takeOverScript`.
void takeOverMechanismScript(World& world, Entity& entity, const Behaviour& script);

} // namespace fuseyard::platformer
