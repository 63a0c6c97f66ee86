#include "hostpanel/server/hosting/result_archiver.h"

#include "gamecore/base/text.h"
#include "hostpanel/accounts/account_service.h"
#include "hostpanel/server/hosting/match_server.h"

namespace fuseyard {

ResultArchiver::ResultArchiver(const QString& dataFolder, MatchServer& server, AccountService& accountService,
                               Worker& fileWorker, LogSink log)
    : m_recordings(dataFolder), m_server(server), m_accountService(accountService), m_fileWorker(fileWorker),
      m_log(std::move(log)) {}

void ResultArchiver::archive(protocol::MatchId match, const Conclusion& conclusion) {
    const HistoryEntry entry = HistoryEntry::of(conclusion.result, m_server.time());
    storeResult(match, conclusion.result, entry);
    if (conclusion.recording)
        storeRecording(entry.token, conclusion.recording);
}

void ResultArchiver::storeResult(protocol::MatchId match, const MatchResult& result, const HistoryEntry& entry) {
    // Players hear of it only if it counts towards someone's profile.
    const bool counts = !result.cheats && std::ranges::any_of(result.players, &PlayerResult::account);
    const auto tellPlayers = [this, match, counts](const QString& text) {
        Match* stillOpen = m_server.findMatch(match);
        if (stillOpen && counts)
            stillOpen->sendToAll(protocol::Notice{text});
    };
    const auto onFirstTry = [tellPlayers](const Result<>& journalled) {
        if (!journalled)
            tellPlayers(phrase("The server cannot store the result yet, and keeps trying"));
    };
    const auto onSaved = [this, match, tellPlayers] {
        m_log(phrase("The result of match %1 is saved.", match), Topic::Matches);
        tellPlayers(phrase("The result is saved"));
    };
    m_accountService.addHistory(entry, onFirstTry, onSaved);
}

void ResultArchiver::storeRecording(const QString& token, const std::function<Recording()>& build) {
    const qint64 budget = m_server.config().recordingsBudgetBytes();
    if (budget == 0)
        return;
    const auto logFailure = [this](const Result<>& added) {
        if (!added)
            m_log(added.error().toString(), Topic::Trouble);
    };
    m_fileWorker.run([folder = m_recordings, token, build, budget] { return folder.add(token, build(), budget); },
                     logFailure);
}

} // namespace fuseyard
