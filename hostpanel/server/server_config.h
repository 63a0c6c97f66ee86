#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/level.h"

namespace fuseyard {

/// What a server's config.yaml holds.
struct ServerConfig {
    bool allowCheats = true; ///< Whether a match's creator may switch them on.
    int mostMatches = 200;
    Properties settings; ///< Overrule those of every map.
};

Result<ServerConfig> readServerConfig(const QString& path);

} // namespace fuseyard
