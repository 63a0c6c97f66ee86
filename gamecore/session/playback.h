#pragma once

#include "gamecore/session/session.h"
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

    /// Returns the length of the recording in steps.
    int length() const { return m_recording.lastStep - firstStep(); }
    /// Returns the steps since the start of the recording.
    double position() const { return m_timeline.playhead() - firstStep(); }
    /// Decodes forward from the start of the segment that holds `position`. The events on the way are dropped.
    void seek(double position);

    /// Sets how many steps pass in each tick.
    void setSpeed(double speed) { m_speed = speed; }

private:
    int firstStep() const { return m_recording.segments.front().firstStep; }
    /// Returns false if there is no such segment, or its file can no longer be read. The picture then stands still.
    bool loadSegment(int index);
    /// Decodes snapshots until one is at or past `steps`, and moves the playhead there.
    Events playTo(double steps);

    Recording m_recording;
    Timeline m_timeline;
    int m_segmentIndex = 0;
    std::vector<Segment::Snapshot> m_snapshots; ///< Those of the segment at `m_segmentIndex`.
    std::size_t m_nextSnapshot = 0;
    double m_speed = 1;
};

} // namespace fuseyard
