#include "gamecore/replay/recording_file.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/storage/durable_io.h"
#include "gamecore/replay/archive.h"
#include "gamecore/replay/snapshot.h"

#include <QBuffer>
#include <QFileInfo>

namespace fuseyard {
namespace {

constexpr ArchiveKind kind{"Fuseyard recording\n", 2, QT_TRANSLATE_NOOP("Fuseyard", "recording")};
constexpr int anyCount = std::numeric_limits<int>::max();

void writeSummary(const Recording& recording, ByteWriter& out) {
    writeContent(*recording.content, out);
    for (const int value : {recording.viewpoint, recording.rulesVersion, recording.stepCount})
        out.number(static_cast<std::uint64_t>(value));
    out.text(recording.finalHash);
    out.block(recording.start);
}

Result<Recording> readSummary(ByteReader& in) {
    return readContent(kind, in).map([&](const ContentPtr& content) {
        Recording recording;
        recording.content = content;
        for (int* value : {&recording.viewpoint, &recording.rulesVersion, &recording.stepCount})
            *value = in.upTo(anyCount);
        recording.finalHash = in.text();
        recording.start = in.block().toByteArray();
        return recording;
    });
}

/// It is an archive as a saved game is, and lists the sizes of the segments that follow it.
QByteArray headerOf(const Recording& recording) {
    ByteWriter out;
    writeSummary(recording, out);
    out.number(recording.parts.size());
    for (const Recording::Part& part : recording.parts)
        out.number(static_cast<std::uint64_t>(part.store->sizeOf(part.block)));
    return sealArchive(kind, out.bytes());
}

/// Version 1 has all inputs in one block, and marks the frames that begin a segment.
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
        segments.back().frames.push_back({steps, in.block().toByteArray()});
    }
    if (in.failed() || segments.empty())
        return false;
    segments.front().inputs = inputs;
    const auto store = std::make_shared<BlockStore>();
    for (const Segment& segment : segments)
        recording.parts.push_back({0, store, store->add(segment.pack())});
    return true;
}

bool locateSegments(ByteReader& in, std::unique_ptr<QIODevice> file, qint64 headerSize, Recording& recording) {
    std::vector<BlockStore::Range> ranges;
    qint64 end = headerSize;
    for (int left = in.count(); left > 0; --left) {
        ranges.push_back({end, in.upTo(largestSealed)});
        end += ranges.back().size;
    }
    if (in.failed() || end > file->size())
        return false;
    const auto store = std::make_shared<BlockStore>(std::move(file), ranges);
    for (int block = 0; block < countOf(ranges); ++block)
        recording.parts.push_back({0, store, block});
    return true;
}

/// Notes when each segment begins. Watching decodes frames as it goes, so a damaged one is looked for here, once.
bool indexSegments(Recording& recording) {
    int steps = -1;
    for (int index = 0; index < countOf(recording.parts); ++index) {
        const auto segment = recording.segment(index);
        if (!segment)
            return false;
        World world = blankWorld(*recording.content);
        for (const Segment::Frame& frame : segment->frames) {
            if (frame.steps <= steps || !applySnapshot(world, frame.snapshot) || world.steps != frame.steps)
                return false;
            steps = frame.steps;
        }
        at(recording.parts, index).firstSteps = segment->frames.front().steps;
    }
    recording.lastSteps = steps;
    return !recording.parts.empty();
}

Result<Recording> readFrom(std::unique_ptr<QIODevice> file) {
    const auto header = readArchive(kind, *file);
    if (!header)
        return failure(header.error());
    ByteReader in(header->payload);
    auto recording = readSummary(in);
    if (!recording)
        return recording;
    const bool located = header->version == 1 ? readSegmentsOfVersion1(in, *recording)
                                              : locateSegments(in, std::move(file), header->size, *recording);
    if (!located || !indexSegments(*recording))
        return damaged(kind);
    return recording;
}

} // namespace

Result<> saveRecording(const Recording& recording, const QString& path) {
    return streamFile(path, [&](QIODevice& file) -> Result<> {
        const auto append = [&](const QByteArray& bytes) { return storage::writeAll(file, bytes); };
        Result<> written = append(headerOf(recording));
        for (const Recording::Part& part : recording.parts)
            if (written)
                written = part.store->read(part.block).and_then(append);
        return written;
    });
}

qint64 fileSizeOf(const Recording& recording) {
    qint64 size = headerOf(recording).size();
    for (const Recording::Part& part : recording.parts)
        size += part.store->sizeOf(part.block);
    return size;
}

Result<Recording> openRecording(const QString& path) {
    auto file = std::make_unique<QFile>(path);
    // A pipe cannot be read piece by piece, and `readFile` also says why a file cannot be opened.
    const bool seekable = QFileInfo(path).isFile() && file->open(QIODevice::ReadOnly);
    const auto recording = seekable ? readFrom(std::move(file)) : readFile(path).and_then(readRecording);
    return recording.map_error([&](const Diagnostic& error) { return error.inFile(path); });
}

Result<Recording> readRecording(const QByteArray& bytes) {
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(bytes);
    buffer->open(QIODevice::ReadOnly);
    return readFrom(std::move(buffer));
}

} // namespace fuseyard
