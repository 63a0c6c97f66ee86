#pragma once

#include "gamecore/base/text.h"

#include <tl/expected.hpp>

#include <vector>

namespace fuseyard {

/// Something that went wrong, told so that a user can mend it.
struct Diagnostic {
    QString cause;
    QString remedy = {};
    QString file = {};
    int line = 0; ///< From 1; 0 when the cause is in no one line.

    bool operator==(const Diagnostic&) const = default;

    /// "file:line: cause. Remedy."
    QString toString() const;
    /// This diagnostic, naming `path` unless it names a file already.
    Diagnostic inFile(const QString& path) const;
};

using Warnings = std::vector<Diagnostic>;

template <class T = void>
using Result = tl::expected<T, Diagnostic>;

inline tl::unexpected<Diagnostic> failure(Diagnostic diagnostic) {
    return tl::unexpected<Diagnostic>(std::move(diagnostic));
}

inline tl::unexpected<Diagnostic> failure(QString cause, QString remedy = {}) {
    return failure(Diagnostic{std::move(cause), std::move(remedy)});
}

} // namespace fuseyard
