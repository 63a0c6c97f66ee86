#pragma once

#include "gamecore/base/diagnostic.h"

#include <exception>

namespace fuseyard {

/// Unwinds a reader or other long work from a fault or a cancel. At its edge, `reading` turns it into a Result.
struct DiagnosticError : std::exception {
    explicit DiagnosticError(Diagnostic why) : diagnostic(std::move(why)) {}

    Diagnostic diagnostic;
};

[[noreturn]] inline void refuseLine(int line, const QString& cause, const QString& remedy = {}) {
    throw DiagnosticError({cause, remedy, {}, line});
}

template <class T>
T valueOrRefuse(Result<T> result) {
    if (!result)
        throw DiagnosticError(result.error());
    return *std::move(result);
}

/// Runs a reader, and names `file` in its refusal.
template <class Read>
auto reading(const QString& file, Read read) -> Result<decltype(read())> {
    try {
        return read();
    } catch (const DiagnosticError& refusal) {
        return failure(refusal.diagnostic.inFile(file));
    }
}

} // namespace fuseyard
