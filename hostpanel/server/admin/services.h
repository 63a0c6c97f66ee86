#pragma once

#include "gamecore/base/diagnostic.h"
#include "hostpanel/server/telemetry/server_log.h"

namespace fuseyard {

class ConfigService;
class LibraryService;
class MatchServer;
class Recordings;
class StateService;
class AccountService;
class Worker;
struct Invite;
struct ServerOptions;

/// The parts of a server that its commands work on.
struct Services {
    const ServerOptions& options;
    MatchServer& server;
    AccountService& accountService;
    ConfigService& config;
    LibraryService& library;
    StateService& state;
    const Recordings& recordings;
    const ServerLog& recentLog;
    LogSink log;
    Worker& fileWorker; ///< Its jobs may take seconds.
    Worker& jsonWorker; ///< It writes the answers, which can be too large to write within a tick.
    /// Sends the players away, puts the backup that `stageRestore` has prepared in place, and goes on with it.
    std::function<Result<>()> applyRestore;
    /// Returns the invite to give to players. The server must be listening.
    std::function<Invite()> invite;
};

} // namespace fuseyard
