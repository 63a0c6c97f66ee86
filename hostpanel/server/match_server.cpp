#include "hostpanel/server/match_server.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "hostpanel/link/channel.h"
#include "hostpanel/server/names.h"

#include <QNetworkProxy>
#include <QPointer>
#include <QRandomGenerator>
#include <QTcpSocket>

namespace fuseyard {
namespace {

constexpr int handshakeMilliseconds = 5000;
constexpr int silenceMilliseconds = 15'000;
constexpr int publishMilliseconds = 50;

} // namespace

class MatchServer::Client final : public Peer {
public:
    explicit Client(QTcpSocket* socket) : channel(socket, protocol::largestClientFrame) {}

    void sendFrame(const QByteArray& frame) override { channel.sendFrame(frame); }
    bool backedUp() const override { return channel.backlog() > 0; }

    Channel channel;
    QString name; ///< Empty until its Hello.
    Match* match = nullptr;
    QByteArray listingSent;
};

MatchServer::MatchServer(ServerConfig config, QObject* parent) : QObject(parent), m_config(std::move(config)) {
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_publisher.setSingleShot(true);
    connect(&m_listener, &QTcpServer::newConnection, this, &MatchServer::accept);
    connect(&m_listener, &QTcpServer::acceptError, this,
            [this] { emit logged(tr("cannot accept a player: %1").arg(m_listener.errorString())); });
    connect(&m_ticker, &Ticker::due, this, &MatchServer::tick);
    connect(&m_publisher, &QTimer::timeout, this, &MatchServer::publish);
    connect(&m_watchdog, &QTimer::timeout, this, &MatchServer::dropSilentClients);
}

MatchServer::~MatchServer() {
    blockSignals(true);
    stop();
}

Result<Address> MatchServer::listen(const QHostAddress& address, quint16 port) {
    if (!m_listener.listen(address, port)) {
        const bool taken = m_listener.serverError() == QAbstractSocket::AddressInUseError;
        return failure(phrase("cannot listen on port %1: %2", port,
                              taken ? tr("another program is using it") : m_listener.errorString()),
                       tr("Choose another port"));
    }
    m_watchdog.start(1000);
    publish();
    return Address{m_listener.serverAddress().toString(), m_listener.serverPort()};
}

void MatchServer::stop() {
    m_listener.close();
    m_ticker.stop();
    m_watchdog.stop();
    for (const auto& client : m_clients)
        client->channel.close(tr("the host stopped the server"));
    m_matches.clear();
    m_clients.clear();
    publish();
}

void MatchServer::offer(const OfferPtr& offer) {
    std::erase_if(m_offers, [&](const OfferPtr& old) {
        return old->listing.name == offer->listing.name || old->listing.hash == offer->listing.hash;
    });
    m_offers.insert(m_offers.begin(), offer);
    publishSoon();
}

void MatchServer::withdraw(const protocol::MapHash& hash) {
    std::erase_if(m_offers, [&](const OfferPtr& offer) { return offer->listing.hash == hash; });
    publishSoon();
}

ServerStatus MatchServer::status() const {
    ServerStatus status{m_offers, {}, {}};
    for (const auto& [id, match] : m_matches)
        status.matches.push_back(match.summary());
    for (const auto& client : m_clients)
        if (!client->name.isEmpty() && !client->match)
            status.visitors << client->name;
    return status;
}

void MatchServer::accept() {
    while (QTcpSocket* socket = m_listener.nextPendingConnection()) {
        Client* client = m_clients.emplace_back(std::make_unique<Client>(socket)).get();
        connect(&client->channel, &Channel::received, this,
                [this, client](const protocol::Message& message) { dispatch(*client, message); });
        // Queued, so that the channel is not destroyed inside its own signal.
        connect(&client->channel, &Channel::closed, &client->channel, [this, client](const QString& reason) {
            QTimer::singleShot(0, this, [this, alive = QPointer(&client->channel), client, reason] {
                if (alive)
                    drop(*client, reason);
            });
        });
    }
}

void MatchServer::drop(Client& client, const QString& reason) {
    if (client.match)
        client.match->remove(client);
    if (!client.name.isEmpty())
        emit logged(tr("%1 is gone: %2").arg(client.name, excerpt(reason)));
    std::erase_if(m_clients, [&](const auto& each) { return each.get() == &client; });
    publishSoon();
}

void MatchServer::dispatch(Client& client, const protocol::Message& message) {
    if (client.name.isEmpty()) {
        const auto* hello = std::get_if<protocol::Hello>(&message);
        return hello ? greet(client, *hello) : client.channel.close(tr("the first message must be Hello"));
    }
    std::visit(
        [&]<class Request>(const Request& request) {
            if (const Result<> result = handle(client, request); !result)
                client.channel.send(protocol::Refusal{Request::header, result.error().cause});
            else if (Request::header != protocol::Input::header && Request::header != protocol::Ping::header)
                publishSoon();
        },
        message);
}

void MatchServer::greet(Client& client, const protocol::Hello& hello) {
    if (hello.version != protocol::version)
        return client.channel.close(hello.version < protocol::version
                                        ? tr("this server needs a newer Fuseyard than yours")
                                        : tr("this server runs an older Fuseyard than yours"));
    QStringList taken;
    for (const auto& other : m_clients)
        taken << other->name;
    client.name = grantName(hello.name, taken);
    client.channel.send(protocol::Accept{protocol::version, client.name});
    sendListing(client);
    emit logged(tr("%1 connected").arg(client.name));
    publishSoon();
}

Result<> MatchServer::handle(Client& client, const protocol::Create& create) {
    const OfferPtr offer = findOffer(create.map);
    if (client.match)
        return failure(tr("you are in a match already"));
    if (!offer)
        return failure(tr("that map is no longer offered"));
    const auto content = offer->contents.find(create.mode.isEmpty() ? offer->listing.mode : create.mode);
    if (content == offer->contents.end())
        return failure(tr("that map has no mode \"%1\"").arg(excerpt(create.mode)));
    if (create.capacity > limits::players)
        return failure(tr("a match holds at most %1 players").arg(limits::players));
    if (create.cheats && !m_config.allowCheats)
        return failure(tr("this server does not allow cheats"));
    if (countOf(m_matches) >= m_config.mostMatches)
        return failure(tr("this server runs as many matches as it may"));

    const int capacity = create.capacity > 0 ? create.capacity : content->second->settings.match.capacity;
    const protocol::MatchId id = ++m_lastMatch;
    m_matches.try_emplace(
        id, Match::Terms{id, offer, content->second, capacity, create.cheats, QRandomGenerator::global()->generate()});
    emit logged(phrase("%1 created match %2 on %3", client.name, id, excerpt(offer->listing.title)));
    if (!m_ticker.running())
        m_ticker.start();
    return handle(client, protocol::Join{id});
}

Result<> MatchServer::handle(Client& client, const protocol::Join& join) {
    const auto found = m_matches.find(join.match);
    if (client.match)
        return failure(tr("you are in a match already"));
    if (found == m_matches.end())
        return failure(tr("that match is over"));
    return found->second.admit(client, client.name).map([&] {
        client.match = &found->second;
        emit logged(phrase("%1 joined match %2", client.name, join.match));
    });
}

Result<> MatchServer::handle(Client& client, const protocol::MapRequest& request) {
    const bool ofItsMatch = client.match && client.match->offer()->listing.hash == request.map;
    const OfferPtr offer = ofItsMatch ? client.match->offer() : findOffer(request.map);
    const QByteArray file = offer ? offer->file : QByteArray();
    client.channel.send(
        protocol::MapPart{request.map, request.offset, countOf(file), file.mid(request.offset, protocol::mapPartSize)});
    return {};
}

Result<> MatchServer::handle(Client& client, const protocol::Leave&) {
    if (Match* match = std::exchange(client.match, nullptr))
        match->remove(client);
    return {};
}

Result<> MatchServer::handle(Client& client, const protocol::Ping& ping) {
    client.channel.send(ping);
    return {};
}

template <class Request>
Result<> MatchServer::handle(Client& client, const Request& request) {
    if (!client.match)
        return failure(tr("you are in no match"));
    if constexpr (std::is_same_v<Request, protocol::Input>)
        client.match->hold(client, request.held);
    else if constexpr (std::is_same_v<Request, protocol::Choose>)
        client.match->choose(client, request);
    else if constexpr (std::is_same_v<Request, protocol::Start>)
        return client.match->start(client);
    else if constexpr (std::is_same_v<Request, protocol::UseCheat>)
        return client.match->cheat(client, request.cheat);
    else
        return failure(tr("that message is not one for a server"));
    return {};
}

void MatchServer::tick(int ticks) {
    for (auto& [id, match] : m_matches) {
        const protocol::Phase before = match.phase();
        for (int count = 0; count < ticks; ++count)
            match.tick();
        if (before != match.phase())
            emit logged(phrase("match %1 is over", id));
    }
    const bool ended = std::erase_if(m_matches, [](const auto& entry) { return entry.second.over(); }) > 0;
    // Clocks and scores move on without any request.
    m_ticksSincePublishing += ticks;
    if (m_ticksSincePublishing >= ticksPerSecond / 2 || ended)
        publish();
    if (m_matches.empty())
        m_ticker.stop();
}

void MatchServer::dropSilentClients() {
    // An accept error, such as running out of descriptors, leaves the listener paused.
    m_listener.resumeAccepting();
    for (const auto& client : m_clients)
        if (client->channel.silence() > (client->name.isEmpty() ? handshakeMilliseconds : silenceMilliseconds))
            client->channel.close(tr("it fell silent"));
}

void MatchServer::publishSoon() {
    if (!m_publisher.isActive())
        m_publisher.start(publishMilliseconds);
}

void MatchServer::publish() {
    m_ticksSincePublishing = 0;
    const ServerStatus now = status();
    protocol::Listing listing{{}, now.matches};
    for (const OfferPtr& offer : m_offers)
        listing.maps.push_back(offer->listing);
    m_listingFrame = protocol::encode(listing);
    for (const auto& client : m_clients)
        if (!client->name.isEmpty() && !client->match)
            sendListing(*client);
    emit statusChanged(now);
}

void MatchServer::sendListing(Client& client) {
    if (!client.backedUp() && std::exchange(client.listingSent, m_listingFrame) != m_listingFrame)
        client.sendFrame(m_listingFrame);
}

OfferPtr MatchServer::findOffer(const protocol::MapHash& hash) const {
    const auto found =
        std::ranges::find_if(m_offers, [&](const OfferPtr& offer) { return offer->listing.hash == hash; });
    return found != m_offers.end() ? *found : nullptr;
}

} // namespace fuseyard
