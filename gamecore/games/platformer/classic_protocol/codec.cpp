#include "gamecore/games/platformer/classic_protocol/codec.h"

#include <QtEndian>

#include <algorithm>

namespace fuseyard::classic::wire {
namespace {

template <class T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T>
concept Counted = requires { T::room; };
template <class T>
concept Composed = requires(T value) { T::fields(value); };

template <class Body, class Visit>
void forEachField(Body& body, Visit visit) {
    std::apply([&](auto&... field) { (visit(field), ...); }, std::remove_const_t<Body>::fields(body));
}

template <class T>
qsizetype sizeOf() {
    if constexpr (Number<T>) {
        return sizeof(T);
    } else if constexpr (Counted<T>) {
        return 1 + qsizetype{T::room} * sizeOf<typename T::value_type>();
    } else if constexpr (Composed<T>) {
        qsizetype size = 0;
        const T model;
        forEachField(model, [&]<class Field>(const Field&) { size += sizeOf<Field>(); });
        return size;
    } else {
        return qsizetype{std::tuple_size_v<T>} * sizeOf<typename T::value_type>();
    }
}

/// Walks a value and its bytes in step: it reads the bytes where they are const, and else writes them.
template <class Bytes>
class Cursor {
public:
    explicit Cursor(Bytes* start) : m_place(start) {}

    template <class Value>
    void pass(Value& value, bool little = false) {
        using T = std::remove_const_t<Value>;
        if constexpr (Number<T>) {
            passNumber(value, little);
        } else if constexpr (Composed<T>) {
            forEachField(value, [this](auto& field) { passCount(field); });
            forEachField(value, [this](auto& field) { pass(field, std::is_same_v<T, ItemRecord>); });
        } else if constexpr (Counted<T>) {
            const std::size_t used = std::min(value.size(), T::most);
            for (std::size_t index = 0; index < used; ++index)
                pass(value[index]);
            m_place += static_cast<qsizetype>(T::room - used) * sizeOf<typename T::value_type>();
        } else {
            for (auto& element : value)
                pass(element);
        }
    }

private:
    static constexpr bool reads = std::is_const_v<Bytes>;

    template <class Value>
    void passNumber(Value& value, bool little) {
        using Plain = std::make_unsigned_t<std::remove_const_t<Value>>;
        if constexpr (reads)
            value = static_cast<Value>(little ? qFromLittleEndian<Plain>(m_place) : qFromBigEndian<Plain>(m_place));
        else if (little)
            qToLittleEndian(static_cast<Plain>(value), m_place);
        else
            qToBigEndian(static_cast<Plain>(value), m_place);
        m_place += sizeof(Plain);
    }

    template <class Field>
    void passCount(Field& field) {
        if constexpr (Counted<std::remove_const_t<Field>>) {
            auto count = static_cast<Byte>(std::min(field.size(), Field::most));
            pass(count);
            if constexpr (reads)
                field.resize(std::min<std::size_t>(count, Field::most));
        }
    }

    Bytes* m_place;
};

/// A message with that header and a blank body, if there is such a one.
template <class... Kinds>
std::optional<std::variant<Kinds...>> blankOf(Word header, std::type_identity<std::variant<Kinds...>>) {
    std::optional<std::variant<Kinds...>> found;
    ((Kinds::header == header ? void(found.emplace(Kinds())) : void()), ...);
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
            cursor.pass(Body::header);
            cursor.pass(body);
            return bytes;
        },
        message);
}

template <class Message>
void Decoder<Message>::feed(QByteArrayView bytes) {
    m_buffer.remove(0, std::exchange(m_used, 0));
    m_buffer.append(bytes);
}

template <class Message>
std::optional<Message> Decoder<Message>::next() {
    for (; m_buffer.size() - m_used >= headerSize; m_used += headerSize) {
        const char* start = m_buffer.constData() + m_used;
        std::optional<Message> message = blankOf(qFromBigEndian<Word>(start), std::type_identity<Message>());
        if (!message)
            continue;
        const qsizetype size =
            headerSize + std::visit([]<class Body>(const Body&) { return sizeOf<Body>(); }, *message);
        if (m_buffer.size() - m_used < size)
            break;
        std::visit([start](auto& body) { Cursor(start + headerSize).pass(body); }, *message);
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
