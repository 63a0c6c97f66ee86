#pragma once

#include "gamecore/map/level.h"
#include "gamecore/map/map.h"
#include "gamecore/protocol/messages.h"

namespace fuseyard {

/// What a server's config.yaml holds. `configFields` declares the key, the help and the range of each member.
struct ServerConfig {
    QString name = "Fuseyard server";
    QString password = {};
    QString contact = {};
    bool allowGuests = true;
    bool allowRegistration = true;
    bool allowCheats = true;
    bool classicCheats = false;
    bool approvesMaps = true;
    int mapsPerPlayer = 5;
    int submissionMebibytes = 4;
    int mostSubmittedMaps = 100;
    int mostMatches = 200;
    int mostPlayers = 2000;
    int mostPerAddress = 32;
    bool exemptLoopback = true;
    int snapshotsPerSecond = 30;
    int recordingsMebibytes = 0;
    Properties settings = {};
    int searchPort = protocol::defaultPort;
    bool tls = true;
    QString certificate = {}; ///< An absolute path.
    QString privateKey = {};  ///< An absolute path.
    QString database = {};    ///< The URL of a PostgreSQL database. If it is empty, SQLite in the data folder is used.

    qint64 recordingsBudgetBytes() const { return qint64{recordingsMebibytes} << 20; }
    bool operator==(const ServerConfig&) const = default;
};

} // namespace fuseyard
