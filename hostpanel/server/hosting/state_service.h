#pragma once

#include "hostpanel/server/library/hosted_map.h"
#include "hostpanel/server/state/state_writer.h"
#include "hostpanel/server/state/stored_matches.h"
#include "hostpanel/server/tournaments/tournament.h"

namespace fuseyard {

class AccountService;
class LibraryService;
class MatchServer;

/// The names of its file and its folder, in a server's data folder.
inline constexpr auto storedMatchesName = "matches.yaml";
inline constexpr auto tournamentsName = "events";

/// Keeps the host's matches and the tournaments in the data folder, and brings them back when the server starts.
class StateService final : public QObject {
public:
    /// The references must outlive it.
    StateService(const QString& dataFolder, MatchServer& server, LibraryService& library,
                 const AccountService& accountService, const LogSink& log);

    /// Loads the latest tournament. The accounts must be open. It blocks.
    void open();
    /// Opens the host's matches again. The server must have its maps, and be listening. It blocks.
    void reopenMatches();
    /// Blocks until all is written, or is in the log.
    void close() { m_writer.close(); }

    /// Calls `then` once the matches and the tournament are on the disk as they are now, or writing them has failed.
    void sync(const StateWriter::Then& then);
    /// Returns the number that a new tournament gets. One that has not begun leaves its number to the next.
    int nextTournamentNumber() const;
    QString pathOfTournament(int number) const;
    bool busy() const { return m_writer.busy(); }

private:
    void storeMatches();
    void storeTournament();
    std::vector<StoredMatch> readMatches() const;
    /// Returns the map with that name, or else the first of the rotation, or else null. It blocks to generate one.
    HostedMapPtr mapToReopenOn(const QString& name);
    void reopen(const StoredMatch& stored, const HostedMapPtr& map);

    QString m_dataFolder;
    MatchServer& m_server;
    LibraryService& m_library;
    const AccountService& m_accountService;
    LogSink m_log;
    std::vector<StoredMatch> m_storedMatches;
    bool m_followsMatches = false; ///< It is false until the stored matches have been opened again.
    int m_lastTournament = 0;
    StateWriter m_writer;
};

} // namespace fuseyard
