#pragma once

#include "tests/support/drawn_game.h"

#include <deque>
#include <set>

namespace fuseyard::test {

/// Explores the real platformer by brute force, independently of the analysis. It keeps the first world that got the
/// hero to each place in each state, and plays on at random from those that it has tried least, which lie at the edge
/// of what it has found.
class EscapeSearch {
public:
    /// `content` must outlive it.
    EscapeSearch(const Content& content, World start, std::uint32_t seed);

    /// Returns the first world that is `wanted`, or nothing if there is none within that many ticks in all.
    std::optional<World> find(int ticks, const std::function<bool(const World&)>& wanted);

private:
    /// A world to play on from.
    struct Entry {
        World world;
        int tries = 0;
    };

    World leastTried();
    Actions anyActions();

    const Content& m_content;
    Random m_random;
    std::deque<Entry> m_archive;
    std::set<std::array<int, 8>> m_seen;
};

} // namespace fuseyard::test
