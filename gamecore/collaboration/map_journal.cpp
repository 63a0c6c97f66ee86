#include "gamecore/collaboration/map_journal.h"

#include "gamecore/base/indexing.h"
#include "gamecore/collaboration/stored_records.h"
#include "gamecore/formats/storage/durable_io.h"

#include <QDir>

#include <ranges>

namespace fuseyard::collab {
namespace {

constexpr StoredFormat segmentFormat{"fuseyard map journal", 1};
constexpr auto segmentEnding = ".journal";

/// A segment, and where its parts end in its file.
struct ParsedSegment {
    Segment segment;
    qint64 checkpointEnd = 0;
    qint64 end = 0;
    QByteArray rest = {};
};

Result<ParsedSegment> readSegment(const QString& path) {
    return RecordReader::open(path, segmentFormat).and_then([&](RecordReader reader) -> Result<ParsedSegment> {
        std::optional<Checkpoint> checkpoint = reader.next<Checkpoint>();
        if (!checkpoint)
            return failure(damagedFile(path));
        ParsedSegment parsed{{*std::move(checkpoint)}, reader.position()};
        while (std::optional<JournalEntry> entry = reader.next<JournalEntry>())
            parsed.segment.entries.push_back(*std::move(entry));
        parsed.end = reader.position();
        parsed.rest = reader.rest();
        return parsed;
    });
}

} // namespace

Result<Segment> MapJournal::open(Warnings& warnings) {
    const std::vector<int> starts = segmentStarts();
    if (starts.empty())
        return failure({phrase("has no journal"), phrase("Restore a backup"), m_folder});
    m_start = starts.back();
    const QString path = pathOf(m_start);
    Result<ParsedSegment> parsed = readSegment(path);
    if (!parsed)
        return failure(parsed.error());
    if (!parsed->rest.isEmpty()) {
        const QString aside = path + ".cut-at-" + QString::number(parsed->end);
        if (const Result<> kept = writeFile(aside, parsed->rest, Readers::Owner); !kept)
            return failure(kept.error());
        warnings.push_back({phrase("ends in a record that is not whole, which was moved to %1", aside), {}, path});
    }
    m_checkpointBytes = parsed->checkpointEnd;
    m_syncedBytes = parsed->end;
    m_entryCount = countOf(parsed->segment.entries);
    m_unsynced.clear();
    // A process that was killed may have written entries without syncing them, and now they are about to be shown.
    return storage::appendAt(path, m_syncedBytes, {}).map([&] { return std::move(parsed->segment); });
}

Result<> MapJournal::beginSegment(const Checkpoint& checkpoint) {
    Q_ASSERT(m_unsynced.isEmpty());
    const QByteArray bytes = segmentFormat.heading() + storedRecord(checkpoint);
    return writeFile(pathOf(checkpoint.revision.number), bytes, Readers::Owner).map([&] {
        m_start = checkpoint.revision.number;
        m_checkpointBytes = bytes.size();
        m_syncedBytes = bytes.size();
        m_entryCount = 0;
    });
}

bool MapJournal::isSegmentFull() const {
    constexpr int mostEntries = 2000;
    constexpr qint64 leastBytes = 1 << 20;
    return m_entryCount >= mostEntries || m_syncedBytes - m_checkpointBytes > std::max(leastBytes, m_checkpointBytes);
}

void MapJournal::add(const JournalEntry& entry) {
    m_unsynced += storedRecord(entry);
    ++m_entryCount;
}

Result<> MapJournal::sync() {
    if (m_unsynced.isEmpty())
        return {};
    return storage::appendAt(pathOf(m_start), m_syncedBytes, m_unsynced).map([this] {
        m_syncedBytes += m_unsynced.size();
        m_unsynced.clear();
    });
}

Result<> MapJournal::visitBackwards(int revision, const std::function<Result<bool>(const Segment&)>& visit) const {
    Q_ASSERT(m_unsynced.isEmpty());
    std::vector<int> starts = segmentStarts();
    std::ranges::reverse(starts);
    std::optional<int> laterStart;
    for (const int start : starts) {
        if (start <= revision) {
            const Result<ParsedSegment> parsed = readSegment(pathOf(start));
            if (!parsed)
                return failure(parsed.error());
            if (laterStart && start + countOf(parsed->segment.entries) != *laterStart)
                return failure(damagedFile(pathOf(start)));
            const Result<bool> goesOn = visit(parsed->segment);
            if (!goesOn || !*goesOn)
                return goesOn.map([](bool) {});
        }
        laterStart = start;
    }
    return {};
}

std::vector<int> MapJournal::segmentStarts() const {
    std::vector<int> starts;
    for (const QString& name : QDir(m_folder).entryList({QString('*') + segmentEnding}, QDir::Files)) {
        const std::optional<std::int64_t> start = parseInteger(name.section(u'.', 0, -2));
        if (start && std::in_range<int>(*start))
            starts.push_back(static_cast<int>(*start));
    }
    std::ranges::sort(starts);
    return starts;
}

QString MapJournal::pathOf(int start) const {
    constexpr int digits = 10;
    return QDir(m_folder).filePath(QString::number(start).rightJustified(digits, u'0') + segmentEnding);
}

} // namespace fuseyard::collab
