#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/protocol/record_codec.h"

/// The files of shared maps. Each is a line with its kind and its version, and then records. A record is a block with
/// the fields of a struct, as the protocol writes them, and a block with their checksum.
namespace fuseyard::collab {

/// One kind of such a file.
struct StoredFormat {
    const char* name;
    int version;

    QByteArray heading() const { return name + (' ' + QByteArray::number(version)) + '\n'; }
};

QByteArray withChecksum(const QByteArray& fields);

template <protocol::codec::Record T>
QByteArray storedRecord(const T& record) {
    return withChecksum(protocol::codec::bytesOf(record));
}

Diagnostic damagedFile(const QString& path);

/// Reads the records of one file in their order.
class RecordReader {
public:
    /// Fails for a file of another kind, or of a later version.
    static Result<RecordReader> open(const QString& path, const StoredFormat& format);

    /// Returns nothing, and stays where it is, at the end and at a record that is not whole.
    template <protocol::codec::Record T>
    std::optional<T> next() {
        const std::optional<QByteArrayView> fields = nextFields();
        return fields ? protocol::codec::parse<T>(*fields) : std::nullopt;
    }
    qint64 position() const { return m_position; }
    QByteArray rest() const { return m_bytes.mid(m_position); }

private:
    RecordReader(QByteArray bytes, qsizetype position) : m_bytes(std::move(bytes)), m_position(position) {}

    std::optional<QByteArrayView> nextFields();

    QByteArray m_bytes;
    qsizetype m_position;
};

/// Reads a file that has one record.
template <protocol::codec::Record T>
Result<T> readRecordFile(const QString& path, const StoredFormat& format) {
    return RecordReader::open(path, format).and_then([&](RecordReader reader) -> Result<T> {
        if (std::optional<T> record = reader.next<T>())
            return *std::move(record);
        return failure(damagedFile(path));
    });
}

} // namespace fuseyard::collab
