#pragma once

#include <QtGlobal>

#include <cstdint>

namespace fuseyard {

/// A seeded generator whose sequence is the same everywhere, which the standard distributions do not promise.
struct Random {
    std::uint32_t state = 1;

    bool operator==(const Random&) const = default;

    /// A Weyl sequence through MurmurHash3's finaliser.
    constexpr std::uint32_t next() {
        state += 0x9e3779b9U;
        std::uint32_t mixed = state;
        mixed = (mixed ^ (mixed >> 16)) * 0x85ebca6bU;
        mixed = (mixed ^ (mixed >> 13)) * 0xc2b2ae35U;
        return mixed ^ (mixed >> 16);
    }

    /// Returns a number from 0 to `bound - 1`.
    constexpr int below(int bound) {
        Q_ASSERT(bound >= 0);
        return static_cast<int>((std::uint64_t{next()} * static_cast<std::uint32_t>(bound)) >> 32);
    }
};

} // namespace fuseyard
