#include "gamecore/collaboration/stored_records.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace fuseyard::collab {
namespace {

QByteArray checksumOf(QByteArrayView bytes) {
    constexpr qsizetype length = 8;
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).left(length);
}

} // namespace

QByteArray withChecksum(const QByteArray& fields) {
    ByteWriter out;
    out.block(fields);
    out.block(checksumOf(fields));
    return out.bytes();
}

Diagnostic damagedFile(const QString& path) {
    return {phrase("is damaged"), {}, path};
}

Result<RecordReader> RecordReader::open(const QString& path, const StoredFormat& format) {
    // These files hold several versions of a map, so the limit of `readFile` is too low for them.
    constexpr qint64 largest = qint64{1} << 30;
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > largest)
        return failure({phrase("is missing, or is not a file that Fuseyard wrote"), {}, path});
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return failure({phrase("cannot be read: %1", file.errorString()), {}, path});
    const QByteArray prefix = format.name + QByteArray(" ");
    const qsizetype end = bytes.indexOf('\n');
    if (!bytes.startsWith(prefix) || end < 0)
        return failure(damagedFile(path));
    const int version = bytes.first(end).sliced(prefix.size()).toInt();
    if (version > format.version)
        return failure({phrase("has format %1, and this program reads up to format %2", version, format.version),
                        phrase("Open it with a newer Fuseyard"), path});
    return RecordReader(std::move(bytes), end + 1);
}

std::optional<QByteArrayView> RecordReader::nextFields() {
    ByteReader in(QByteArrayView(m_bytes).sliced(m_position));
    const QByteArrayView fields = in.block();
    const QByteArrayView checksum = in.block();
    if (in.failed() || checksum.toByteArray() != checksumOf(fields))
        return std::nullopt;
    m_position = m_bytes.size() - in.remaining();
    return fields;
}

} // namespace fuseyard::collab
