#pragma once

#include "gamecore/base/bytes.h"
#include "gamecore/world/input.h"

#include <span>

/// The inputs of one step, as a recording stores them.
namespace fuseyard {

void writeInputs(std::span<const PlayerInput> inputs, ByteWriter& out);
/// Damaged bytes leave `in` failed, and the result must then be thrown away.
std::vector<PlayerInput> readInputs(ByteReader& in);

} // namespace fuseyard
