#pragma once

#include "gamecore/base/diagnostic.h"

#include <exception>

namespace fuseyard {

/// The exception that ends a file reader, or other long work, on bad input or when it is cancelled. It must not leave
/// that work's public function, where `catchDiagnostic` turns it into a Result.
struct DiagnosticError : std::exception {
    explicit DiagnosticError(Diagnostic why) : diagnostic(std::move(why)) {}

    Diagnostic diagnostic;
};

/// `line` is 0 for a cause that is not in one line.
[[noreturn]] inline void throwAtLine(int line, const QString& cause, const QString& remedy = {}) {
    throw DiagnosticError({cause, remedy, {}, line});
}

template <class T>
T valueOrThrow(Result<T> result) {
    if (!result)
        throw DiagnosticError(result.error());
    if constexpr (!std::is_void_v<T>)
        return *std::move(result);
}

/// Runs `read`, and returns its value or the error that it threw. An error that names no file gets `file`.
template <class Read>
auto catchDiagnostic(const QString& file, Read read) -> Result<decltype(read())> {
    try {
        return read();
    } catch (const DiagnosticError& error) {
        return failure(error.diagnostic.inFile(file));
    }
}

} // namespace fuseyard
