#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>

namespace fuseyard {

/// Writes the values that the wire, saved games and recordings are made of.
class ByteWriter {
public:
    /// LEB128: seven bits a byte, lowest first.
    void number(std::uint64_t value);
    /// Zigzag coded, so small negative values stay short.
    void signedNumber(std::int64_t value);
    /// A length, then the bytes.
    void block(QByteArrayView bytes);
    /// A block of UTF-8.
    void text(const QString& value) { block(value.toUtf8()); }
    void byte(std::uint8_t value) { m_bytes.append(static_cast<char>(value)); }
    void raw(QByteArrayView bytes) { m_bytes.append(bytes); }

    const QByteArray& bytes() const { return m_bytes; }

private:
    QByteArray m_bytes;
};

/// Reads what ByteWriter wrote. After a fault it stays failed and yields zeros, so callers check once, at the end.
class ByteReader {
public:
    /// `bytes` must outlive the reader and the blocks it returns.
    explicit ByteReader(QByteArrayView bytes) : m_rest(bytes) {}

    std::uint8_t byte();
    std::uint64_t number();
    /// A number from 0 to `most`; a larger one is a fault.
    int upTo(int most);
    /// The length of a list whose elements take a byte or more each, so it cannot exceed what is left.
    int count();
    std::int64_t signedNumber();
    QByteArrayView block();
    QString text();

    void fail();
    bool failed() const { return m_failed; }
    qsizetype remaining() const { return m_rest.size(); }
    bool atEnd() const { return m_rest.isEmpty(); }

private:
    QByteArrayView m_rest;
    bool m_failed = false;
};

} // namespace fuseyard
