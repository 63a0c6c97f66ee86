#include "hostpanel/server/state/data_folder_lock.h"

#include "gamecore/base/text.h"

#include <QDir>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#endif

namespace fuseyard {
namespace {

Diagnostic folderInUseError(const QString& folder) {
    return {phrase("another server is using this data folder"),
            phrase("Stop that server or close its window, or give \"fuseyard serve\" another folder with --data"),
            folder};
}

Diagnostic cannotLockError(const QString& folder, int systemError) {
    return {phrase("the data folder cannot be locked: %1", qt_error_string(systemError)), {}, folder};
}

#ifdef Q_OS_WIN

/// The file is deleted when its handle is closed.
Result<qintptr> lockFolder(const QString& folder) {
    const std::wstring path = QDir::toNativeSeparators(folder + u'/' + DataFolderLock::fileName).toStdWString();
    const HANDLE handle =
        CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    if (handle != INVALID_HANDLE_VALUE)
        return reinterpret_cast<qintptr>(handle);
    const auto error = static_cast<int>(GetLastError());
    return failure(error == ERROR_SHARING_VIOLATION ? folderInUseError(folder) : cannotLockError(folder, error));
}

void unlockFolder(qintptr handle) {
    CloseHandle(reinterpret_cast<HANDLE>(handle));
}

#else

Result<qintptr> lockFolder(const QString& folder) {
    const int descriptor = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return failure(cannotLockError(folder, errno));
    if (::flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        return descriptor;
    const int error = errno;
    ::close(descriptor);
    return failure(error == EWOULDBLOCK ? folderInUseError(folder) : cannotLockError(folder, error));
}

void unlockFolder(qintptr handle) {
    ::close(static_cast<int>(handle));
}

#endif

} // namespace

DataFolderLock::~DataFolderLock() {
    if (isHeld())
        unlockFolder(m_handle);
}

Result<> DataFolderLock::acquire(const QString& folder) {
    if (isHeld())
        return {};
    return lockFolder(QDir(folder).absolutePath()).map([this](qintptr handle) { m_handle = handle; });
}

} // namespace fuseyard
