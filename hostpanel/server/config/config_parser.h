#pragma once

#include "gamecore/base/diagnostic.h"
#include "hostpanel/server/config/server_config.h"

namespace fuseyard {

/// `path` is where the text is, or will be. This also takes the classic game's config.yaml, for its settings.
Result<ServerConfig> parseServerConfig(const QByteArray& text, const QString& path, Warnings& warnings,
                                       const ServerConfig& defaults = {});
Result<ServerConfig> readServerConfig(const QString& path, Warnings& warnings, const ServerConfig& defaults = {});

} // namespace fuseyard
