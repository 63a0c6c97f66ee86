#include "gamecore/replay/recorder.h"

#include "gamecore/replay/game_codec.h"
#include "gamecore/replay/input_codec.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/step.h"

namespace fuseyard {
namespace {

constexpr int stepsPerSegment = 10 * ticksPerSecond;
/// A crowded world ends its segments early, so that seeking in them and compressing them stay quick.
constexpr qsizetype mostSegmentBytes = 1 << 20;

} // namespace

Recorder::Recorder(ContentPtr content, const World& first, PlayerId viewpoint, Source source, Spooling spooling)
    : m_store(std::make_shared<SegmentStore>(std::move(spooling))) {
    Q_ASSERT(content);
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
    if (world.steps - m_lastSnapshotWorld.steps >= stepsPerSnapshot) {
        addSnapshot(world, m_events);
        m_events.clear();
    }
}

bool Recorder::isSegmentFull(const World& next) const {
    return next.steps - m_snapshots.front().steps >= stepsPerSegment ||
           m_deltaBytes + m_inputs.bytes().size() > mostSegmentBytes;
}

void Recorder::addSnapshot(const World& world, const Events& events) {
    if (!m_snapshots.empty()) {
        if (world.steps <= m_lastSnapshotWorld.steps)
            return;
        if (isSegmentFull(world))
            closeSegment();
    }
    if (m_snapshots.empty())
        m_lastSnapshotWorld = blankWorld(*m_recording.content);
    m_snapshots.push_back({world.steps, writeSnapshot(m_lastSnapshotWorld, world, events)});
    if (m_snapshots.size() > 1)
        m_deltaBytes += m_snapshots.back().bytes.size();
    m_lastSnapshotWorld = world;
}

void Recorder::closeSegment() {
    const Segment segment{std::move(m_snapshots), m_inputs.bytes()};
    m_snapshots.clear();
    m_inputs = {};
    m_deltaBytes = 0;
    const int index = m_store->add(segment.pack());
    m_recording.segments.push_back({.firstStep = segment.snapshots.front().steps, .store = m_store, .index = index});
    m_recording.lastStep = segment.snapshots.back().steps;
}

Recording Recorder::recording(const World& world) const {
    Recorder finished = *this;
    // The game may go on, so its own store does not get the unfinished segment.
    finished.m_store = m_store->emptyCopy();
    finished.addSnapshot(world, m_events);
    finished.closeSegment();
    if (!m_recording.start.isEmpty())
        finished.m_recording.finalHash = stateHash(*m_recording.content, world);
    return std::move(finished.m_recording);
}

} // namespace fuseyard
