#pragma once

#include "gamecore/base/bytes.h"
#include "gamecore/base/field.h"

/// A struct is sent and stored as a mask of field numbers, followed by one signed number for each bit of the mask. So a
/// reader can skip the fields that it does not know.
namespace fuseyard {

/// How much of a world is written.
enum class Detail : std::uint8_t {
    Replicated, ///< What a view needs.
    Whole,      ///< Enough to go on playing from.
};

enum class Coded : std::uint8_t { InFull, AsDifferences };

/// The mask of the fields in which two structs of one type differ.
std::uint64_t changedFields(StructView from, StructView to, Detail detail);

/// Writes the fields of `mask` as their differences from `from`.
void writeFieldDifferences(StructView from, StructView to, std::uint64_t mask, ByteWriter& out);
void writeAllFields(StructView values, ByteWriter& out);

/// A value outside its field's range fails the reader.
void readFields(StructRef into, Coded coded, ByteReader& in);
void skipFields(ByteReader& in);

} // namespace fuseyard
