#include "gamecore/session/timeline.h"

#include <algorithm>

namespace fuseyard {

Timeline::Timeline(World first) : m_playhead(first.steps) {
    m_snapshots.push_back({std::move(first), {}});
}

void Timeline::push(World world, Events events) {
    // A view that is not being ticked must not make the queue grow.
    constexpr std::size_t longest = 64;
    m_snapshots.push_back({std::move(world), std::move(events)});
    if (m_snapshots.size() > longest) {
        m_snapshots.pop_front();
        m_playhead = std::max<double>(m_playhead, m_snapshots.front().world.steps);
    }
}

Events Timeline::advanceTo(double steps) {
    m_playhead = std::max(m_playhead, std::min<double>(steps, newest().steps));
    Events due;
    for (;;) {
        // Events happened in the interval before their snapshot, so they are due once the playhead enters it.
        for (std::size_t index = 0; index < std::min<std::size_t>(2, m_snapshots.size()); ++index) {
            Events& events = m_snapshots[index].events;
            due.insert(due.end(), events.begin(), events.end());
            events.clear();
        }
        if (m_snapshots.size() < 2 || m_snapshots[1].world.steps > m_playhead)
            return due;
        m_snapshots.pop_front();
    }
}

Frame Timeline::frame() const {
    if (m_snapshots.size() == 1)
        return {newest(), newest()};
    const World& earlier = m_snapshots[0].world;
    const World& later = m_snapshots[1].world;
    const double blend = (m_playhead - earlier.steps) / std::max(1, later.steps - earlier.steps);
    return {earlier, later, std::clamp(blend, 0.0, 1.0)};
}

} // namespace fuseyard
