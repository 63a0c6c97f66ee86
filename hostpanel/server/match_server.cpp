#include "hostpanel/server/match_server.h"

#include "gamecore/base/text.h"
#include "gamecore/rules/step.h"
#include "hostpanel/server/identity.h"
#include "hostpanel/server/names.h"

#include "gamecore/base/indexing.h"
#include <QMetaMethod>
#include <QRandomGenerator>

namespace fuseyard {
namespace {

QByteArray newToken() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return {reinterpret_cast<const char*>(words.data()), sizeof words};
}

} // namespace

MatchServer::MatchServer(ServerConfig config, Pace pace, QObject* parent)
    : QObject(parent), m_config(std::move(config)), m_pace(pace), m_gate(m_config.exemptLoopback, this),
      m_beacon([this] { return describe(); }, this) {
    connect(&m_gate, &Gate::woke, this, &MatchServer::wake);
    connect(&m_gate, &Gate::troubled, this, &MatchServer::logged);
    connect(&m_ticker, &Ticker::due, this, &MatchServer::advance);
}

MatchServer::~MatchServer() {
    blockSignals(true);
    stop();
}

Result<Invite> MatchServer::listen(const QHostAddress& address, quint16 port, const QString& dataFolder) {
    const auto identity = identityOf(m_config, dataFolder);
    if (!identity)
        return failure(identity.error());
    const std::optional<TlsContext>& tls = *identity;
    m_gate.setTls(tls);
    m_fingerprint = tls ? tls->fingerprint() : Fingerprint();
    if (!m_gate.open(address, port)) {
        const bool taken = m_gate.serverError() == QAbstractSocket::AddressInUseError;
        return failure(phrase("cannot listen on port %1: %2", port,
                              taken ? tr("another program is using it") : m_gate.errorString()),
                       tr("Choose another port"));
    }
    if (m_config.searchPort != 0 && !m_beacon.open(address, m_config.searchPort))
        emit logged(tr("players on the local network will not find this server by themselves: UDP port %1 is taken")
                        .arg(m_config.searchPort));
    publish();
    return Invite{{m_gate.serverAddress().toString(), m_gate.serverPort()}, m_fingerprint, 0, tls.has_value()};
}

void MatchServer::stop() {
    m_gate.shut();
    m_beacon.close();
    m_ticker.stop();
    for (const auto& client : m_clients)
        if (client->channel)
            client->channel->close(tr("the host stopped the server"));
    m_matches.clear();
    m_clients.clear();
    publish();
}

void MatchServer::offer(const OfferPtr& offer) {
    std::erase_if(m_offers, [&](const OfferPtr& old) {
        return old->listing.name == offer->listing.name || old->listing.hash == offer->listing.hash;
    });
    m_offers.insert(m_offers.begin(), offer);
    m_changed = true;
    wake();
}

void MatchServer::withdraw(const protocol::MapHash& hash) {
    std::erase_if(m_offers, [&](const OfferPtr& offer) { return offer->listing.hash == hash; });
    m_changed = true;
    wake();
}

ServerStatus MatchServer::status() const {
    ServerStatus status{m_offers, {}, {}, m_gate.waitingCount()};
    for (const auto& [id, match] : m_matches)
        status.matches.push_back(match.summary());
    for (const auto& client : m_clients)
        if (!client->match)
            status.visitors << client->name;
    return status;
}

const Match* MatchServer::findMatch(protocol::MatchId id) const {
    const auto found = m_matches.find(id);
    return found != m_matches.end() ? &found->second : nullptr;
}

protocol::Found MatchServer::describe() const {
    return {m_config.name,      m_gate.serverPort(),          countOf(m_clients),
            countOf(m_matches), !m_config.password.isEmpty(), m_fingerprint};
}

void MatchServer::wake() {
    if (m_pace == Pace::Own && !m_ticker.running())
        m_ticker.start();
}

void MatchServer::advance(int ticks) {
    constexpr Tick soon = 6;
    constexpr Tick regularly = ticksPerSecond;
    m_now += ticks;
    for (Gate::Arrival& arrival : m_gate.advance(m_now))
        admit(std::move(arrival));
    for (const auto& client : m_clients)
        if (client->channel)
            serve(*client);
    playMatches(ticks);
    // Clocks and scores move on without any request.
    if (m_now - m_publishedAt >= (m_changed ? soon : regularly))
        publish();
    std::erase_if(m_clients, [this](const auto& client) { return settle(*client); });
    if (m_clients.empty() && m_matches.empty() && m_gate.idle() && !m_changed)
        m_ticker.stop();
}

