#pragma once

#include <cstdint>
#include <span>

namespace fuseyard::platformer {

/// A way to hold the keys from one footing to the next.
struct Move {
    enum Kind : std::uint8_t {
        Run, ///< To the next tile, or off a ledge.
        Brake,
        Jump,     ///< In the air, it only steers.
        LateJump, ///< Off a ledge, at the last moment.
        Drop,     ///< Through a one-way platform.
        Crawl,
        Centre, ///< To a stand in the middle of a tile, for shafts that are one tile wide.
        Wait,   ///< For a moving platform.
    };
    /// The first are tried everywhere, and the others only near what those miss.
    enum Tier : std::uint8_t { Plain, Fine, WithSpecial };
    /// Times are from leaving the ground, in 24ths of the time that it takes to rise.
    static constexpr int apex = 24;
    static constexpr int never = 1000;

    Kind kind = Run;
    Tier tier = Plain;
    int side = 0;
    int steersFrom = 0;
    int steersUntil = never;
    bool turnsBack = false; ///< After that.
    int holdsJump = apex;
    int specialAt = never;
    bool onTheRun = false; ///< Whether it is also tried at speed, towards its side.
};

/// By rising tier.
std::span<const Move> allMoves();

} // namespace fuseyard::platformer
