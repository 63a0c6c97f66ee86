#pragma once

#include "gamecore/analysis/validator.h"

namespace fuseyard {

/// Checks the scripts that a map uses, the properties that its objects set for them, and the art and the sounds that
/// its objects name.
void checkScripts(Validator& validator);

} // namespace fuseyard
