#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/base/progress.h"

#include <QJsonObject>

/// Results go to standard output, and messages to standard error.
namespace fuseyard::cli {

enum ExitStatus : std::uint8_t { Success = 0, AnswerIsNo = 1, BadInput = 2 };

/// Names from a map or a player must not be able to steer the terminal.
std::string printable(QString line);
void print(const QString& line);
void print(const QJsonObject& json);
void tell(const QString& line);
void warn(const Warnings& warnings);
/// Shows a percentage while work lasts, if standard error is a terminal. Ctrl+C cancels, and changes no file.
Progress progressOnTerminal(const QString& doing);
ExitStatus refuse(const Diagnostic& diagnostic);

} // namespace fuseyard::cli
