#pragma once

#include "gamecore/base/bytes.h"

#include <QVarLengthArray>

namespace fuseyard {

/// A set of components, as their numbers in rising order.
using ComponentMask = QVarLengthArray<int, 8>;

/// Writes one LEB128 number of any length, which has a bit for each component.
void writeComponentMask(const ComponentMask& mask, ByteWriter& out);
/// The result may hold the numbers of components that this program does not know.
ComponentMask readComponentMask(ByteReader& in);

} // namespace fuseyard
