#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/base/progress.h"

#include <QJsonObject>

/// Results go to standard output, and messages to standard error.
namespace fuseyard::cli {

/// `AnswerIsNo` means that the command worked and its answer is negative, as for a map with errors or a merge with
/// conflicts.
enum ExitStatus : std::uint8_t { Success = 0, AnswerIsNo = 1, BadInput = 2 };

/// Replaces control characters, so that a name from a map or a player cannot send commands to the terminal.
std::string withoutControlCharacters(QString line);
/// These two write a result to standard output.
void print(const QString& line);
void print(const QJsonObject& json);
/// These two write to standard error.
void printMessage(const QString& line);
void printWarnings(const Warnings& warnings);
/// Shows a percentage while the work lasts, if standard error is a terminal.
Progress progressOnTerminal(const QString& activity);
/// Prints an error, and returns `BadInput`.
ExitStatus reportError(const Diagnostic& diagnostic);
/// Returns `Success`, or reports the result's error.
ExitStatus exitStatusOf(const Result<>& result);

} // namespace fuseyard::cli
