#pragma once

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/world/input.h"

namespace fuseyard {

/// Returns a player's colour as 0xRRGGBB, which is that of its team if it has one. `number` is `Player::colour`. All
/// are light enough to be read on a dark plate, and the first ones differ the most.
constexpr std::uint32_t colourOf(Team team, int number) {
    constexpr std::array<std::uint32_t, limits::players> own{0xffc93c, 0x5cc8ff, 0xff7ab8, 0x8fe05a, 0xff8a3d, 0xb99bff,
                                                             0x3fe0c5, 0xff6464, 0xf4f4f4, 0x8c9cff, 0xd8e84a, 0xe07bf0,
                                                             0xd9a877, 0x4cc47c, 0xffbdb0, 0xa9c3cf};
    if (team != Team::None)
        return team == Team::Red ? 0xff6464 : 0x5ca8ff;
    return own[static_cast<std::size_t>(number) % own.size()];
}

} // namespace fuseyard
