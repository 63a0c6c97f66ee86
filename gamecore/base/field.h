#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/base/fixed.h"
#include "gamecore/base/random.h"

#include <limits>
#include <span>

namespace fuseyard {

enum class FieldType : std::uint8_t { Integer, Length, Flag, Choice, Colour };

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
    bool authored = false; ///< Designers and hosts may set it.
    bool replicated = true;

    Result<std::int32_t> parse(const QString& text) const;
    QString format(std::int32_t raw) const;
};

template <class Owner>
struct Field : FieldInfo {
    std::int32_t (*get)(const Owner&) = nullptr;
    void (*set)(Owner&, std::int32_t) = nullptr;

    /// Bounds are in units for a length.
    constexpr Field within(double low, double high) const {
        const double scale = type == FieldType::Length ? Fixed::scale : 1;
        Field field = *this;
        field.least = static_cast<std::int32_t>(low * scale);
        field.most = static_cast<std::int32_t>(high * scale);
        return field;
    }

    constexpr Field oneOf(std::span<const char* const> names) const {
        Field field = within(0, static_cast<double>(names.size()) - 1);
        field.type = FieldType::Choice;
        field.choices = names;
        return field;
    }

    /// Written as #rrggbb.
    constexpr Field asColour() const {
        Field field = within(0, 0xffffff);
        field.type = FieldType::Colour;
        return field;
    }

    /// Lets designers set the field; `text` tells them what it does.
    constexpr Field property(const char* text) const {
        Field field = *this;
        field.authored = true;
        field.description = text;
        return field;
    }

    constexpr Field serverOnly() const {
        Field field = *this;
        field.replicated = false;
        return field;
    }
};

/// A struct's fields, in the order of their numbers.
template <class Owner>
using Fields = std::span<const Field<Owner>>;

namespace detail {

template <auto Member, class Owner, class Value>
constexpr Field<Owner> makeField(Value Owner::*) {
    // Leaves room to add and subtract any two values.
    constexpr std::int32_t bound = (1 << 30) - 1;
    Field<Owner> field;
    field.least = -bound;
    field.most = bound;
    if constexpr (std::is_same_v<Value, Fixed>) {
        field.type = FieldType::Length;
        field.least = -bound / 4;
        field.most = bound / 4;
        field.get = [](const Owner& owner) { return (owner.*Member).raw(); };
        field.set = [](Owner& owner, std::int32_t raw) { owner.*Member = Fixed::fromRaw(raw); };
    } else if constexpr (std::is_same_v<Value, Random>) {
        field.least = std::numeric_limits<std::int32_t>::min();
        field.most = std::numeric_limits<std::int32_t>::max();
        field.get = [](const Owner& owner) { return static_cast<std::int32_t>((owner.*Member).state); };
        field.set = [](Owner& owner, std::int32_t raw) { (owner.*Member).state = static_cast<std::uint32_t>(raw); };
    } else {
        if constexpr (std::is_same_v<Value, bool>) {
            field.type = FieldType::Flag;
            field.least = 0;
            field.most = 1;
        }
        field.get = [](const Owner& owner) { return static_cast<std::int32_t>(owner.*Member); };
        field.set = [](Owner& owner, std::int32_t raw) { owner.*Member = static_cast<Value>(raw); };
    }
    return field;
}

} // namespace detail

template <auto Member>
constexpr auto field(int number, const char* name) {
    auto made = detail::makeField<Member>(Member);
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

template <class Owner>
void listProperties(const Owner& owner, const QString& prefix, std::vector<PropertyValue>& into) {
    for (const auto& field : Owner::fields())
        if (field.authored)
            into.push_back({prefix + field.name, &field, field.get(owner)});
}

/// Sets the authored field `name` from a user's text. False when `Owner` has no such field.
template <class Owner>
Result<bool> setProperty(Owner& owner, const QString& name, const QString& text) {
    for (const auto& field : Owner::fields()) {
        if (!field.authored || name != QLatin1String(field.name))
            continue;
        const auto raw = field.parse(text);
        if (!raw)
            return failure(raw.error());
        field.set(owner, *raw);
        return true;
    }
    return false;
}

} // namespace fuseyard
