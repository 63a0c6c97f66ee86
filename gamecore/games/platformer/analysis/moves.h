#pragma once

#include <bit>
#include <bitset>
#include <cstdint>
#include <functional>
#include <span>

namespace fuseyard::platformer {

/// A short pattern of input that takes a hero from one node of the search to the next, such as a jump to the left that
/// stops steering halfway. `MoveController` turns it into the actions of each tick.
struct Move {
    enum Kind : std::uint8_t {
        Run,      ///< Runs to the next tile, or off a ledge.
        Brake,    ///< Comes to a stand.
        Jump,     ///< Jumps, also off a ladder or a wall, or out of water. A hero who is in the air only steers.
        LateJump, ///< Runs off a ledge, and jumps at the last moment.
        Drop,     ///< Drops through a one-way platform.
        Crawl,    ///< Crawls to the next tile.
        Centre,   ///< Stops in the middle of a tile, for shafts that are one tile wide.
        Wait,     ///< Waits for a moving platform or a saw.
        Linger,   ///< Waits until the timers of levers, plates and crumbling platforms have run out.
        Climb,    ///< Climbs to the next tile.
        Swim,     ///< Swims to the next tile.
        Enter,    ///< Enters a door, after a few steps if it has a side.
    };
    /// Plain moves are tried everywhere, and the others only near what the plain ones miss.
    enum Tier : std::uint8_t { Plain, Fine, WithSpecial };

    /// The times below count from leaving the ground, in 24ths of the time that a jump rises. So the same moves suit
    /// any gravity and jump speed.
    static constexpr int apex = 24;
    static constexpr int never = 1000;

    Kind kind = Run;
    Tier tier = Plain;
    int side = 0; ///< It is -1 for left, 1 for right and 0 for neither.
    int steersFrom = 0;
    int steersUntil = never;
    bool turnsBack = false; ///< Whether it steers the other way after `steersUntil`.
    int holdsJumpUntil = apex;
    int specialAt = never;
    int airJumpAt = never;
    int way = 0;          ///< It is -1 for up, 1 for down and 0 for neither.
    bool grabs = false;   ///< Whether it takes hold of a ladder that it meets in the air.
    bool atSpeed = false; ///< Whether it is also tried by a hero who is already running towards `side`.
};

/// Some moves, by their indices in `allMoves`.
using MoveSet = std::bitset<128>;

/// Visits the indices in rising order.
template <typename Visit>
void forEachMove(const MoveSet& moves, Visit visit) {
    constexpr MoveSet oneWord(~0ULL);
    for (const int first : {0, 64}) {
        const MoveSet word = (moves >> static_cast<std::size_t>(first)) & oneWord;
        for (std::uint64_t bits = word.to_ullong(); bits != 0; bits &= bits - 1)
            visit(first + std::countr_zero(bits));
    }
}

inline MoveSet onlyMove(int index) {
    return MoveSet().set(static_cast<std::size_t>(index));
}

/// Returns every move, ordered by tier. The analysis names a move by its index here.
std::span<const Move> allMoves();
const Move& moveAt(int index);
MoveSet movesWhere(const std::function<bool(const Move&)>& isWanted);
const MoveSet& movesOfTier(Move::Tier tier);

} // namespace fuseyard::platformer
