#include "gamecore/session/playback.h"

#include "gamecore/base/indexing.h"
#include "gamecore/replay/snapshot.h"

#include <algorithm>

namespace fuseyard {

Playback::Playback(Recording recording)
    : m_recording(std::move(recording)), m_timeline(blankWorld(*m_recording.content)) {
    seek(0);
}

Events Playback::tick(std::span<const Controls>) {
    return playTo(m_timeline.playhead() + m_speed);
}

void Playback::seek(double position) {
    const auto& parts = m_recording.parts;
    const double steps = firstSteps() + std::clamp<double>(position, 0, length());
    const auto next = std::ranges::upper_bound(parts, static_cast<int>(steps), {}, &Recording::Part::firstSteps);
    if (!loadSegment(static_cast<int>(next - parts.begin()) - 1))
        return;
    World world = blankWorld(content());
    applySnapshot(world, m_frames.front().snapshot);
    m_timeline = Timeline(std::move(world));
    m_nextFrame = 1;
    playTo(steps);
}

bool Playback::loadSegment(int index) {
    if (!hasIndex(m_recording.parts, index))
        return false;
    auto segment = m_recording.segment(index);
    if (!segment)
        return false;
    m_segmentIndex = index;
    m_frames = std::move(segment->frames);
    m_nextFrame = 0;
    return true;
}

Events Playback::playTo(double steps) {
    while (m_timeline.newest().steps < steps) {
        if (m_nextFrame == m_frames.size() && !loadSegment(m_segmentIndex + 1))
            break;
        World world = m_nextFrame == 0 ? blankWorld(content()) : m_timeline.newest();
        Events events = applySnapshot(world, m_frames[m_nextFrame].snapshot).value_or(Events());
        ++m_nextFrame;
        m_timeline.push(std::move(world), std::move(events));
    }
    return m_timeline.advanceTo(steps);
}

} // namespace fuseyard
