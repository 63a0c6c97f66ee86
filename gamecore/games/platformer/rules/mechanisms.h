#pragma once

#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// The components with which `runMechanisms` has anything to do.
inline constexpr std::uint64_t mechanismBits =
    componentBits<Key, Lock, Switch, Plate, Gate, OnOffBlock, Teleporter, Crumble, Door>;

inline bool isMechanism(const Entity& entity) {
    return (entity.components().enabledBits() & mechanismBits) != 0;
}

/// Lets the heroes work the mechanisms of the level in play, once everything has moved. It needs only what clients are
/// sent, so they predict it.
void runMechanisms(TickContext& context);

/// Makes a new gate or on/off block as solid as its properties say.
void initMechanism(Entity& entity);

/// Moves a lever, and tells its gate. It does not start the lever's timer.
void setSwitch(TickContext& context, Entity& lever, bool on);
/// Tells the gate that `link` names to open or shut. Does nothing if there is no such gate.
void setLinkedGate(TickContext& context, TextKey link, int level, bool open);

/// Returns how many keys of that colour the players carry.
int keysCarried(const World& world, Colour colour);

} // namespace fuseyard::platformer
