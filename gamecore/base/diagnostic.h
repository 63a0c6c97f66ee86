#pragma once

#include "gamecore/base/text.h"

#include <tl/expected.hpp>

#include <vector>

namespace fuseyard {

/// An error or a warning, with what a user needs in order to fix it. Its texts have no full stop at their ends.
struct Diagnostic {
    QString cause;
    QString remedy = {};
    QString file = {};
    int line = 0; ///< It counts from 1, and is 0 when the cause is not in one line.

    bool operator==(const Diagnostic&) const = default;

    /// Returns "file:line: cause. Remedy."
    QString toString() const;
    /// Returns a copy that names `path`, unless this names a file already.
    Diagnostic inFile(const QString& path) const;
};

using Warnings = std::vector<Diagnostic>;

/// A value, or the reason why there is none.
template <class T = void>
using Result = tl::expected<T, Diagnostic>;

inline tl::unexpected<Diagnostic> failure(Diagnostic diagnostic) {
    return tl::unexpected<Diagnostic>(std::move(diagnostic));
}

inline tl::unexpected<Diagnostic> failure(QString cause, QString remedy = {}) {
    return failure(Diagnostic{std::move(cause), std::move(remedy)});
}

} // namespace fuseyard
