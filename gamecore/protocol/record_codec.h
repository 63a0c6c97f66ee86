#pragma once

#include "gamecore/base/bytes.h"
#include "gamecore/protocol/messages.h"

/// Writes and reads the structs that list their members in `fields`, as docs/protocol.md describes.
namespace fuseyard::protocol::codec {

/// The most elements in a list. An empty record takes one byte on the wire but hundreds in memory, so the lists that
/// are nested in other lists must be short.
template <class T>
constexpr int longestListOf() {
    if constexpr (requires { T::longestList; })
        return T::longestList;
    else if constexpr (std::is_same_v<T, MatchSummary> || std::is_same_v<T, OfferedMap> || std::is_same_v<T, Setting>)
        return 4096;
    else
        return 64;
}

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
    if constexpr (std::is_same_v<T, qint64>) {
        out.signedNumber(value);
    } else if constexpr (Number<T>) {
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
    if constexpr (std::is_same_v<T, qint64>) {
        value = in.signedNumber();
    } else if constexpr (Number<T>) {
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
        for (int left = in.upTo(longestListOf<typename T::value_type>()); left > 0 && !in.failed(); --left)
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

/// Reads the alternative of `Variant` that has this header. Returns nothing if there is none.
template <class Variant, std::size_t Index = 0>
std::optional<Variant> readMessage(int header, ByteReader& in) {
    if constexpr (Index == std::variant_size_v<Variant>) {
        return std::nullopt;
    } else {
        using Candidate = std::variant_alternative_t<Index, Variant>;
        if (header != Candidate::header)
            return readMessage<Variant, Index + 1>(header, in);
        Candidate message;
        readFields(message, in);
        return message;
    }
}

template <Record T>
QByteArray bytesOf(const T& record) {
    ByteWriter out;
    writeFields(record, out);
    return out.bytes();
}

/// Returns nothing if the bytes are malformed.
template <Record T>
std::optional<T> parse(QByteArrayView bytes) {
    ByteReader in(bytes);
    T record;
    readFields(record, in);
    if (in.failed())
        return std::nullopt;
    return record;
}

} // namespace fuseyard::protocol::codec
