#include "gamecore/protocol/framing.h"

#include "gamecore/base/bytes.h"

#include <QCryptographicHash>

namespace fuseyard::protocol {
namespace {

constexpr int headerSize = 2;
/// An empty record is one byte on the wire and hundreds in memory, so the lists that lie inside others are short.
template <class T>
constexpr int longestListOf =
    std::is_same_v<T, MatchSummary> || std::is_same_v<T, OfferedMap> || std::is_same_v<T, Setting> ? 4096 : 64;

template <class T>
concept Record = requires(T& record) { T::fields(record); };

template <class T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

/// A later release may have more actions and phases.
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
        // In a block of its own, so that it can gain fields too.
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
    std::apply([&](auto&... field) { ((in.atEnd() ? void() : read(field, in)), ...); }, T::fields(record));
}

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

} // namespace

QByteArray encode(const Message& message) {
    ByteWriter body;
    std::visit(
        [&]<class T>(const T& specific) {
            body.raw(std::array{static_cast<char>(T::header >> 8), static_cast<char>(T::header & 255)});
            writeFields(specific, body);
        },
        message);
    ByteWriter frame;
    frame.block(body.bytes());
    return frame.bytes();
}

MapHash hashOf(const QByteArray& mapFile) {
    return QCryptographicHash::hash(mapFile, QCryptographicHash::Sha256);
}

void Decoder::feed(QByteArrayView bytes) {
    m_buffer.remove(0, std::exchange(m_used, 0));
    m_buffer.append(bytes);
}

Result<std::optional<Message>> Decoder::next() {
    constexpr qsizetype longestPrefix = 4;
    for (;;) {
        const QByteArrayView rest = QByteArrayView(m_buffer).sliced(m_used);
        qsizetype prefix = 0;
        while (prefix < std::min(rest.size(), longestPrefix) && (rest[prefix] & 0x80) != 0)
            ++prefix;
        if (prefix++ == rest.size() && rest.size() < longestPrefix)
            return std::nullopt;
        const int size = prefix > longestPrefix ? 0 : ByteReader(rest).upTo(m_largestFrame);
        if (size < headerSize)
            return failure(phrase("a frame is empty or larger than the limit of %1 bytes", m_largestFrame));
        if (rest.size() < prefix + size)
            return std::nullopt;

        const QByteArrayView frame = rest.sliced(prefix, size);
        m_used += prefix + size;
        const int header = static_cast<std::uint8_t>(frame[0]) << 8 | static_cast<std::uint8_t>(frame[1]);
        ByteReader in(frame.sliced(headerSize));
        auto message = readMessage(header, in);
        if (in.failed())
            return failure(phrase("message %1.%2 is malformed", header >> 8, header & 255));
        if (message)
            return message;
    }
}

} // namespace fuseyard::protocol
