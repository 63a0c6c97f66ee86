#include "gamecore/replay/segment_store.h"

#include "gamecore/base/indexing.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryFile>

namespace fuseyard {
namespace {

/// A store of fewer bytes than this is not worth a file descriptor.
constexpr qint64 mostInMemory = 256 << 10;

/// Returns null on failure. Where the system allows it, the file has no name, so it disappears even if the process is
/// killed.
std::unique_ptr<QIODevice> openSpillFile(const QString& chosenFolder) {
    const QString folder =
        chosenFolder.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::CacheLocation) : chosenFolder;
    QDir().mkpath(folder);
    auto file = std::make_unique<QTemporaryFile>(QDir(folder).filePath(".recording-XXXXXX"));
    // A buffer could not be flushed after a failed write, and would then make every read fail.
    if (!static_cast<QIODevice&>(*file).open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return nullptr;
    return file;
}

} // namespace

SegmentStore::SegmentStore(std::unique_ptr<QIODevice> device, const std::vector<Range>& ranges)
    : m_spilled(ranges.size()), m_device(std::move(device)) {
    for (const Range& range : ranges)
        m_entries.push_back({range});
}

int SegmentStore::add(const QByteArray& packed) {
    Q_ASSERT(!packed.isEmpty());
    Q_ASSERT(!weak_from_this().expired());
    std::unique_lock lock(m_listMutex);
    const int index = countOf(m_entries);
    m_entries.push_back({{0, packed.size()}, packed});
    m_bytesInMemory += packed.size();
    if (m_bytesInMemory <= mostInMemory || m_spilling)
        return index;
    m_spilling = true;
    lock.unlock();
    if (m_spooling.inBackground)
        m_spooling.inBackground([self = shared_from_this()] { self->spill(); });
    else
        spill();
    return index;
}

void SegmentStore::spill() {
    while (spillNext()) {
    }
    const std::scoped_lock lock(m_listMutex);
    m_spilling = false;
}

bool SegmentStore::spillNext() {
    QByteArray bytes;
    {
        const std::scoped_lock lock(m_listMutex);
        if (m_spilled == m_entries.size())
            return false;
        bytes = m_entries[m_spilled].bytes;
    }
    const std::scoped_lock deviceLock(m_deviceMutex);
    if (!m_device)
        m_device = openSpillFile(m_spooling.folder);
    if (!m_device || !m_device->seek(m_deviceEnd) || m_device->write(bytes) != bytes.size())
        return false;
    const std::scoped_lock lock(m_listMutex);
    m_entries[m_spilled] = {{m_deviceEnd, bytes.size()}};
    ++m_spilled;
    m_bytesInMemory -= bytes.size();
    m_deviceEnd += bytes.size();
    return true;
}

Result<QByteArray> SegmentStore::read(int index) const {
    Entry entry;
    {
        const std::scoped_lock lock(m_listMutex);
        entry = at(m_entries, index);
    }
    if (!entry.bytes.isNull())
        return entry.bytes;
    const std::scoped_lock lock(m_deviceMutex);
    QByteArray bytes;
    if (m_device->seek(entry.range.offset))
        bytes = m_device->read(entry.range.size);
    if (bytes.size() != entry.range.size)
        return failure(phrase("a part of the recording cannot be read: %1", m_device->errorString()));
    return bytes;
}

qint64 SegmentStore::sizeOf(int index) const {
    const std::scoped_lock lock(m_listMutex);
    return at(m_entries, index).range.size;
}

qint64 SegmentStore::bytesInMemory() const {
    const std::scoped_lock lock(m_listMutex);
    return m_bytesInMemory;
}

} // namespace fuseyard
