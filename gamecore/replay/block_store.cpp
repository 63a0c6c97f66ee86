#include "gamecore/replay/block_store.h"

#include "gamecore/base/indexing.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryFile>

namespace fuseyard {
namespace {

/// Below this, a file is not worth its descriptor.
constexpr qint64 mostInMemory = 256 << 10;

/// Null on failure. Where the system allows it, the file has no name, and so goes even when the process is killed.
std::unique_ptr<QIODevice> openSpillFile(const QString& chosenFolder) {
    const QString folder =
        chosenFolder.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::CacheLocation) : chosenFolder;
    QDir().mkpath(folder);
    auto file = std::make_unique<QTemporaryFile>(QDir(folder).filePath(".recording-XXXXXX"));
    // With no buffer, which could not be emptied after a failed write, and would then keep reads from working.
    if (!static_cast<QIODevice&>(*file).open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return nullptr;
    return file;
}

} // namespace

BlockStore::BlockStore(std::unique_ptr<QIODevice> device, const std::vector<Range>& ranges)
    : m_spilled(ranges.size()), m_device(std::move(device)) {
    for (const Range& range : ranges)
        m_blocks.push_back({range});
}

int BlockStore::add(const QByteArray& block) {
    Q_ASSERT(!block.isEmpty());
    std::unique_lock lock(m_listMutex);
    const int index = countOf(m_blocks);
    m_blocks.push_back({{0, block.size()}, block});
    m_bytesInMemory += block.size();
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

void BlockStore::spill() {
    while (spillNext()) {
    }
    const std::scoped_lock lock(m_listMutex);
    m_spilling = false;
}

bool BlockStore::spillNext() {
    QByteArray bytes;
    {
        const std::scoped_lock lock(m_listMutex);
        if (m_spilled == m_blocks.size())
            return false;
        bytes = m_blocks[m_spilled].bytes;
    }
    const std::scoped_lock deviceLock(m_deviceMutex);
    if (!m_device)
        m_device = openSpillFile(m_spooling.folder);
    if (!m_device || !m_device->seek(m_deviceEnd) || m_device->write(bytes) != bytes.size())
        return false;
    const std::scoped_lock lock(m_listMutex);
    m_blocks[m_spilled] = {{m_deviceEnd, bytes.size()}};
    ++m_spilled;
    m_bytesInMemory -= bytes.size();
    m_deviceEnd += bytes.size();
    return true;
}

Result<QByteArray> BlockStore::read(int index) const {
    Block block;
    {
        const std::scoped_lock lock(m_listMutex);
        Q_ASSERT(hasIndex(m_blocks, index));
        block = at(m_blocks, index);
    }
    if (!block.bytes.isNull())
        return block.bytes;
    const std::scoped_lock lock(m_deviceMutex);
    QByteArray bytes = m_device->seek(block.range.offset) ? m_device->read(block.range.size) : QByteArray();
    if (bytes.size() != block.range.size)
        return failure(phrase("a part of the recording cannot be read: %1", m_device->errorString()));
    return bytes;
}

qint64 BlockStore::sizeOf(int index) const {
    const std::scoped_lock lock(m_listMutex);
    return at(m_blocks, index).range.size;
}

qint64 BlockStore::bytesInMemory() const {
    const std::scoped_lock lock(m_listMutex);
    return m_bytesInMemory;
}

} // namespace fuseyard
