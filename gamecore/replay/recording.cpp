#include "gamecore/replay/recording.h"

#include "gamecore/base/indexing.h"
#include "gamecore/replay/archive.h"
#include "gamecore/replay/input_codec.h"
#include "gamecore/rules/step.h"

namespace fuseyard {
namespace {

tl::unexpected<Diagnostic> damagedRecording() {
    return failure(phrase("this recording is damaged or cut short"));
}

} // namespace

QByteArray Segment::pack() const {
    Q_ASSERT(!frames.empty());
    ByteWriter out;
    out.block(inputs);
    out.number(frames.size());
    int steps = 0;
    for (const Frame& frame : frames) {
        out.number(static_cast<std::uint64_t>(frame.steps - steps));
        out.block(frame.snapshot);
        steps = frame.steps;
    }
    QByteArray packed = seal(out.bytes(), Deflation::Quick);
    packed.squeeze();
    return packed;
}

std::optional<Segment> Segment::unpack(const QByteArray& packed) {
    ByteReader sealed(packed);
    const auto payload = unseal(sealed);
    if (!payload)
        return std::nullopt;
    ByteReader in(*payload);
    Segment segment{{}, in.block().toByteArray()};
    int steps = 0;
    for (int left = in.count(); left > 0 && !in.failed(); --left) {
        steps += in.upTo(std::numeric_limits<int>::max() - steps);
        segment.frames.push_back({steps, in.block().toByteArray()});
    }
    if (in.failed() || segment.frames.empty())
        return std::nullopt;
    return segment;
}

Result<Segment> Recording::segment(int index) const {
    Q_ASSERT(hasIndex(parts, index));
    const Part& part = at(parts, index);
    return part.store->read(part.block).and_then([](const QByteArray& packed) -> Result<Segment> {
        if (auto unpacked = Segment::unpack(packed))
            return *std::move(unpacked);
        return damagedRecording();
    });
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
    for (int index = 0; index < countOf(recording.parts); ++index) {
        const auto segment = recording.segment(index);
        if (!segment)
            return failure(segment.error());
        ByteReader in(segment->inputs);
        for (; !in.atEnd() && !in.failed() && steps < recording.stepCount; ++steps)
            step(*recording.content, *world, readInputs(in));
        if (in.failed())
            return damagedRecording();
    }
    if (steps != recording.stepCount)
        return damagedRecording();
    return stateHash(*recording.content, *world);
}

} // namespace fuseyard
