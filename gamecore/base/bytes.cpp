#include "gamecore/base/bytes.h"

#include <algorithm>
#include <limits>

namespace fuseyard {

void ByteWriter::number(std::uint64_t value) {
    // Most messages fit into this, and would otherwise be moved several times as they grow.
    constexpr qsizetype usualSize = 96;
    if (m_bytes.isEmpty())
        m_bytes.reserve(usualSize);
    for (; value >= 0x80; value >>= 7)
        m_bytes.append(static_cast<char>(value | 0x80));
    m_bytes.append(static_cast<char>(value));
}

void ByteWriter::signedNumber(std::int64_t value) {
    number((static_cast<std::uint64_t>(value) << 1) ^ static_cast<std::uint64_t>(value >> 63));
}

void ByteWriter::block(QByteArrayView bytes) {
    number(static_cast<std::uint64_t>(bytes.size()));
    raw(bytes);
}

std::uint8_t ByteReader::byte() {
    if (atEnd()) {
        fail();
        return 0;
    }
    const auto value = static_cast<std::uint8_t>(m_rest.front());
    m_rest = m_rest.sliced(1);
    return value;
}

std::uint64_t ByteReader::number() {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64 && !atEnd(); shift += 7) {
        const std::uint8_t next = byte();
        value |= std::uint64_t{next & 0x7fU} << shift;
        if (next < 0x80)
            return value;
    }
    fail();
    return 0;
}

int ByteReader::upTo(int most) {
    const std::uint64_t value = number();
    if (most >= 0 && value <= static_cast<std::uint64_t>(most))
        return static_cast<int>(value);
    fail();
    return 0;
}

int ByteReader::count() {
    const int value = upTo(std::numeric_limits<int>::max());
    if (value <= m_rest.size())
        return value;
    fail();
    return 0;
}

std::int64_t ByteReader::signedNumber() {
    const std::uint64_t zigzag = number();
    return static_cast<std::int64_t>(zigzag >> 1) ^ -static_cast<std::int64_t>(zigzag & 1);
}

QByteArrayView ByteReader::block() {
    const int size = count();
    const QByteArrayView bytes = m_rest.first(size);
    m_rest = m_rest.sliced(size);
    return bytes;
}

QString ByteReader::text() {
    const QByteArrayView bytes = block();
    if (bytes.isValidUtf8())
        return QString::fromUtf8(bytes);
    fail();
    return {};
}

void ByteReader::fail() {
    m_failed = true;
    m_rest = {};
}

} // namespace fuseyard
