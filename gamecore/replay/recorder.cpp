#include "gamecore/replay/recorder.h"

#include "gamecore/replay/archive.h"
#include "gamecore/replay/input_codec.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/step.h"

namespace fuseyard {
namespace {

constexpr int stepsPerSegment = 10 * ticksPerSecond;
/// A crowded world ends its segments early, so that seeking in it and deflating it stay quick.
constexpr qsizetype mostSegmentBytes = 1 << 20;

} // namespace

Recorder::Recorder(ContentPtr content, const World& first, PlayerId viewpoint, Source source, Spooling spooling)
    : m_store(std::make_shared<BlockStore>(std::move(spooling))) {
    m_recording.content = std::move(content);
    m_recording.viewpoint = viewpoint;
    m_recording.rulesVersion = rulesVersion;
    if (source == Source::Simulation) {
        ByteWriter out;
        writeWholeWorld(*m_recording.content, first, out);
        m_recording.start = out.bytes();
    }
    addSnapshot(first, {});
}

void Recorder::addStep(std::span<const PlayerInput> inputs, const World& world, const Events& events) {
    writeInputs(inputs, m_inputs);
    ++m_recording.stepCount;
    m_events.insert(m_events.end(), events.begin(), events.end());
    if (world.steps - m_framed.steps >= stepsPerSnapshot)
        addSnapshot(world, std::exchange(m_events, {}));
}

void Recorder::addSnapshot(const World& world, const Events& events) {
    if (!m_frames.empty()) {
        if (world.steps <= m_framed.steps)
            return;
        if (world.steps - m_frames.front().steps >= stepsPerSegment ||
            m_frameBytes + m_inputs.bytes().size() > mostSegmentBytes)
            closeSegment();
    }
    if (m_frames.empty())
        m_framed = blankWorld(*m_recording.content);
    m_frames.push_back({world.steps, writeSnapshot(m_framed, world, events)});
    if (m_frames.size() > 1)
        m_frameBytes += m_frames.back().snapshot.size();
    m_framed = world;
}

void Recorder::closeSegment() {
    const Segment segment{std::exchange(m_frames, {}), std::exchange(m_inputs, {}).bytes()};
    m_frameBytes = 0;
    m_recording.parts.push_back({segment.frames.front().steps, m_store, m_store->add(segment.pack())});
    m_recording.lastSteps = segment.frames.back().steps;
}

Recording Recorder::recording(const World& world) const {
    Recorder finished = *this;
    // The game may go on, so its own store does not get the unfinished segment.
    finished.m_store = m_store->sibling();
    finished.addSnapshot(world, m_events);
    finished.closeSegment();
    if (!m_recording.start.isEmpty())
        finished.m_recording.finalHash = stateHash(*m_recording.content, world);
    return std::move(finished.m_recording);
}

} // namespace fuseyard
