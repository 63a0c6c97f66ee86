#pragma once

#include "hostpanel/accounts/account_service.h"
#include "hostpanel/router/port_forwarder.h"
#include "hostpanel/server/admin/services.h"
#include "hostpanel/server/hosting/config_service.h"
#include "hostpanel/server/hosting/library_service.h"
#include "hostpanel/server/hosting/match_server.h"
#include "hostpanel/server/hosting/result_archiver.h"
#include "hostpanel/server/hosting/state_service.h"
#include "hostpanel/server/invitation.h"
#include "hostpanel/server/state/data_folder_lock.h"

namespace fuseyard {

/// A whole server: a match server with its config, maps, accounts, results and commands, which it keeps in a data
/// folder. `fuseyard serve` and the host panel each run one.
///
/// Use it only from the thread that made it. Once it is open, only other threads touch its files.
class Server : public QObject {
    Q_OBJECT

public:
    using Options = ServerOptions;
    /// Whether the data folder is still there after the server has ended. In a container it may not be.
    enum class DataFolder : std::uint8_t { Persistent, Ephemeral };

    explicit Server(Options options);
    ~Server() override;

    /// Locks the data folder, and reads the config and the database. If that fails, it must not listen: it would know
    /// no password and no ban.
    Result<> open();
    Result<> openMaps() {
        return lockDataFolder().and_then([this] { return m_library.open(); });
    }
    /// The invite that it returns has `address` as it was given. The one for players is `invite`.
    Result<Invite> listen(const QHostAddress& address, quint16 port);
    /// Asks the router to forward the players' ports, and no others, until the server stops. It must be listening on
    /// more than loopback. `forwardingChanged` tells the outcome.
    void openToInternet();
    /// Ends all matches and connections, stops listening, and begins to close the ports in the router.
    void stop();
    /// Ends all matches, and stores their results. What cannot be stored goes into the log, from which the host can put
    /// it back. If the data folder will be lost, so does all that is still in the journal.
    void close(DataFolder folder = DataFolder::Persistent);

    /// Carries out a command, if the caller's role allows it. The reply always comes later.
    void call(const CallerPtr& caller, const protocol::Call& call, std::function<void(const protocol::Reply&)> reply);
    /// Adds a line to the log.
    void log(const QString& line, Topic topic);

    /// Returns the invite to give to players, with all addresses at which they may reach the server.
    Invite invite() const { return m_invitation.toInvite(forwarding()); }
    const Forwarding& forwarding() const { return m_forwarder.forwarding(); }
    MatchServer& matches() { return m_matches; }
    AccountService& accountService() { return m_accountService; }
    const QString& configPath() const { return m_config.file().path(); }
    /// Returns true while another thread has work of this server.
    bool busy() const {
        return m_accountService.busy() || m_state.busy() || m_library.isValidating() || m_matches.sharedMaps().busy() ||
               m_fileWorker.pending() + m_jsonWorker.pending() + m_matches.mapGenerator().pending() > 0;
    }

signals:
    void logged(const QString& line, fuseyard::Topic topic);
    /// The invite may have changed too.
    void forwardingChanged();

private:
    void prepareInvitation(const Invite& own, const QHostAddress& address);
    void reportForwarding();
    LogSink logSink();
    Result<> lockDataFolder();
    /// Waits until the state and the history are stored, and closes the database.
    void closeFiles(DataFolder folder);
    Result<> applyRestore();

    Options m_options;
    DataFolderLock m_lock; ///< It comes before all that writes into the folder, so that it is released after them.
    ServerLog m_log;
    AccountService m_accountService;
    MatchServer m_matches;
    LibraryService m_library;
    ConfigService m_config;
    ResultArchiver m_archiver;
    StateService m_state;
    Services m_services;
    Invitation m_invitation;
    PortForwarder m_forwarder;
    // The workers come last, so that they finish their jobs before anything that those use is destroyed.
    Worker m_fileWorker{"files"};
    Worker m_jsonWorker{"json"};
};

} // namespace fuseyard
