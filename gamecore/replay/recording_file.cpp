#include "gamecore/replay/recording_file.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/storage/durable_io.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/replay/archive.h"
#include "gamecore/replay/game_codec.h"
#include "gamecore/replay/snapshot.h"

#include <QBuffer>
#include <QFileInfo>

namespace fuseyard {
namespace {

constexpr ArchiveKind recordingKind{"Fuseyard recording\n", 2, QT_TRANSLATE_NOOP("Fuseyard", "recording")};
constexpr int anyCount = std::numeric_limits<int>::max();

void writeSummary(const Recording& recording, ByteWriter& out) {
    writeContent(*recording.content, out);
    for (const int value : {recording.viewpoint, recording.rulesVersion, recording.stepCount})
        out.number(static_cast<std::uint64_t>(value));
    out.text(recording.finalHash);
    out.block(recording.start);
}

Result<Recording> readSummary(ByteReader& in) {
    return readContent(recordingKind, in).map([&](const ContentPtr& content) {
        Recording recording;
        recording.content = content;
        for (int* value : {&recording.viewpoint, &recording.rulesVersion, &recording.stepCount})
            *value = in.upTo(anyCount);
        recording.finalHash = in.text();
        recording.start = in.block().toByteArray();
        return recording;
    });
}

/// The header is an archive that holds the summary, and the sizes of the segments that follow it.
QByteArray fileHeaderOf(const Recording& recording) {
    ByteWriter out;
    writeSummary(recording, out);
    out.number(recording.segments.size());
    for (const Recording::SegmentLocation& location : recording.segments)
        out.number(static_cast<std::uint64_t>(location.store->sizeOf(location.index)));
    return writeArchive(recordingKind, out.bytes());
}

/// Version 1 has all inputs in one block, and marks the snapshots that begin a segment.
bool readSegmentsOfVersion1(ByteReader& in, Recording& recording) {
    std::vector<Segment> segments;
    const QByteArray inputs = in.block().toByteArray();
    int steps = 0;
    for (int left = in.count(); left > 0 && !in.failed(); --left) {
        steps += in.upTo(anyCount - steps);
        if (in.upTo(1) == 1)
            segments.emplace_back();
        if (segments.empty())
            return false;
        segments.back().snapshots.push_back({steps, in.block().toByteArray()});
    }
    if (in.failed() || segments.empty())
        return false;
    segments.front().inputs = inputs;
    const auto store = std::make_shared<SegmentStore>();
    for (const Segment& segment : segments) {
        const int index = store->add(segment.pack());
        recording.segments.push_back({.store = store, .index = index});
    }
    return true;
}

/// Reads the sizes of the segments from the header of version 2. The segments themselves stay in the file.
bool locateSegments(ByteReader& in, std::unique_ptr<QIODevice> file, qint64 headerSize, Recording& recording) {
    std::vector<SegmentStore::Range> ranges;
    qint64 end = headerSize;
    for (int left = in.count(); left > 0; --left) {
        ranges.push_back({end, in.upTo(largestPackedPayload)});
        end += ranges.back().size;
    }
    if (in.failed() || end > file->size())
        return false;
    const auto store = std::make_shared<SegmentStore>(std::move(file), ranges);
    for (int index = 0; index < countOf(ranges); ++index)
        recording.segments.push_back({.store = store, .index = index});
    return true;
}

/// Finds the step at which each segment begins, and returns false if any is damaged. Every snapshot is decoded once
/// here, so that playback need not expect damage.
bool indexSegments(Recording& recording) {
    int steps = -1;
    for (int index = 0; index < countOf(recording.segments); ++index) {
        const auto segment = recording.segment(index);
        if (!segment)
            return false;
        World world = blankWorld(*recording.content);
        for (const Segment::Snapshot& snapshot : segment->snapshots) {
            const bool decoded = applySnapshot(world, snapshot.bytes).has_value();
            if (!decoded || snapshot.steps <= steps || world.steps != snapshot.steps)
                return false;
            steps = snapshot.steps;
        }
        at(recording.segments, index).firstStep = segment->snapshots.front().steps;
    }
    recording.lastStep = steps;
    return !recording.segments.empty();
}

Result<Recording> readRecordingFrom(std::unique_ptr<QIODevice> file) {
    const auto header = readArchive(recordingKind, *file);
    if (!header)
        return failure(header.error());
    ByteReader in(header->payload);
    auto recording = readSummary(in);
    if (!recording)
        return recording;
    bool located = false;
    if (header->version == 1)
        located = readSegmentsOfVersion1(in, *recording);
    else
        located = locateSegments(in, std::move(file), header->size, *recording);
    if (!located || !indexSegments(*recording))
        return damagedArchive(recordingKind);
    return recording;
}

} // namespace

Result<> saveRecording(const Recording& recording, const QString& path) {
    return streamFile(path, [&](QIODevice& file) -> Result<> {
        const auto append = [&](const QByteArray& bytes) { return storage::writeAll(file, bytes); };
        Result<> written = append(fileHeaderOf(recording));
        for (const Recording::SegmentLocation& location : recording.segments)
            if (written)
                written = location.store->read(location.index).and_then(append);
        return written;
    });
}

qint64 fileSizeOf(const Recording& recording) {
    qint64 size = fileHeaderOf(recording).size();
    for (const Recording::SegmentLocation& location : recording.segments)
        size += location.store->sizeOf(location.index);
    return size;
}

Result<Recording> openRecording(const QString& path) {
    const auto naming = [&](const Diagnostic& error) { return error.inFile(path); };
    auto file = std::make_unique<QFile>(path);
    if (QFileInfo(path).isFile() && file->open(QIODevice::ReadOnly))
        return readRecordingFrom(std::move(file)).map_error(naming);
    // A pipe cannot be read out of order, so it is read whole. `readFile` also says why a file cannot be opened.
    return readFile(path).and_then(readRecording).map_error(naming);
}

Result<Recording> readRecording(const QByteArray& bytes) {
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(bytes);
    buffer->open(QIODevice::ReadOnly);
    return readRecordingFrom(std::move(buffer));
}

} // namespace fuseyard
