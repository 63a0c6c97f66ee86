#pragma once

#include "gamecore/base/geometry.h"
#include "gamecore/world/input.h"

#include <deque>
#include <span>

namespace fuseyard {

/// One player's inputs between the network, which brings them unevenly, and the match, which takes one a tick.
/// Sending them faster gains nothing: the surplus is merged.
class InputQueue {
public:
    void push(std::span<const Controls> entries);
    /// When none has come, the last is held for another tick.
    Controls take();
    /// How many entries were taken or merged since the last call.
    int takeUsedCount() { return std::exchange(m_used, 0); }
    bool empty() const { return m_entries.empty(); }

private:
    void mergeOne();

    std::deque<Controls> m_entries;
    Controls m_held;
    int m_used = 0;
    Tick m_watchedTicks = 0;
    std::size_t m_leastSpare = 0;
};

} // namespace fuseyard
