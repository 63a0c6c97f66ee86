#pragma once

#include "gamecore/base/diagnostic.h"

namespace fuseyard::cli {

/// From that environment variable; or else a line of standard input, which a terminal does not show.
Result<QString> askPassword(const char* variable, const QString& prompt);
/// A terminal asks twice.
Result<QString> askNewPassword(const char* variable);

} // namespace fuseyard::cli
