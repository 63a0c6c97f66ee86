#pragma once

#include <deque>

namespace fuseyard {

/// Chooses how far behind the server a client shows the world, so that late snapshots do not make the picture stutter.
///
/// In each local tick t it notes the offset d = (step of the newest snapshot) - t. If snapshots came in every tick with
/// a constant delay, d would be constant. It sinks while a snapshot is awaited, and rises when one comes. A playhead at
/// t + min(d) would have stayed behind the newest snapshot in all of the last two seconds, so the target is half a step
/// before that. The target is also held between 3 and 12 steps (50 to 200 ms) behind t + max(d), the best recent case,
/// so that one bad spike does not add much lag.
///
/// The playhead closes a tenth of its distance to the target in each tick, at 90% to 125% of normal speed. It jumps
/// only when a stall has left it far behind.
class JitterBuffer {
public:
    /// Call this once in each tick. Returns where the playhead should move from `playhead`.
    double nextPlayhead(double playhead, int newestStep);

private:
    int m_tick = 0;
    std::deque<int> m_offsets; ///< The offset d of each recent tick.
};

} // namespace fuseyard
