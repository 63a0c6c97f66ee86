#include "gamecore/protocol/framing.h"

#include "gamecore/base/bytes.h"

#include <QCryptographicHash>

namespace fuseyard::protocol {
namespace {

constexpr int headerSize = 2;

/// The most elements in a list. An empty record takes one byte on the wire but hundreds in memory, so the lists that
/// are nested in other lists must be short.
template <class T>
constexpr int longestListOf =
    std::is_same_v<T, MatchSummary> || std::is_same_v<T, OfferedMap> || std::is_same_v<T, Setting> ? 4096 : 64;

/// A message, or a struct inside one.
template <class T>
concept Record = requires(T& record) { T::fields(record); };

template <class T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

/// Actions and phases that only a later release knows are read as known ones, so that they end no connection.
template <Number T>
T readNumber(ByteReader& in) {
    const int number = in.upTo(std::is_same_v<T, bool> ? 1 : std::numeric_limits<int>::max());
    if constexpr (std::is_same_v<T, Actions>)
        return static_cast<Actions>(number & static_cast<int>(Actions::All));
    else if constexpr (std::is_same_v<T, Phase>)
        return number <= static_cast<int>(Phase::Finished) ? static_cast<Phase>(number) : Phase::Playing;
    else {
        static_assert(std::is_same_v<T, int> || std::is_same_v<T, bool>);
        return static_cast<T>(number);
    }
}

template <Record T>
void writeFields(const T& record, ByteWriter& out);
template <Record T>
void readFields(T& record, ByteReader& in);

template <class T>
void write(const T& value, ByteWriter& out) {
    if constexpr (Number<T>) {
        out.number(static_cast<std::uint64_t>(value));
    } else if constexpr (std::is_same_v<T, QString>) {
        out.text(value);
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        out.block(value);
    } else if constexpr (Record<T>) {
        // A nested record has a block of its own, so that it can gain fields too.
        ByteWriter inner;
        writeFields(value, inner);
        out.block(inner.bytes());
    } else {
        out.number(value.size());
        for (const auto& element : value)
            write(element, out);
    }
}

template <class T>
void read(T& value, ByteReader& in) {
    if constexpr (Number<T>) {
        value = readNumber<T>(in);
    } else if constexpr (std::is_same_v<T, QString>) {
        value = in.text();
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        value = in.block().toByteArray();
    } else if constexpr (Record<T>) {
        ByteReader inner(in.block());
        readFields(value, inner);
        if (inner.failed())
            in.fail();
    } else {
        for (int left = in.upTo(longestListOf<typename T::value_type>); left > 0 && !in.failed(); --left)
            read(value.emplace_back(), in);
    }
}

template <Record T>
void writeFields(const T& record, ByteWriter& out) {
    std::apply([&](const auto&... field) { (write(field, out), ...); }, T::fields(record));
}

template <Record T>
void readFields(T& record, ByteReader& in) {
    const auto readIfPresent = [&](auto& field) {
        if (!in.atEnd())
            read(field, in);
    };
    std::apply([&](auto&... field) { (readIfPresent(field), ...); }, T::fields(record));
}

/// Reads the alternative of `Message` that has this header. Returns nothing if there is none.
template <std::size_t Index = 0>
std::optional<Message> readMessage(int header, ByteReader& in) {
    if constexpr (Index == std::variant_size_v<Message>) {
        return std::nullopt;
    } else {
        using Candidate = std::variant_alternative_t<Index, Message>;
        if (header != Candidate::header)
            return readMessage<Index + 1>(header, in);
        Candidate message;
        readFields(message, in);
        return message;
    }
}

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
            writeFields(specific, fields);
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
    std::optional<Message> message = readMessage(content.header, in);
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
