#pragma once

#include "hostpanel/link/address.h"
#include "hostpanel/link/ticker.h"
#include "hostpanel/server/match.h"
#include "hostpanel/server/server_config.h"

#include <QTcpServer>

namespace fuseyard {

/// A copy of what a server is doing, for its host.
struct ServerStatus {
    std::vector<OfferPtr> offers;
    std::vector<protocol::MatchSummary> matches;
    QStringList visitors; ///< Connected, but in no match.
};

/// Accepts players, offers maps and runs matches. Use it only from the thread that it lives in.
class MatchServer : public QObject {
    Q_OBJECT

public:
    explicit MatchServer(ServerConfig config = {}, QObject* parent = nullptr);
    ~MatchServer() override;

    /// Port 0 takes any free one.
    Result<Address> listen(const QHostAddress& address, quint16 port);
    /// Tells every player, and ends all matches.
    void stop();

    /// Replaces an offer of the same name. Running matches keep their map.
    void offer(const OfferPtr& offer);
    void withdraw(const protocol::MapHash& hash);

    ServerStatus status() const;

signals:
    void statusChanged(const fuseyard::ServerStatus& status);
    void logged(const QString& line);

private:
    class Client;

    void accept();
    void drop(Client& client, const QString& reason);
    void dispatch(Client& client, const protocol::Message& message);
    void greet(Client& client, const protocol::Hello& hello);
    Result<> handle(Client& client, const protocol::Create& create);
    Result<> handle(Client& client, const protocol::Join& join);
    Result<> handle(Client& client, const protocol::MapRequest& request);
    Result<> handle(Client& client, const protocol::Leave& leave);
    Result<> handle(Client& client, const protocol::Ping& ping);
    template <class Request>
    Result<> handle(Client& client, const Request& request);

    void tick(int ticks);
    void dropSilentClients();
    void publishSoon();
    void publish();
    void sendListing(Client& client);
    OfferPtr findOffer(const protocol::MapHash& hash) const;

    ServerConfig m_config;
    QTcpServer m_listener{this};
    Ticker m_ticker{5, this};
    QTimer m_publisher{this};
    QTimer m_watchdog{this};
    std::vector<OfferPtr> m_offers;
    std::map<protocol::MatchId, Match> m_matches;
    std::vector<std::unique_ptr<Client>> m_clients;
    protocol::MatchId m_lastMatch = 0;
    int m_ticksSincePublishing = 0;
    QByteArray m_listingFrame;
};

} // namespace fuseyard
