#include "gamecore/games/platformer/classic_protocol/codec.h"

#include <QtEndian>

#include <algorithm>

namespace fuseyard::classic::wire {
namespace {

template <class T>
concept IsNumber = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T>
concept IsRecordArray = requires { T::maxCount; };
template <class T>
concept HasFields = requires(T value) { T::fields(value); };

template <class Body, class Visit>
void forEachField(Body& body, Visit visit) {
    std::apply([&](auto&... field) { (visit(field), ...); }, std::remove_const_t<Body>::fields(body));
}

/// Returns the number of bytes that a `T` takes on the wire.
template <class T>
qsizetype sizeOf() {
    if constexpr (IsNumber<T>) {
        return sizeof(T);
    } else if constexpr (IsRecordArray<T>) {
        return 1 + qsizetype{T::capacity} * sizeOf<typename T::value_type>();
    } else if constexpr (HasFields<T>) {
        qsizetype size = 0;
        const T model;
        forEachField(model, [&]<class Field>(const Field&) { size += sizeOf<Field>(); });
        return size;
    } else {
        return qsizetype{std::tuple_size_v<T>} * sizeOf<typename T::value_type>();
    }
}

/// Walks through a value and its bytes together. If `Bytes` is const it reads them, and otherwise it writes them, so
/// that the layout is described only once.
template <class Bytes>
class Cursor {
public:
    explicit Cursor(Bytes* start) : m_position(start) {}

    template <class Value>
    void transfer(Value& value, bool littleEndian = false) {
        using T = std::remove_const_t<Value>;
        if constexpr (IsNumber<T>) {
            transferNumber(value, littleEndian);
        } else if constexpr (HasFields<T>) {
            forEachField(value, [this](auto& field) { transferCount(field); });
            forEachField(value, [this](auto& field) { transfer(field, std::is_same_v<T, ItemRecord>); });
        } else if constexpr (IsRecordArray<T>) {
            const std::size_t used = std::min(value.size(), T::maxCount);
            for (std::size_t index = 0; index < used; ++index)
                transfer(value[index]);
            m_position += static_cast<qsizetype>(T::capacity - used) * sizeOf<typename T::value_type>();
        } else {
            for (auto& element : value)
                transfer(element);
        }
    }

private:
    static constexpr bool reads = std::is_const_v<Bytes>;

    template <class Value>
    void transferNumber(Value& value, bool littleEndian) {
        using Plain = std::make_unsigned_t<std::remove_const_t<Value>>;
        if constexpr (reads)
            value = static_cast<Value>(littleEndian ? qFromLittleEndian<Plain>(m_position)
                                                    : qFromBigEndian<Plain>(m_position));
        else if (littleEndian)
            qToLittleEndian(static_cast<Plain>(value), m_position);
        else
            qToBigEndian(static_cast<Plain>(value), m_position);
        m_position += sizeof(Plain);
    }

    template <class Field>
    void transferCount(Field& field) {
        if constexpr (IsRecordArray<std::remove_const_t<Field>>) {
            auto count = static_cast<Byte>(std::min(field.size(), Field::maxCount));
            transfer(count);
            if constexpr (reads)
                field.resize(std::min<std::size_t>(count, Field::maxCount));
        }
    }

    Bytes* m_position;
};

/// Returns a message with that header and a blank body, or nothing if the header is unknown.
template <class... Kinds>
std::optional<std::variant<Kinds...>> blankMessage(Word header, std::type_identity<std::variant<Kinds...>>) {
    std::optional<std::variant<Kinds...>> found;
    const auto tryKind = [&]<class Kind>(std::type_identity<Kind>) {
        if (Kind::header == header)
            found.emplace(Kind());
    };
    (tryKind(std::type_identity<Kinds>()), ...);
    return found;
}

constexpr qsizetype headerSize = sizeof(Word);

} // namespace

template <class Message>
QByteArray encode(const Message& message) {
    return std::visit(
        []<class Body>(const Body& body) {
            QByteArray bytes(headerSize + sizeOf<Body>(), '\0');
            Cursor cursor(bytes.data());
            cursor.transfer(Body::header);
            cursor.transfer(body);
            return bytes;
        },
        message);
}

template <class Message>
void Decoder<Message>::feed(QByteArrayView bytes) {
    m_buffer.remove(0, m_used);
    m_used = 0;
    m_buffer.append(bytes);
}

template <class Message>
std::optional<Message> Decoder<Message>::next() {
    while (m_buffer.size() - m_used >= headerSize) {
        const char* start = m_buffer.constData() + m_used;
        std::optional<Message> message = blankMessage(qFromBigEndian<Word>(start), std::type_identity<Message>());
        if (!message) {
            m_used += headerSize;
            continue;
        }
        const qsizetype size =
            headerSize + std::visit([]<class Body>(const Body&) { return sizeOf<Body>(); }, *message);
        if (m_buffer.size() - m_used < size)
            break;
        std::visit([start](auto& body) { Cursor(start + headerSize).transfer(body); }, *message);
        m_used += size;
        return message;
    }
    return std::nullopt;
}

template QByteArray encode(const FromClient&);
template QByteArray encode(const FromServer&);
template class Decoder<FromClient>;
template class Decoder<FromServer>;

} // namespace fuseyard::classic::wire
