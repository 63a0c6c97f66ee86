#include "gamecore/formats/storage/files.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/storage/deferred_signals.h"
#include "gamecore/formats/storage/durable_io.h"
#include "gamecore/formats/storage/large_buffer.h"
#include "gamecore/formats/storage/transaction.h"

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace fuseyard {
namespace {

thread_local ReadLog* innermostLog = nullptr;

} // namespace

ReadLog::ReadLog() : m_outer(std::exchange(innermostLog, this)) {}

ReadLog::~ReadLog() {
    innermostLog = m_outer;
}

Result<QByteArray> readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure({phrase("cannot be read: %1", file.errorString()), {}, path});
    if (innermostLog && !path.startsWith(u':'))
        innermostLog->m_paths << QFileInfo(path).absoluteFilePath();
    // A pipe or a device has no size, so the limit is also checked while reading.
    QByteArray bytes;
    if (file.size() > 0 && file.size() <= limits::fileBytes) {
        // Room that is not touched costs nothing, and lets the text of a converted map take this one's place.
        constexpr qint64 largeFile = 4 << 20;
        bytes = makeLargeBuffer(file.size() < largeFile ? file.size() : 2 * file.size());
        bytes.resize(file.size());
        bytes.resize(std::max<qint64>(0, file.read(bytes.data(), bytes.size())));
    }
    while (file.size() <= limits::fileBytes && bytes.size() <= limits::fileBytes) {
        const QByteArray part = file.error() == QFile::NoError ? file.read(1 << 16) : QByteArray();
        if (file.error() != QFile::NoError)
            return failure({phrase("cannot be read: %1", file.errorString()), {}, path});
        if (part.isEmpty())
            return bytes;
        bytes += part;
    }
    return failure({phrase("is larger than the limit of %1 MiB", limits::fileBytes >> 20), {}, path});
}

Result<QByteArray> readPlainFile(const QString& path) {
    return QFileInfo(path).isFile() ? readFile(path) : failure({phrase("there is no such file"), {}, path});
}

Result<> writeFile(const QString& path, const QByteArray& bytes, Readers readers) {
    return streamFile(path, storage::writerOf(bytes), readers);
}

Result<> streamFile(const QString& path, const ContentWriter& write, Readers readers) {
    if (storage::isStream(path))
        return storage::writeToStream(path, write);
    if (Result<> replaceable = storage::checkReplaceable(path); !replaceable)
        return replaceable;
    if (!storage::canKeepOwner(path)) {
        // Another user's file must be overwritten where it is, which is only safe with an undo log.
        QBuffer content;
        content.open(QIODevice::WriteOnly);
        return write(content).and_then([&] { return changeFiles({{path, content.data()}}); });
    }
    const storage::DeferredSignals uninterrupted;
    const QString target = storage::followLinks(path);
    return storage::writeAndRename(target, write, path, readers).and_then([&] {
        return storage::syncFolder(QFileInfo(target).path());
    });
}

bool liesWithin(const QString& path, const QString& place) {
    const QString file = path.isEmpty() ? QString() : QFileInfo(path).canonicalFilePath();
    const QString root = place.isEmpty() ? QString() : QFileInfo(place).canonicalFilePath();
    if (file.isEmpty() || root.isEmpty())
        return false;
    return file == root || file.startsWith(root.endsWith(u'/') ? root : root + u'/');
}

QString resolvePath(const QString& folder, const QString& named) {
    return QDir::cleanPath(QDir(folder).absoluteFilePath(QString(named).replace(u'\\', u'/')));
}

} // namespace fuseyard
