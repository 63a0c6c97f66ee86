#pragma once

#include "gamecore/formats/map_file.h"
#include "gamecore/rules/content.h"
#include "hostpanel/server/config/server_config.h"
#include "hostpanel/server/telemetry/server_clock.h"

namespace fuseyard {

/// What a server is started with. Unlike its config, none of this changes while it runs.
struct ServerOptions {
    QString dataFolder;
    QString configFile = {};    ///< The default is config.yaml in the data folder.
    QString mapsFolder = {};    ///< The default is maps in the data folder.
    PlayOptions overrides = {}; ///< They come from the command line, and override the config.
    OpenOptions opening = {};
    ServerConfig defaults = {}; ///< The values of the keys that the config leaves out.
    ServerClock::Source clock = ServerClock::Source::RealTime;
    bool classic = false; ///< The folder of maps must have an index for classic clients.
};

/// Receives the outcome of work that was done on another thread.
using Completion = std::function<void(const Result<>&)>;

} // namespace fuseyard
