#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/base/fixed.h"
#include "gamecore/base/random.h"

#include <cstring>
#include <limits>
#include <span>

namespace fuseyard {

/// How a field's raw number is shown and typed. A length is a `Fixed`, and the last four hold a `TextKey`.
enum class FieldType : std::uint8_t {
    Integer,
    Length,
    Flag,
    Choice,
    Colour,
    Text,
    Link,  ///< The id of another object.
    Level, ///< The id or the name of a level.
    Path,  ///< Points, in the form that `Path::parse` reads.
};

/// Stands for a designer's text in a component, which holds only numbers. `Content` has the text itself. The key is a
/// hash of the text, so it stays the same when other parts of the map are edited. 0 stands for no text.
using TextKey = std::int32_t;
TextKey textKeyOf(const QString& text);

/// The one declaration of a setting or of a component's member. Files, forms, deltas and the hash derive from it.
/// Every value travels as a 32-bit "raw" number; the default is the member's own initialiser.
struct FieldInfo {
    int number = 0; ///< From 0 to 63, and permanent: stored files and the wire name the field by it.
    const char* name = "";
    const char* description = "";
    FieldType type = FieldType::Integer;
    std::int32_t least = 0;
    std::int32_t most = 0;
    std::span<const char* const> choices = {};
    bool authored = false;  ///< Designers and hosts may set it.
    bool replicated = true; ///< Clients are sent it.
    /// These take the struct that declares the field. StructView and StructRef call them.
    std::int32_t (*read)(const void* owner) = nullptr;
    void (*write)(void* owner, std::int32_t raw) = nullptr;

    Result<std::int32_t> parse(const QString& text) const;
    /// Returns an empty text for a field that holds a `TextKey`.
    QString format(std::int32_t raw) const;
    constexpr bool holdsTextKey() const { return type >= FieldType::Text; }

    /// Bounds are in units for a length.
    constexpr FieldInfo within(double low, double high) const {
        const double scale = type == FieldType::Length ? Fixed::scale : 1;
        FieldInfo field = *this;
        field.least = static_cast<std::int32_t>(low * scale);
        field.most = static_cast<std::int32_t>(high * scale);
        return field;
    }

    constexpr FieldInfo oneOf(std::span<const char* const> names) const {
        FieldInfo field = within(0, static_cast<double>(names.size()) - 1);
        field.type = FieldType::Choice;
        field.choices = names;
        return field;
    }

    /// Written as #rrggbb.
    constexpr FieldInfo asColour() const {
        FieldInfo field = within(0, 0xffffff);
        field.type = FieldType::Colour;
        return field;
    }

    /// `kind` is one of the types that hold a `TextKey`.
    constexpr FieldInfo as(FieldType kind) const {
        FieldInfo field = *this;
        field.type = kind;
        field.least = 0;
        return field;
    }

    /// Lets designers set the field; `text` tells them what it does.
    constexpr FieldInfo property(const char* text) const {
        FieldInfo field = *this;
        field.authored = true;
        field.description = text;
        return field;
    }

    constexpr FieldInfo serverOnly() const {
        FieldInfo field = *this;
        field.replicated = false;
        return field;
    }
};

/// A struct's fields, in the order of their numbers.
using Fields = std::span<const FieldInfo>;

namespace detail {

template <class Value>
constexpr std::int32_t toRaw(const Value& value) {
    if constexpr (std::is_same_v<Value, Fixed>)
        return value.raw();
    else if constexpr (std::is_same_v<Value, Random>)
        return static_cast<std::int32_t>(value.state);
    else
        return static_cast<std::int32_t>(value);
}

template <class Value>
constexpr Value fromRaw(std::int32_t raw) {
    if constexpr (std::is_same_v<Value, Fixed>)
        return Fixed::fromRaw(raw);
    else if constexpr (std::is_same_v<Value, Random>)
        return Random{static_cast<std::uint32_t>(raw)};
    else
        return static_cast<Value>(raw);
}

template <auto Member, class Owner, class Value>
constexpr FieldInfo makeField(Value Owner::*) {
    // This bound leaves room to add and subtract any two values.
    constexpr std::int32_t bound = (1 << 30) - 1;
    FieldInfo field;
    field.read = [](const void* owner) { return toRaw(static_cast<const Owner*>(owner)->*Member); };
    field.write = [](void* owner, std::int32_t raw) { static_cast<Owner*>(owner)->*Member = fromRaw<Value>(raw); };
    if constexpr (std::is_same_v<Value, Fixed>) {
        field.type = FieldType::Length;
        field.least = -bound / 4;
        field.most = bound / 4;
    } else if constexpr (std::is_same_v<Value, Random>) {
        field.least = std::numeric_limits<std::int32_t>::min();
        field.most = std::numeric_limits<std::int32_t>::max();
    } else if constexpr (std::is_same_v<Value, bool>) {
        field.type = FieldType::Flag;
        field.most = 1;
    } else {
        field.least = -bound;
        field.most = bound;
    }
    return field;
}

} // namespace detail

/// Declares the field for a member, as in `field<&Body::x>(0, "x")`. Its type and range follow from the member's type.
template <auto Member>
constexpr FieldInfo field(int number, const char* name) {
    FieldInfo made = detail::makeField<Member>(Member);
    made.number = number;
    made.name = name;
    return made;
}

/// An authored field with its present value, for forms and listings.
struct PropertyValue {
    QString name;
    const FieldInfo* info = nullptr;
    std::int32_t raw = 0;
};

/// A struct that lists its members in a static `fields()`.
template <class T>
concept HasFields = std::is_same_v<decltype(T::fields()), Fields>;

/// Reads any struct through its fields, without knowing its type. It does not own the struct.
class StructView {
public:
    StructView(Fields fields, const void* data, std::size_t size) : m_fields(fields), m_data(data), m_size(size) {}
    template <HasFields T>
    StructView(const T& value) : StructView(T::fields(), &value, sizeof value) {}

    Fields fields() const { return m_fields; }
    /// `field` must be one of `fields()`.
    std::int32_t get(const FieldInfo& field) const { return field.read(m_data); }
    /// A quick test for two structs of one type. If it fails, their fields may still be equal, because padding differs.
    bool hasSameBytesAs(StructView other) const { return std::memcmp(m_data, other.m_data, m_size) == 0; }
    /// `other` must be of the same type.
    bool hasSameValuesAs(StructView other) const;
    /// Appends the authored fields, with `prefix` before their names.
    void listProperties(const QString& prefix, std::vector<PropertyValue>& into) const;

private:
    Fields m_fields;
    const void* m_data;
    std::size_t m_size;
};

/// A StructView that can also change the struct.
class StructRef : public StructView {
public:
    StructRef(Fields fields, void* data, std::size_t size) : StructView(fields, data, size), m_writable(data) {}
    template <HasFields T>
    StructRef(T& value) : StructRef(T::fields(), &value, sizeof value) {}

    /// `field` must be one of `fields()`, and `raw` within its range.
    void set(const FieldInfo& field, std::int32_t raw) const {
        Q_ASSERT(raw >= field.least && raw <= field.most);
        field.write(m_writable, raw);
    }
    /// Sets the authored field `name` from a user's text. Returns false when there is no such field.
    Result<bool> setProperty(const QString& name, const QString& text) const;

private:
    void* m_writable;
};

} // namespace fuseyard
