#pragma once

#include "gamecore/base/diagnostic.h"

/// Puts a backup in place of a server's own files, in two steps. Once the first has succeeded, the second is only a
/// series of renames that can be repeated. So a crash leaves either the old state, or one that the next start
/// completes.
namespace fuseyard {

/// Copies the backup into the data folder, which may be in use, and checks that a server can start on it. Unless
/// `serverName` is empty, the copy gets that name. A backup without a config leaves the present one in force.
Result<> stageRestore(const QString& dataFolder, const QString& backup, const QString& serverName);

/// Moves the server's files into a new backup, and the staged ones into their place. The maps folder only gains what it
/// lacks. It does nothing unless a backup is staged. No server may have the data folder open.
Result<> finishRestore(const QString& dataFolder);

} // namespace fuseyard
