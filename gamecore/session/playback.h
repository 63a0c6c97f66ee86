#pragma once

#include "gamecore/session/timeline.h"

namespace fuseyard {

/// Shows a recording from its snapshots, without running the rules.
class Playback final : public Session {
public:
    explicit Playback(Recording recording);

    const Content& content() const override { return *m_recording.content; }
    std::vector<PlayerId> localPlayers() const override { return {m_recording.viewpoint}; }
    Events tick(std::span<const Controls> held) override;
    Frame frame() const override { return m_timeline.frame(); }
    Recording recording() const override { return m_recording; }

    /// In steps, as is `position`.
    int length() const { return m_recording.lastSteps - firstSteps(); }
    double position() const { return m_timeline.playhead() - firstSteps(); }
    void seek(double position);

    void setSpeed(double speed) { m_speed = speed; }

private:
    int firstSteps() const { return m_recording.parts.front().firstSteps; }
    /// False when there is no such segment, or its file can no longer be read. What is shown then stands still.
    bool loadSegment(int index);
    Events playTo(double steps);

    Recording m_recording;
    Timeline m_timeline;
    int m_segmentIndex = 0;
    std::vector<Segment::Frame> m_frames; ///< Of that segment.
    std::size_t m_nextFrame = 0;
    double m_speed = 1;
};

} // namespace fuseyard
