#pragma once

#include "gamecore/base/diagnostic.h"

#include <QIODevice>

#include <functional>
#include <memory>
#include <mutex>

namespace fuseyard {

/// How the blocks of a store get to the disk.
struct Spooling {
    QString folder = {}; ///< Of the temporary file. Empty for the user's cache.
    /// Runs the writing on another thread, for a caller that must never wait. Without it, `add` writes.
    std::function<void(std::function<void()>)> inBackground = {};
};

/// A growing list of blocks of bytes that need not fit into memory. Any thread may use it.
class BlockStore : public std::enable_shared_from_this<BlockStore> {
public:
    /// Where a block lies in a device.
    struct Range {
        qint64 offset = 0;
        qint64 size = 0;
    };

    /// An empty store. Once it has grown a little, its blocks move to a temporary file. While that disk is full they
    /// stay in memory.
    explicit BlockStore(Spooling spooling = {}) : m_spooling(std::move(spooling)) {}
    /// The blocks of an open file, to which none may be added.
    BlockStore(std::unique_ptr<QIODevice> device, const std::vector<Range>& ranges);

    /// An empty store that is spooled in the same way.
    std::shared_ptr<BlockStore> sibling() const { return std::make_shared<BlockStore>(m_spooling); }

    /// Returns its index. The store must be owned by a `shared_ptr`.
    int add(const QByteArray& block);
    Result<QByteArray> read(int index) const;
    qint64 sizeOf(int index) const;
    qint64 bytesInMemory() const;

private:
    struct Block {
        Range range;
        QByteArray bytes = {}; ///< Null once it is in the device.
    };

    void spill();
    bool spillNext();

    Spooling m_spooling;

    /// Guards the members up to the next mutex, and is never held while the disk is used.
    mutable std::mutex m_listMutex;
    std::vector<Block> m_blocks;
    std::size_t m_spilled = 0;
    qint64 m_bytesInMemory = 0;
    bool m_spilling = false;

    mutable std::mutex m_deviceMutex;
    std::unique_ptr<QIODevice> m_device;
    qint64 m_deviceEnd = 0;
};

} // namespace fuseyard
