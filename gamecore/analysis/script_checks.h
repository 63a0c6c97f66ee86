#pragma once

#include "gamecore/analysis/inspection.h"

namespace fuseyard {

/// The scripts that a map uses, what its objects set in them, and the art and sounds that they name.
void checkScripts(Inspection& inspection);

} // namespace fuseyard
