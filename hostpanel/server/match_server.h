#pragma once

#include "hostpanel/link/invite.h"
#include "hostpanel/link/ticker.h"
#include "hostpanel/server/beacon.h"
#include "hostpanel/server/client.h"
#include "hostpanel/server/gate.h"
#include "hostpanel/server/server_config.h"

namespace fuseyard {

/// A copy of what a server is doing, for its host.
struct ServerStatus {
    std::vector<OfferPtr> offers;
    std::vector<protocol::MatchSummary> matches;
    QStringList visitors; ///< Connected, but in no match.
    int strangers = 0;    ///< Connections that have not said Hello.
};

/// Accepts players, offers maps and runs matches. Use it only from the thread that it lives in.
/// All its reading, playing and writing happens in `advance`, and all its time limits count those ticks.
class MatchServer : public QObject {
    Q_OBJECT

public:
    enum class Pace : std::uint8_t { Own, Callers };

    explicit MatchServer(ServerConfig config = {}, Pace pace = Pace::Own, QObject* parent = nullptr);
    ~MatchServer() override;

    /// Port 0 takes any free one. The server's certificate is kept in `dataFolder`; with none, it lasts for this run.
    Result<Invite> listen(const QHostAddress& address, quint16 port, const QString& dataFolder = {});
    /// Tells every player, and ends all matches.
    void stop();
    /// For those who connect from now on. Empty for none.
    void setPassword(const QString& password) { m_config.password = password; }

    /// Replaces an offer of the same name. Running matches keep their map.
    void offer(const OfferPtr& offer);
    void withdraw(const protocol::MapHash& hash);

    void advance(int ticks);
    ServerStatus status() const;
    /// Null when there is no such match.
    const Match* findMatch(protocol::MatchId id) const;

signals:
    void statusChanged(const fuseyard::ServerStatus& status);
    void logged(const QString& line);

private:
    void wake();
    void admit(Gate::Arrival arrival);
    std::optional<protocol::Close> objectionTo(const Gate::Arrival& arrival, bool returns);
    void serve(Client& client);
    /// True when the client is to be forgotten.
    bool settle(Client& client);
    void playMatches(int ticks);
    void publish();
    void sendListing(Client& client);
    protocol::Found describe() const;
    OfferPtr findOffer(const protocol::MapHash& hash) const;

    void dispatch(Client& client, const protocol::Message& message);
    void sendMapPart(Client& client);
    Result<> handle(Client& client, const protocol::Create& create);
    Result<> handle(Client& client, const protocol::Join& join);
    Result<> handle(Client& client, const protocol::Chat& chat);
    template <class Request>
    Result<> handle(Client& client, const Request& request);

    ServerConfig m_config;
    Pace m_pace;
    Gate m_gate;
    Beacon m_beacon;
    Ticker m_ticker{5, this};
    Fingerprint m_fingerprint;
    std::int64_t m_now = 0;
    std::vector<OfferPtr> m_offers;
    std::map<protocol::MatchId, Match> m_matches;
    std::vector<std::unique_ptr<Client>> m_clients;
    protocol::MatchId m_lastMatch = 0;
    bool m_changed = false;
    std::int64_t m_publishedAt = 0;
    QByteArray m_listingFrame; ///< Empty when it is out of date.
};

} // namespace fuseyard
