#pragma once

#include "gamecore/script/scripts.h"

namespace fuseyard::script {

/// A likely mistake in a script.
struct Finding {
    const char* code; ///< The code of the problem that it is reported as.
    bool isError;
    Diagnostic diagnostic;
};

/// What is wrong with a script, as far as can be told without a game. `sources` are all that could call it.
std::vector<Finding> lint(const Schema& schema, const PackedFiles& sources);

/// Returns the one of `names` of which `typed` is most likely a misspelling, or an empty text if none is close.
QString nearestName(const QString& typed, const QStringList& names);

/// The source with its comments blanked out. Each line stays where it is.
QString codeOf(const QByteArray& source);

} // namespace fuseyard::script
