#pragma once

#include "gamecore/script/scripts.h"

namespace fuseyard::script {

struct Finding {
    const char* code; ///< That of a problem.
    bool isError;
    Diagnostic said;
};

/// What is wrong with a script, as far as can be told without a game. `sources` are all that could call it.
std::vector<Finding> lint(const Schema& schema, const PackedFiles& sources);

/// The one of `names` that `typed` is most likely a slip for; empty when none is close.
QString nearestName(const QString& typed, const QStringList& names);

/// The source with its comments blanked out. Each line stays where it is.
QString codeOf(const QByteArray& source);

} // namespace fuseyard::script
