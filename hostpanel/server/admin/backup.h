#pragma once

#include "gamecore/base/diagnostic.h"
#include "hostpanel/server/config/server_config.h"

namespace fuseyard {

/// The subfolder of a data folder for the backups that an administrator asks for. Backups leave it out.
inline constexpr auto backupsName = "backups";

/// Returns a name for a backup that is made now.
QString newBackupName();

/// Copies a data folder, which may be in use, to a new or empty one that a server can start on. The copy appears whole
/// or not at all. The warnings name those files of `config` and `needed` that lie outside the folder.
Result<Warnings> backUp(const QString& dataFolder, const ServerConfig& config, const QStringList& needed,
                        const QString& target);

/// Copies a backup file by file. Unlike `backUp`, it does not open the database, which would change the backup.
Result<> copyBackup(const QString& backup, const QString& target);

} // namespace fuseyard
