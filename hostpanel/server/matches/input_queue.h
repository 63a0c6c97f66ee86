#pragma once

#include "gamecore/base/geometry.h"
#include "gamecore/world/input.h"

#include <deque>
#include <utility>

namespace fuseyard {

/// A jitter buffer for one player's inputs. The network delivers them unevenly, and the match takes one each tick.
/// Sending them faster gains nothing, because the surplus is merged.
class InputQueue {
public:
    void push(Controls entry);
    /// Returns the next entry, or repeats the last one if none has arrived.
    Controls take();
    /// Returns how many entries were taken or merged since the last call.
    int takeUsedCount() { return std::exchange(m_used, 0); }
    bool empty() const { return m_entries.empty(); }
    int size() const { return static_cast<int>(m_entries.size()); }

private:
    void mergeOne();
    void trimDelay();

    std::deque<Controls> m_entries;
    Controls m_last;
    int m_used = 0;
    Tick m_windowTicks = 0;      ///< The ticks since the delay was last trimmed.
    std::size_t m_minLength = 0; ///< The shortest that the queue has been in those ticks.
};

} // namespace fuseyard
