#pragma once

#include "gamecore/rules/content.h"
#include "gamecore/world/event.h"

namespace fuseyard {

/// Raise this whenever equal inputs could give a different world. tests/data/rules pins hashes for each version.
inline constexpr int rulesVersion = 3;

/// Whether a new world begins with a countdown.
enum class Countdown : std::uint8_t { Skip, Run };

/// A world without players. They enter by a JoinCommand.
World createWorld(const Content& content, std::uint32_t seed, Countdown countdown, Tick firstTick = 0);

/// Advances one tick. Equal worlds given equal inputs stay equal. A player without an input holds nothing.
Events step(const Content& content, World& world, std::span<const PlayerInput> inputs);

/// The input by which whoever runs a world finishes its match early, as after a forfeit. No player can give it.
PlayerInput finishingInput();
/// The input that lets a lost match go on, in a mode that `canContinue`.
PlayerInput continuingInput();

/// Applies only the commands of `inputs`, and lets no time pass.
Events applyCommands(const Content& content, World& world, std::span<const PlayerInput> inputs);

/// Sixteen hexadecimal digits that cover the whole state.
QString stateHash(const Content& content, const World& world);

} // namespace fuseyard
