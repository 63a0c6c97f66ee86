#pragma once

#include "gamecore/analysis/validator.h"

namespace fuseyard {

/// The scripts that a map uses, what its objects set in them, and the art and sounds that they name.
void checkScripts(Validator& validator);

} // namespace fuseyard
