#pragma once

#include "gamecore/base/diagnostic.h"

namespace fuseyard {

/// Keeps other servers off a data folder for as long as it lives. The operating system holds the lock, and releases it
/// when the process ends in any way. It hinders no program that only reads or writes the folder's files.
///
/// QLockFile would not do. It cannot be taken on a full disk, and it recognises a dead owner by process id and host
/// name, which a container does not keep.
class DataFolderLock {
public:
    /// The file that stands in for the folder on Windows, which cannot lock one.
    static constexpr auto fileName = "server.lock";

    DataFolderLock() = default;
    ~DataFolderLock();
    Q_DISABLE_COPY_MOVE(DataFolderLock)

    /// Takes the lock of a folder that exists, without waiting. It does nothing if it holds the lock already.
    Result<> acquire(const QString& folder);
    bool isHeld() const { return m_handle != noHandle; }

private:
    static constexpr qintptr noHandle = -1;

    qintptr m_handle = noHandle;
};

} // namespace fuseyard
