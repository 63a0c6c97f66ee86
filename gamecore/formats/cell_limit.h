#pragma once

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"

namespace fuseyard {

/// Throws DiagnosticError if a map with this many cells in all its layers is past the limit.
inline void checkCellCount(std::int64_t cells, int line) {
    if (cells > limits::cells)
        throwAtLine(line, phrase("the map's layers have more cells than the limit of %1", limits::cells));
}

} // namespace fuseyard
