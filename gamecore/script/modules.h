#pragma once

#include "gamecore/script/tokens.h"

#include <QStringList>

#include <span>

namespace fuseyard::script {

/// The script that an argument of `require` names. The argument may have the file's ending.
QString moduleNameOf(const QString& argument);

/// The scripts that a file passes to `require` as plain strings, in the order in which it first does. A file can get no
/// others, so it is known before any Lua runs what must be loaded first, and whose code a script can call.
QStringList requiredModules(std::span<const Token> tokens);

} // namespace fuseyard::script
