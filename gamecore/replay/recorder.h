#pragma once

#include "gamecore/base/bytes.h"
#include "gamecore/replay/recording.h"
#include "gamecore/world/event.h"

namespace fuseyard {

/// Builds a recording while a game is played. Snapshots and inputs gather in an open segment, which is packed into a
/// SegmentStore when it is long or large enough. Only the open segment must stay in memory, so a recording may have
/// any length.
class Recorder {
public:
    /// Whether the world is simulated here, so that its inputs are known, or comes from a server.
    enum class Source : std::uint8_t { Simulation, Snapshots };

    Recorder(ContentPtr content, const World& first, PlayerId viewpoint, Source source, Spooling spooling = {});

    /// Call this after each step of a simulation.
    void addStep(std::span<const PlayerInput> inputs, const World& world, const Events& events);
    /// Call this for each snapshot from a server. One that is no newer than the last is ignored.
    void addSnapshot(const World& world, const Events& events);

    /// Returns the game so far, and recording may go on afterwards. `world` is the last one that was added.
    Recording recording(const World& world) const;

private:
    bool isSegmentFull(const World& next) const;
    void closeSegment();

    Recording m_recording; ///< It lacks the open segment.
    std::shared_ptr<SegmentStore> m_store;
    World m_lastSnapshotWorld; ///< The next snapshot is encoded against it.
    Events m_events;           ///< The events since the last snapshot.

    // The open segment.
    std::vector<Segment::Snapshot> m_snapshots;
    ByteWriter m_inputs;
    qsizetype m_deltaBytes = 0; ///< The size of the snapshots after the first.
};

} // namespace fuseyard
