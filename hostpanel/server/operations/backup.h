#pragma once

#include "hostpanel/server/operations/server_config.h"

namespace fuseyard {

/// Where in a data folder the backups go that an administrator asks for. They are left out of other backups.
inline constexpr auto backupsName = "backups";

/// Copies a data folder, which may be in use, to a new or empty one that a server can start on. The copy appears whole
/// or not at all. The warnings name what the server needs from outside the folder, of `config` and of `needed`.
Result<Warnings> backUp(const QString& dataFolder, const ServerConfig& config, const QStringList& needed,
                        const QString& target);

} // namespace fuseyard