std::optional<protocol::Close> MatchServer::objectionTo(const Gate::Arrival& arrival, bool returns) {
    const auto& [channel, origin, hello] = arrival;
    if (hello.version != protocol::version)
        return protocol::Close{hello.version < protocol::version
                                   ? phrase("this server needs a newer Fuseyard than yours (protocol %1, not %2)",
                                            protocol::version, hello.version)
                                   : phrase("this server runs an older Fuseyard than yours (protocol %1, not %2)",
                                            protocol::version, hello.version),
                               protocol::Version};
    if (returns)
        return std::nullopt;
    if (!m_config.password.isEmpty()) {
        if (hello.password.isEmpty())
            return protocol::Close{tr("this server needs a password"), protocol::Password};
        if (!origin->mayGuess(m_now))
            return protocol::Close{tr("too many wrong passwords: wait a minute"), protocol::Limit};
        if (!sameSecret(m_config.password.toUtf8(), hello.password.toUtf8())) {
            origin->wrongPasswords.take(m_now);
            return protocol::Close{tr("the password is wrong"), protocol::Password};
        }
    }
    if (countOf(m_clients) >= m_config.mostPlayers)
        return protocol::Close{tr("the server is full"), protocol::Full};
    const auto isAlike = [&](const auto& client) { return client->origin == arrival.origin; };
    if (!origin->exempt && std::ranges::count_if(m_clients, isAlike) >= m_config.mostPerAddress)
        return protocol::Close{phrase("the server takes at most %1 players from one address", m_config.mostPerAddress),
                               protocol::Full};
    return std::nullopt;
}

void MatchServer::admit(Gate::Arrival arrival) {
    const QByteArray& token = arrival.hello.token;
    const auto before = std::ranges::find_if(m_clients, [&](const auto& client) {
        return !token.isEmpty() && client->match && sameSecret(client->token, token);
    });
    const bool returns = before != m_clients.end();
    if (const auto objection = objectionTo(arrival, returns))
        return arrival.channel->close(objection->reason, static_cast<protocol::Cause>(objection->cause));

    Client& client = returns ? **before : *m_clients.emplace_back(std::make_unique<Client>());
    if (!returns) {
        client.name = grantName(arrival.hello.name, [this](const QString& looks) {
            return std::ranges::any_of(m_clients, [&](const auto& other) { return other->looks == looks; });
        });
        client.looks = looksOf(client.name);
        client.token = newToken();
    } else if (client.channel) {
        client.channel->close(tr("another connection took your seat"));
    }
    client.origin = arrival.origin;
    client.attach(std::move(arrival.channel), m_now);
    client.send(protocol::Accept{protocol::version, client.name, rulesVersion, client.token, m_config.name, returns});
    if (returns)
        client.match->resume(client);
    else
        sendListing(client);
    emit logged(phrase(returns ? QT_TRANSLATE_NOOP("Fuseyard", "%1 is back, from %2")
                               : QT_TRANSLATE_NOOP("Fuseyard", "%1 connected from %2"),
                       client.name, client.origin->name));
    m_changed = true;
}

void MatchServer::serve(Client& client) {
    // Inputs come in pairs, so most reads in between would find nothing.
    const bool between = m_now % protocol::ticksPerInput != 0;
    if (between && client.match && !client.match->awaitsInput(client))
        return;
    client.receive(m_now);
    while (const auto message = client.next(m_now))
        dispatch(client, *message);
    if (!between && !client.mapRequests.empty() && !client.backedUp())
        sendMapPart(client);
}

bool MatchServer::settle(Client& client) {
    QString reason = tr("it did not come back");
    if (client.channel) {
        client.flush(m_now);
        if (!client.channel->ending())
            return false;
        const Channel::Ending ending = client.channel->ending().value_or(Channel::Ending());
        client.channel.reset();
        reason = cleanText(ending.reason, 80);
        m_changed = true;
        if (ending.lost && client.match) {
            client.heardAt = m_now;
            client.match->suspend(client);
            emit logged(phrase("%1 is away: %2", client.name, reason));
            return false;
        }
    } else if (m_now - client.heardAt < std::int64_t{protocol::seatKeptSeconds} * ticksPerSecond) {
        return false;
    }
    if (client.match)
        client.match->remove(client);
    emit logged(phrase("%1 is gone: %2", client.name, reason));
    m_changed = true;
    return true;
}

void MatchServer::playMatches(int ticks) {
    for (auto& [id, match] : m_matches) {
        const protocol::Phase before = match.phase();
        for (int count = 0; count < ticks; ++count)
            match.tick();
        m_changed |= before != match.phase();
        if (before != match.phase() && match.phase() == protocol::Phase::Finished)
            emit logged(phrase("match %1 is over", id));
    }
    m_changed |= std::erase_if(m_matches, [](const auto& entry) { return entry.second.over(); }) > 0;
}

void MatchServer::publish() {
    m_changed = false;
    m_publishedAt = m_now;
    m_listingFrame.clear();
    for (const auto& client : m_clients)
        if (!client->match)
            sendListing(*client);
    if (isSignalConnected(QMetaMethod::fromSignal(&MatchServer::statusChanged)))
        emit statusChanged(status());
}

void MatchServer::sendListing(Client& client) {
    if (m_listingFrame.isEmpty()) {
        protocol::Listing listing{{}, status().matches};
        for (const OfferPtr& offer : m_offers)
            listing.maps.push_back(offer->listing);
        m_listingFrame = protocol::encode(listing);
    }
    if (!client.backedUp() && std::exchange(client.listingSent, m_listingFrame) != m_listingFrame)
        client.sendFrame(m_listingFrame);
}

OfferPtr MatchServer::findOffer(const protocol::MapHash& hash) const {
    const auto found =
        std::ranges::find_if(m_offers, [&](const OfferPtr& offer) { return offer->listing.hash == hash; });
    return found != m_offers.end() ? *found : nullptr;
}

} // namespace fuseyard
