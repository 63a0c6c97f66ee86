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

/// Also takes the classic game's config.yaml, for its settings.
Result<ServerConfig> readServerConfig(const QString& path, Warnings& warnings);

} // namespace fuseyard
