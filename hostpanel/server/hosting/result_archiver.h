#pragma once

#include "hostpanel/server/hosting/recordings.h"
#include "hostpanel/server/matches/match_host.h"
#include "hostpanel/server/telemetry/server_log.h"

namespace fuseyard {

class MatchServer;
class AccountService;
class Worker;

/// Stores the result and the recording of each game, and tells its players when the result is safe.
class ResultArchiver {
public:
    /// The references must outlive it.
    ResultArchiver(const QString& dataFolder, MatchServer& server, AccountService& accountService, Worker& fileWorker,
                   LogSink log);

    void archive(protocol::MatchId match, const Conclusion& conclusion);
    const Recordings& recordings() const { return m_recordings; }

private:
    void storeResult(protocol::MatchId match, const MatchResult& result, const HistoryEntry& entry);
    void storeRecording(const QString& token, const std::function<Recording()>& build);

    Recordings m_recordings;
    MatchServer& m_server;
    AccountService& m_accountService;
    Worker& m_fileWorker;
    LogSink m_log;
};

} // namespace fuseyard
