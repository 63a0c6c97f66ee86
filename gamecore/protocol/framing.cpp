#include "gamecore/protocol/framing.h"

#include "gamecore/protocol/record_codec.h"

#include <QCryptographicHash>

namespace fuseyard::protocol {
namespace {

constexpr int headerSize = 2;

/// Four bytes of LEB128 hold a length of up to 256 MiB, which is more than any limit on a frame.
constexpr qsizetype longestLengthPrefix = 4;

/// Returns how many bytes the length at the start of a frame takes, or nothing if it has not all arrived. For a length
/// that goes on for too long, the result is greater than `longestLengthPrefix`.
std::optional<qsizetype> lengthPrefixSize(QByteArrayView bytes) {
    for (qsizetype index = 0; index < longestLengthPrefix; ++index) {
        if (index == bytes.size())
            return std::nullopt;
        const bool continues = (bytes[index] & 0x80) != 0;
        if (!continues)
            return index + 1;
    }
    return longestLengthPrefix + 1;
}

} // namespace

QByteArray encode(const Message& message) {
    return std::visit(
        []<class T>(const T& specific) {
            ByteWriter fields;
            codec::writeFields(specific, fields);
            return frameOf({T::header, fields.bytes()});
        },
        message);
}

FrameContent contentOf(QByteArrayView frame) {
    const QByteArrayView body = ByteReader(frame).block();
    Q_ASSERT(body.size() >= headerSize);
    return {static_cast<std::uint8_t>(body[0]) << 8 | static_cast<std::uint8_t>(body[1]), body.sliced(headerSize)};
}

QByteArray frameOf(const FrameContent& content) {
    ByteWriter frame;
    frame.number(static_cast<std::uint64_t>(headerSize + content.fields.size()));
    frame.raw(std::array{static_cast<char>(content.header >> 8), static_cast<char>(content.header & 255)});
    frame.raw(content.fields);
    return frame.bytes();
}

Result<std::optional<Message>> decode(const FrameContent& content) {
    ByteReader in(content.fields);
    std::optional<Message> message = codec::readMessage<Message>(content.header, in);
    if (in.failed())
        return failure(phrase("message %1.%2 is malformed", content.header >> 8, content.header & 255));
    return message;
}

MapHash hashOf(const QByteArray& mapFile) {
    return QCryptographicHash::hash(mapFile, QCryptographicHash::Sha256);
}

void Decoder::feed(QByteArrayView bytes) {
    m_buffer.remove(0, m_consumed);
    m_consumed = 0;
    m_buffer.append(bytes);
}

Result<std::optional<Message>> Decoder::next() {
    for (;;) {
        const QByteArrayView rest = QByteArrayView(m_buffer).sliced(m_consumed);
        const std::optional<qsizetype> prefixSize = lengthPrefixSize(rest);
        if (!prefixSize)
            return std::nullopt;
        const qsizetype prefix = *prefixSize;
        // The reader gives 0 for a length over the limit, so such a frame is refused before it has arrived.
        const int size = prefix > longestLengthPrefix ? 0 : ByteReader(rest).upTo(m_largestFrame);
        if (size < headerSize)
            return failure(phrase("a frame is empty or larger than the limit of %1 bytes", m_largestFrame));
        if (rest.size() < prefix + size)
            return std::nullopt;

        m_consumed += prefix + size;
        Result<std::optional<Message>> message = decode(contentOf(rest));
        if (!message || *message)
            return message;
    }
}

} // namespace fuseyard::protocol
