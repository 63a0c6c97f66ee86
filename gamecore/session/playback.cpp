#include "gamecore/session/playback.h"

#include "gamecore/base/indexing.h"
#include "gamecore/replay/snapshot.h"

#include <algorithm>

namespace fuseyard {

Playback::Playback(Recording recording)
    : m_recording(std::move(recording)), m_timeline(blankWorld(*m_recording.content)) {
    Q_ASSERT(!m_recording.segments.empty());
    seek(0);
}

Events Playback::tick(std::span<const Controls>) {
    return playTo(m_timeline.playhead() + m_speed);
}

void Playback::seek(double position) {
    const auto& segments = m_recording.segments;
    const double steps = firstStep() + std::clamp<double>(position, 0, length());
    const auto next =
        std::ranges::upper_bound(segments, static_cast<int>(steps), {}, &Recording::SegmentLocation::firstStep);
    if (!loadSegment(static_cast<int>(next - segments.begin()) - 1))
        return;
    World world = blankWorld(content());
    applySnapshot(world, m_snapshots.front().bytes);
    m_timeline = Timeline(std::move(world));
    m_nextSnapshot = 1;
    playTo(steps);
}

bool Playback::loadSegment(int index) {
    if (!hasIndex(m_recording.segments, index))
        return false;
    auto segment = m_recording.segment(index);
    if (!segment)
        return false;
    m_segmentIndex = index;
    m_snapshots = std::move(segment->snapshots);
    m_nextSnapshot = 0;
    return true;
}

Events Playback::playTo(double steps) {
    while (m_timeline.newest().steps < steps) {
        const bool segmentIsOver = m_nextSnapshot == m_snapshots.size();
        if (segmentIsOver && !loadSegment(m_segmentIndex + 1))
            break;
        const bool isKeyframe = m_nextSnapshot == 0;
        World world = isKeyframe ? blankWorld(content()) : m_timeline.newest();
        Events events = applySnapshot(world, m_snapshots[m_nextSnapshot].bytes).value_or(Events());
        ++m_nextSnapshot;
        m_timeline.push(std::move(world), std::move(events));
    }
    return m_timeline.advanceTo(steps);
}

} // namespace fuseyard
