#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/level.h"
#include "gamecore/protocol/messages.h"

namespace fuseyard {

/// What a server's config.yaml holds.
struct ServerConfig {
    QString name = "Fuseyard server";
    QString password;
    bool allowCheats = true; ///< Whether a match's creator may switch them on.
    int mostMatches = 200;
    int mostPlayers = 2000;
    int mostPerAddress = 32;
    bool exemptLoopback = true; ///< From the limits on one address.
    int snapshotsPerSecond = 30;
    quint16 searchPort = protocol::defaultPort; ///< UDP; 0 for none.
    bool tls = true;
    QString certificate; ///< Absolute paths, as is `privateKey`.
    QString privateKey;
    Properties settings; ///< Overrule those of every map.
};

/// Also takes the classic game's config.yaml, for its settings.
Result<ServerConfig> readServerConfig(const QString& path, Warnings& warnings);

} // namespace fuseyard
