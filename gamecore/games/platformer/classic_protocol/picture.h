#pragma once

#include "gamecore/games/platformer/classic_protocol/codec.h"
#include "gamecore/rules/content.h"

#include <functional>

namespace fuseyard::classic {

/// By their numbers on the wire.
inline constexpr std::array characterNames{"jazz", "spaz", "lori"};
/// Classic clients get ids below this, and all other players from it on.
inline constexpr wire::Word firstForeignId = 0x8000;

/// A platformer's world as the classic client of `viewer` can draw it. Of more things than a State holds, it has the
/// nearest. A viewer who is not yet in the world stands at a spawn, for the client must find itself.
/// `clientIdOf` gives 0 for a player who has no classic client.
wire::State pictureOf(const Content& content, const World& world, const Profile& viewer,
                      const std::function<wire::Word(PlayerId)>& clientIdOf);

} // namespace fuseyard::classic
