#pragma once

#include "gamecore/base/bytes.h"
#include "gamecore/base/field.h"

#include <bit>

/// A struct on the wire: a mask of field numbers, then one signed number for each bit. So unknown fields can be
/// skipped.
namespace fuseyard {

enum class Detail : std::uint8_t {
    Replicated, ///< What a view needs.
    Whole,      ///< Enough to go on playing from.
};

/// Most lengths are whole eighths of a unit, and are then written as twice that count; the others as odd numbers.
inline constexpr std::int64_t eighthOfAUnit = Fixed::scale / 8;

constexpr std::int64_t shortened(const FieldInfo& field, std::int64_t value) {
    if (field.type != FieldType::Length)
        return value;
    return value % eighthOfAUnit == 0 ? value / eighthOfAUnit * 2 : value * 2 + 1;
}

constexpr std::int64_t unshortened(const FieldInfo& field, std::int64_t value) {
    if (field.type != FieldType::Length)
        return value;
    return value % 2 == 0 ? std::clamp<std::int64_t>(value / 2, INT32_MIN, INT32_MAX) * eighthOfAUnit : (value - 1) / 2;
}

template <class Owner>
std::uint64_t changedFields(const Owner& from, const Owner& to, Detail detail) {
    std::uint64_t mask = 0;
    if (from != to)
        for (const auto& field : Owner::fields())
            if ((field.replicated || detail == Detail::Whole) && field.get(from) != field.get(to))
                mask |= std::uint64_t{1} << field.number;
    return mask;
}

/// Writes the fields of `mask` as differences from `from`, or in full when that is null.
template <class Owner>
void writeFields(const Owner* from, const Owner& to, std::uint64_t mask, ByteWriter& out) {
    out.number(mask);
    for (const auto& field : Owner::fields())
        if ((mask >> field.number & 1) != 0)
            out.signedNumber(shortened(field, std::int64_t{field.get(to)} - (from ? field.get(*from) : 0)));
}

template <class Owner>
void writeAllFields(const Owner& owner, ByteWriter& out) {
    std::uint64_t mask = 0;
    for (const auto& field : Owner::fields())
        mask |= std::uint64_t{1} << field.number;
    writeFields<Owner>(nullptr, owner, mask, out);
}

enum class Coded : std::uint8_t { InFull, AsDifferences };

/// A value outside its field's range fails the reader.
template <class Owner>
void readFields(Owner& owner, Coded coded, ByteReader& in) {
    const auto fields = Owner::fields();
    auto field = fields.begin();
    for (std::uint64_t mask = in.number(); mask != 0; mask &= mask - 1) {
        const std::int64_t written = in.signedNumber();
        while (field != fields.end() && field->number < std::countr_zero(mask))
            ++field;
        if (field == fields.end() || field->number != std::countr_zero(mask))
            continue;
        const std::int64_t value = unshortened(*field, written);
        const std::int64_t base = coded == Coded::AsDifferences ? field->get(owner) : 0;
        if (value < field->least - base || value > field->most - base)
            return in.fail();
        field->set(owner, static_cast<std::int32_t>(base + value));
    }
}

inline void skipFields(ByteReader& in) {
    for (int left = std::popcount(in.number()); left > 0; --left)
        in.number();
}

} // namespace fuseyard
