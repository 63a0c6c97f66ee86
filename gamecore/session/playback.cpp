#include "gamecore/session/playback.h"

#include "gamecore/replay/snapshot.h"

#include <algorithm>

namespace fuseyard {

Playback::Playback(Recording recording) : m_recording(std::move(recording)) {
    seek(0);
}

Events Playback::tick(std::span<const Controls>) {
    return playTo(m_timeline.playhead() + m_speed);
}

void Playback::seek(double position) {
    const auto& frames = m_recording.frames;
    const double steps = frames.front().steps + std::clamp<double>(position, 0, length());
    std::size_t key = 0;
    for (std::size_t index = 0; index < frames.size() && frames[index].steps <= steps; ++index)
        key = frames[index].key ? index : key;
    World world = blankWorld(content());
    applySnapshot(world, frames[key].snapshot);
    m_timeline = Timeline(std::move(world));
    m_nextFrame = key + 1;
    playTo(steps);
}

Events Playback::playTo(double steps) {
    const auto& frames = m_recording.frames;
    for (; m_nextFrame < frames.size() && m_timeline.newest().steps < steps; ++m_nextFrame) {
        World world = frames[m_nextFrame].key ? blankWorld(content()) : m_timeline.newest();
        Events events = applySnapshot(world, frames[m_nextFrame].snapshot).value_or(Events());
        m_timeline.push(std::move(world), std::move(events));
    }
    return m_timeline.advanceTo(steps);
}

} // namespace fuseyard
