#pragma once

#include "hostpanel/accounts/worker.h"
#include "hostpanel/server/admission/caller.h"
#include "hostpanel/server/sharing/designer.h"
#include "hostpanel/server/sharing/editing_hub.h"
#include "hostpanel/server/sharing/group_playtests.h"

#include <QJsonObject>

namespace fuseyard {

/// The part of a server's loop that serves the designers of shared maps.
///
/// It admits them by their invites, reads and writes their connections, and passes on their presence and their chat.
/// All that reads or changes a map goes to an `EditingHub` on a worker's thread, one batch at a time.
class SharedMapService {
public:
    /// What it needs of the server.
    struct Callbacks {
        LogSink log;
        std::function<void()> wake;
        /// Returns a token that lets someone in as a player.
        std::function<QByteArray(const Caller&)> issueTicket;
    };
    using Job = std::function<Result<QJsonObject>(EditingHub&)>;

    /// The references must outlive it.
    SharedMapService(const ServerConfig& config, const ServerClock& clock, AccountService& accountService,
                     MatchTable& matches, Callbacks callbacks);

    /// Reads the list of maps in the background.
    void open(const QString& dataFolder);
    /// Ends all connections in such a way that the editors try again, and admits nobody until the next `setOpen`.
    void setOpen(bool isOpen);
    /// Sends the designers away, and waits until nothing more is being written.
    void closeFiles();

    /// Takes a connection whose Hello has the access of a designer.
    void receive(Arrival arrival);
    void advance();
    /// Runs a job on the worker's thread, and calls `then` once what it has changed is on the disk.
    void run(const Job& job, const std::function<void(const Result<QJsonObject>&)>& then);

    /// Returns the names of those who are in each map, by its id.
    std::map<QString, QStringList> namesByMap() const;
    /// Counts those who are in a map and are not its owner.
    int guestCount() const;
    bool isIdle() const { return m_designers.empty() && m_departures.empty() && m_playtests.isIdle(); }
    bool busy() const { return m_worker.pending() > 0; }

private:
    using ArrivalPtr = std::shared_ptr<Arrival>;

    void identify(const ArrivalPtr& arrival, const Grant& grant);
    void admit(Arrival& arrival, const Grant& grant, bool mayUseAccountName);
    const Ban* banOf(Ban::Kind kind, const Designer& designer) const;

    void take(int id, Designer& designer, collab::Message message);
    void takeJoin(int id, Designer& designer, const collab::Join& join);
    void takeChat(Designer& designer, const collab::ChatLine& line);
    void passOnPresence();
    void releaseGone();
    void dispatch();
    void deliver(const EditingHub::Output& output);
    void welcome(int id, Designer& designer);
    void beginPlaytest(Designer& starter, const HostedMapPtr& map);
    void sendToOthers(const Designer& sender, const collab::Message& message);
    void dropAll();

    const ServerConfig& m_config;
    const ServerClock& m_clock;
    AccountService& m_accountService;
    Callbacks m_callbacks;
    GroupPlaytests m_playtests;
    bool m_isOpen = false;
    std::map<int, Designer> m_designers;
    int m_lastDesigner = 0;
    std::vector<int> m_departures;                     ///< Those of which the hub has not been told.
    std::map<QString, std::deque<QByteArray>> m_chats; ///< The latest lines of each map, for those who come later.
    bool m_isDispatching = false;
    std::shared_ptr<bool> m_isAlive = std::make_shared<bool>(); ///< A password's check may outlast this object.
    EditingHub m_hub;                                           ///< Only the worker's thread uses it.
    Worker m_worker{"shared maps"};
};

} // namespace fuseyard
