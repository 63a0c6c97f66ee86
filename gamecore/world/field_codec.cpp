#include "gamecore/world/field_codec.h"

#include <bit>

namespace fuseyard {
namespace {

constexpr std::int64_t eighthOfAUnit = Fixed::scale / 8;

std::uint64_t bitOf(const FieldInfo& field) {
    return std::uint64_t{1} << field.number;
}

/// Most lengths are whole eighths of a unit. Those are written as twice their count of eighths, which is a short even
/// number. Any other length is written as twice its raw value plus one.
std::int64_t encodeValue(const FieldInfo& field, std::int64_t value) {
    if (field.type != FieldType::Length)
        return value;
    if (value % eighthOfAUnit == 0)
        return value / eighthOfAUnit * 2;
    return value * 2 + 1;
}

std::int64_t decodeValue(const FieldInfo& field, std::int64_t written) {
    if (field.type != FieldType::Length)
        return written;
    if (written % 2 == 0)
        return std::clamp<std::int64_t>(written / 2, INT32_MIN, INT32_MAX) * eighthOfAUnit;
    return (written - 1) / 2;
}

} // namespace

std::uint64_t changedFields(StructView from, StructView to, Detail detail) {
    if (from.hasSameBytesAs(to))
        return 0;
    std::uint64_t mask = 0;
    for (const FieldInfo& field : to.fields()) {
        const bool isWanted = field.replicated || detail == Detail::Whole;
        if (isWanted && from.get(field) != to.get(field))
            mask |= bitOf(field);
    }
    return mask;
}

void writeFieldDifferences(StructView from, StructView to, std::uint64_t mask, ByteWriter& out) {
    out.number(mask);
    for (const FieldInfo& field : to.fields())
        if ((mask & bitOf(field)) != 0)
            out.signedNumber(encodeValue(field, std::int64_t{to.get(field)} - from.get(field)));
}

void writeAllFields(StructView values, ByteWriter& out) {
    std::uint64_t mask = 0;
    for (const FieldInfo& field : values.fields())
        mask |= bitOf(field);
    out.number(mask);
    for (const FieldInfo& field : values.fields())
        out.signedNumber(encodeValue(field, values.get(field)));
}

void readFields(StructRef into, Coded coded, ByteReader& in) {
    const Fields fields = into.fields();
    auto field = fields.begin();
    for (std::uint64_t mask = in.number(); mask != 0; mask &= mask - 1) {
        const int number = std::countr_zero(mask);
        const std::int64_t written = in.signedNumber();
        while (field != fields.end() && field->number < number)
            ++field;
        if (field == fields.end() || field->number != number)
            continue;
        const std::int64_t value = decodeValue(*field, written);
        const std::int64_t base = coded == Coded::AsDifferences ? into.get(*field) : 0;
        if (value < field->least - base || value > field->most - base) {
            in.fail();
            return;
        }
        into.set(*field, static_cast<std::int32_t>(base + value));
    }
}

void skipFields(ByteReader& in) {
    for (int left = std::popcount(in.number()); left > 0; --left)
        in.number();
}

} // namespace fuseyard
