#pragma once

#include "gamecore/base/bytes.h"
#include "gamecore/replay/recording.h"
#include "gamecore/world/event.h"

namespace fuseyard {

/// Builds a recording as a game goes. Only its latest part is in memory, so there is no limit to its length.
class Recorder {
public:
    enum class Source : std::uint8_t { Simulation, Snapshots };

    Recorder(ContentPtr content, const World& first, PlayerId viewpoint, Source source, Spooling spooling = {});

    /// After each step of a simulation.
    void addStep(std::span<const PlayerInput> inputs, const World& world, const Events& events);
    /// After each snapshot from a server.
    void addSnapshot(const World& world, const Events& events);

    /// All of the game so far. `world` is the last one that was added.
    Recording recording(const World& world) const;

private:
    void closeSegment();

    Recording m_recording; ///< Without the open segment.
    std::shared_ptr<BlockStore> m_store;
    std::vector<Segment::Frame> m_frames; ///< Of the open segment, as are the next two.
    ByteWriter m_inputs;
    qsizetype m_frameBytes = 0;
    World m_framed;
    Events m_events;
};

} // namespace fuseyard
