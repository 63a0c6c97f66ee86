#include "gamecore/replay/recording.h"

#include "gamecore/base/indexing.h"
#include "gamecore/replay/archive.h"
#include "gamecore/replay/game_codec.h"
#include "gamecore/replay/input_codec.h"
#include "gamecore/rules/step.h"

namespace fuseyard {
namespace {

tl::unexpected<Diagnostic> damagedRecording() {
    return failure(phrase("this recording is damaged or cut short"));
}

} // namespace

QByteArray Segment::pack() const {
    Q_ASSERT(!snapshots.empty());
    ByteWriter out;
    out.block(inputs);
    out.number(snapshots.size());
    int steps = 0;
    for (const Snapshot& snapshot : snapshots) {
        out.number(static_cast<std::uint64_t>(snapshot.steps - steps));
        out.block(snapshot.bytes);
        steps = snapshot.steps;
    }
    QByteArray packed = packPayload(out.bytes(), Compression::Fast);
    packed.squeeze();
    return packed;
}

std::optional<Segment> Segment::unpack(const QByteArray& packed) {
    ByteReader packedReader(packed);
    const auto payload = unpackPayload(packedReader);
    if (!payload)
        return std::nullopt;
    ByteReader in(*payload);
    Segment segment{.inputs = in.block().toByteArray()};
    int steps = 0;
    for (int left = in.count(); left > 0 && !in.failed(); --left) {
        steps += in.upTo(std::numeric_limits<int>::max() - steps);
        segment.snapshots.push_back({steps, in.block().toByteArray()});
    }
    if (in.failed() || segment.snapshots.empty())
        return std::nullopt;
    return segment;
}

Result<Segment> Recording::segment(int index) const {
    const SegmentLocation& location = at(segments, index);
    const Result<QByteArray> packed = location.store->read(location.index);
    if (!packed)
        return failure(packed.error());
    std::optional<Segment> unpacked = Segment::unpack(*packed);
    if (!unpacked)
        return damagedRecording();
    return *std::move(unpacked);
}

Result<QString> rerun(const Recording& recording) {
    if (recording.start.isEmpty())
        return failure(phrase("this game was recorded by a client, which sees no inputs, so it can only be watched"));
    if (recording.rulesVersion != rulesVersion)
        return failure(phrase("this game was played under rules %1, and this program has rules %2",
                              recording.rulesVersion, rulesVersion),
                       phrase("It can still be watched"));
    ByteReader start(recording.start);
    auto world = readWholeWorld(*recording.content, start);
    if (!world)
        return damagedRecording();
    int steps = 0;
    for (int index = 0; index < countOf(recording.segments); ++index) {
        const auto segment = recording.segment(index);
        if (!segment)
            return failure(segment.error());
        ByteReader in(segment->inputs);
        while (!in.atEnd() && !in.failed() && steps < recording.stepCount) {
            step(*recording.content, *world, readInputs(in));
            ++steps;
        }
        if (in.failed())
            return damagedRecording();
    }
    if (steps != recording.stepCount)
        return damagedRecording();
    return stateHash(*recording.content, *world);
}

} // namespace fuseyard
