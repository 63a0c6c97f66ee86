#include "gamecore/formats/storage/durable_io.h"

#include <QDir>
#include <QSaveFile>

#include <cerrno>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#else
#include <io.h>
#endif

namespace fuseyard::storage {
namespace {

/// QSaveFile::commit ignores a failure of either step, and would put an empty file in the place of the old one.
Result<> flushToDisk(QFileDevice& file, const QString& path) {
    if (file.error() != QFileDevice::NoError || !file.flush())
        return cannotWrite(path, file.errorString());
#if defined(Q_OS_DARWIN)
    // There, fsync leaves the data in the drive's cache. Some file systems can do no more than that.
    const bool synced = ::fcntl(file.handle(), F_FULLFSYNC) == 0 || ::fsync(file.handle()) == 0;
#elif defined(Q_OS_UNIX)
    const bool synced = ::fsync(file.handle()) == 0;
#else
    const bool synced = ::_commit(file.handle()) == 0;
#endif
    if (!synced)
        return cannotWrite(path, qt_error_string(errno));
    return {};
}

#ifdef Q_OS_UNIX
std::optional<struct stat> statusOf(const QString& path) {
    struct stat status{};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return status;
}

bool isOwnGroup(gid_t group) {
    std::vector<gid_t> groups(static_cast<std::size_t>(std::max(0, ::getgroups(0, nullptr))));
    const bool listed = ::getgroups(static_cast<int>(groups.size()), groups.data()) >= 0;
    return group == ::getegid() || (listed && std::ranges::count(groups, group) > 0);
}
#endif

/// Copies the owner and the permissions. Some file systems have neither, so a failure here does not fail the save.
void copyAccess(const QString& model, QFileDevice& file) {
#ifdef Q_OS_UNIX
    if (const auto status = statusOf(model)) {
        [[maybe_unused]] const int owned = ::fchown(file.handle(), status->st_uid, status->st_gid);
        ::fchmod(file.handle(), status->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
#else
    file.setPermissions(QFileInfo(model).permissions());
#endif
}

} // namespace

tl::unexpected<Diagnostic> cannotWrite(const QString& path, const QString& cause) {
    return failure({phrase("cannot be written: %1", cause), {}, path});
}

Result<> writeAll(QIODevice& device, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 written = device.write(bytes.data(), bytes.size());
        if (written <= 0)
            return cannotWrite({}, device.errorString());
        bytes = bytes.sliced(written);
    }
    return {};
}

ContentWriter writerOf(const QByteArray& bytes) {
    return [bytes](QIODevice& device) { return writeAll(device, bytes); };
}

QString followLinks(const QString& path) {
    constexpr int mostLinks = 40;
    QFileInfo file(path);
    for (int links = 0; links < mostLinks; ++links) {
        // The folder first, as a relative link starts from where it really is.
        if (const QString folder = QFileInfo(file.path()).canonicalFilePath(); !folder.isEmpty())
            file = QFileInfo(QDir(folder), file.fileName());
        if (!file.isSymbolicLink())
            break;
        file = QFileInfo(file.symLinkTarget());
    }
    return file.absoluteFilePath();
}

bool isStream([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    const auto status = statusOf(path);
    return status && (S_ISFIFO(status->st_mode) || S_ISCHR(status->st_mode));
#else
    return false;
#endif
}

Result<> checkReplaceable(const QString& path) {
    const QFileInfo file(path);
    if (!file.exists())
        return {};
    if (!file.isFile())
        return cannotWrite(path, file.isDir() ? phrase("it is a folder") : phrase("it is not a plain file"));
    if (!file.isWritable())
        return cannotWrite(path, phrase("it is read-only"));
    return {};
}

bool canKeepOwner([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    const auto status = statusOf(path);
    return !status || ::geteuid() == 0 || (status->st_uid == ::geteuid() && isOwnGroup(status->st_gid));
#else
    return true;
#endif
}

Result<> writeAndRename(const QString& path, const ContentWriter& write, const QString& model, Readers readers) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(model, file.errorString());
    if (QFileInfo::exists(model))
        copyAccess(model, file);
    else if (readers == Readers::Owner && !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner))
        return cannotWrite(model, file.errorString());
    if (Result<> produced = write(file); !produced)
        return failure(produced.error().inFile(model));
    if (Result<> flushed = flushToDisk(file, model); !flushed)
        return flushed;
    if (!file.commit())
        return cannotWrite(model, file.errorString());
    return {};
}

Result<> overwrite(const QString& path, const QByteArray& bytes) {
    // It is cut only at the end, so that the old content can be written back on a full disk.
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) || !writeAll(file, bytes) ||
        !file.resize(bytes.size()))
        return cannotWrite(path, file.errorString());
    return flushToDisk(file, path);
}

Result<> appendAt(const QString& path, qint64 length, const QByteArray& bytes) {
    QFile file(path);
    const bool isReady = file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered) &&
                         (file.size() == length || file.resize(length)) && file.seek(length);
    if (!isReady || !writeAll(file, bytes))
        return cannotWrite(path, file.errorString());
    return flushToDisk(file, path);
}

Result<> writeToStream(const QString& path, const ContentWriter& write) {
    QFile stream(path);
#ifdef Q_OS_UNIX
    // Without O_NONBLOCK, a pipe that nobody reads would be waited on for ever.
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return cannotWrite(path, errno == ENXIO ? phrase("no program is reading it") : qt_error_string(errno));
    ::fcntl(descriptor, F_SETFL, 0);
    const bool opened = stream.open(descriptor, QIODevice::WriteOnly, QFile::AutoCloseHandle);
#else
    const bool opened = stream.open(QIODevice::WriteOnly);
#endif
    if (!opened)
        return cannotWrite(path, stream.errorString());
    if (Result<> produced = write(stream); !produced)
        return failure(produced.error().inFile(path));
    if (stream.error() != QFile::NoError || !stream.flush())
        return cannotWrite(path, stream.errorString());
    return {};
}

Result<> syncFolder([[maybe_unused]] const QString& folder) {
#ifdef Q_OS_UNIX
    // A folder that may be written but not read cannot be synced, nor can one on some file systems.
    const int descriptor = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return {};
    const int error = ::fsync(descriptor) == 0 ? 0 : errno;
    ::close(descriptor);
    if (error != 0 && error != EINVAL && error != ENOTSUP)
        return cannotWrite(folder, qt_error_string(error));
#endif
    return {};
}

} // namespace fuseyard::storage
