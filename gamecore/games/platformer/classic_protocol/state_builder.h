#pragma once

#include "gamecore/games/platformer/classic_protocol/codec.h"
#include "gamecore/rules/content.h"

#include <functional>

namespace fuseyard::classic {

/// The prefabs of the characters, indexed by their numbers on the wire.
inline constexpr std::array characterNames{"jazz", "spaz", "lori"};
/// Classic clients get ids below this one. All other players get this one or higher.
inline constexpr wire::Word firstForeignId = 0x8000;

/// Describes a platformer world in the form that the classic client of `viewer` draws.
///
/// If there are more entities than a `State` holds, it takes those nearest to the viewer. A viewer who is not yet in
/// the world is shown at a spawn point, because the client must find itself in every state. `clientIdOf` must return 0
/// for a player who has no classic client.
wire::State buildState(const Content& content, const World& world, const Profile& viewer,
                       const std::function<wire::Word(PlayerId)>& clientIdOf);

} // namespace fuseyard::classic
