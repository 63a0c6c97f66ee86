#pragma once

#include "gamecore/base/diagnostic.h"

#include <QIODevice>

#include <functional>
#include <memory>
#include <mutex>

namespace fuseyard {

/// Says where and on which thread a SegmentStore writes its temporary file.
struct Spooling {
    QString folder = {}; ///< The folder of the temporary file. If empty, the user's cache is used.
    /// Runs the writing on another thread, for a caller that must never wait. Without it, `add` does the writing.
    std::function<void(std::function<void()>)> inBackground = {};
};

/// Holds the packed segments of a recording, which need not fit into memory. Any thread may use it.
///
/// A new segment starts in memory. Once those in memory pass a small limit, they are spilled: appended, oldest first,
/// to a temporary file. A segment leaves memory only after it was written, so a full disk loses nothing, and the next
/// `add` tries again.
class SegmentStore : public std::enable_shared_from_this<SegmentStore> {
public:
    /// The position of a segment in a file.
    struct Range {
        qint64 offset = 0;
        qint64 size = 0;
    };

    /// Makes an empty store.
    explicit SegmentStore(Spooling spooling = {}) : m_spooling(std::move(spooling)) {}
    /// Makes a read-only store of the segments in an open file.
    SegmentStore(std::unique_ptr<QIODevice> device, const std::vector<Range>& ranges);

    /// Returns a new, empty store that is spooled in the same way.
    std::shared_ptr<SegmentStore> emptyCopy() const { return std::make_shared<SegmentStore>(m_spooling); }

    /// Returns the index of the new segment. The store must be owned by a `shared_ptr`.
    int add(const QByteArray& packed);
    Result<QByteArray> read(int index) const;
    qint64 sizeOf(int index) const;
    qint64 bytesInMemory() const;

private:
    /// One segment, either in memory or in the device.
    struct Entry {
        Range range;
        QByteArray bytes = {}; ///< Null once the segment is in the device.
    };

    void spill();
    /// Writes the oldest segment that is in memory. Returns false if there is none, or if writing fails.
    bool spillNext();

    Spooling m_spooling;

    /// Guards the members up to the next mutex, and is never held while the disk is used.
    mutable std::mutex m_listMutex;
    std::vector<Entry> m_entries;
    std::size_t m_spilled = 0; ///< The entries before this index are in the device.
    qint64 m_bytesInMemory = 0;
    bool m_spilling = false;

    /// Guards the members below. A thread that needs both mutexes takes this one first.
    mutable std::mutex m_deviceMutex;
    std::unique_ptr<QIODevice> m_device;
    qint64 m_deviceEnd = 0;
};

} // namespace fuseyard
