#pragma once

#include "gamecore/collaboration/messages.h"

#include <functional>

namespace fuseyard::collab {

/// What the server has last told one replica, so that it can say it again and never applies an edit twice.
struct ReplicaRecord {
    static constexpr int longestList = 4096;
    QByteArray replica;
    Receipt receipt = {};
    static auto fields(auto& m) { return std::tie(m.replica, m.receipt); }
};

/// One revision in a journal.
struct JournalEntry {
    Revision revision;
    QByteArray patch;
    ReplicaRecord source = {}; ///< It is empty for a revision that the server made.
    static auto fields(auto& m) { return std::tie(m.revision, m.patch, m.source); }
};

/// All that is needed to go on from one revision.
struct Checkpoint {
    Revision revision;
    QByteArray snapshot;
    std::vector<ReplicaRecord> replicas = {};
    static auto fields(auto& m) { return std::tie(m.revision, m.snapshot, m.replicas); }
};

/// One file of a journal: a checkpoint, and the revisions that follow it.
struct Segment {
    Checkpoint checkpoint;
    std::vector<JournalEntry> entries = {};
};

/// The history of a shared map on the disk, as a folder of segments of which only the last one grows.
///
/// Opening reads only that one, and its length is bounded by the size of the map. Each record has a checksum, so what a
/// crash or a copy has cut short ends with the last whole record.
class MapJournal {
public:
    explicit MapJournal(QString folder) : m_folder(std::move(folder)) {}

    /// Reads the last segment, and prepares to add to it. What follows its last whole record is moved to a file of its
    /// own, with a warning.
    Result<Segment> open(Warnings& warnings);
    /// Begins a segment. All entries before it must have been synced.
    Result<> beginSegment(const Checkpoint& checkpoint);
    /// Whether it is time for that.
    bool isSegmentFull() const;

    void add(const JournalEntry& entry);
    /// Succeeds once all entries are on the disk. After a failure, the journal must be opened again.
    Result<> sync();

    /// Visits the segments that begin at or before `revision`, the newest first, until `visit` returns false.
    Result<> visitBackwards(int revision, const std::function<Result<bool>(const Segment&)>& visit) const;

private:
    /// Returns the revisions at which the segments begin, in rising order.
    std::vector<int> segmentStarts() const;
    QString pathOf(int start) const;

    QString m_folder;
    int m_start = 0;
    qint64 m_checkpointBytes = 0;
    qint64 m_syncedBytes = 0;
    int m_entryCount = 0;
    QByteArray m_unsynced;
};

} // namespace fuseyard::collab
