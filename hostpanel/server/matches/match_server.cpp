#include "hostpanel/server/matches/match_server.h"

#include "gamecore/base/indexing.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/server/admission/identity.h"

#include <QDateTime>
#include <QElapsedTimer>

/// A server's loop.
namespace fuseyard {

QStringList ServerStatus::visitors() const {
    QStringList names;
    for (const Person& person : people)
        if (person.match == 0)
            names << person.name;
    return names;
}

MatchServer::MatchServer(Registry& registry, PlaybackControl pace)
    : m_registry(registry), m_pace(pace), m_beacon([this] { return describe(); }, this),
      m_bornAt(QDateTime::currentSecsSinceEpoch()) {
    for (const HandshakeListener* gate : {&m_gate, &m_classicGate}) {
        connect(gate, &HandshakeListener::woke, this, &MatchServer::wake);
        connect(gate, &HandshakeListener::troubled, this,
                [this](const QString& line) { emit logged(line, Topic::Trouble); });
    }
    connect(&m_ticker, &Ticker::due, this, &MatchServer::advance);
    connect(&m_registry, &Registry::rollChanged, this, &MatchServer::enforceRoll);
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
    m_fingerprint = tls ? tls->fingerprint() : Fingerprint();
    const Result<> opened = m_gate.open(address, port, [tls](NativeSocket socket) {
        return std::make_unique<Channel>(std::move(socket), tls, protocol::largestClientFrame);
    });
    if (!opened)
        return failure(opened.error());
    if (m_config.searchPort != 0 && !m_beacon.open(address, static_cast<quint16>(m_config.searchPort)))
        emit logged(tr("players on the local network will not find this server by themselves: UDP port %1 is taken")
                        .arg(m_config.searchPort),
                    Topic::Trouble);
    publish();
    return Invite{{m_gate.serverAddress().toString(), m_gate.serverPort()}, m_fingerprint, 0, tls.has_value()};
}

Result<quint16> MatchServer::listenForClassic(const QHostAddress& address, quint16 port) {
    if (!m_config.password.isEmpty() || !m_config.allowGuests)
        emit logged(tr("classic clients will be turned away: they are guests, and can give no password"),
                    Topic::Trouble);
    const auto opener = [this](NativeSocket socket) {
        return std::make_unique<ClassicChannel>(std::move(socket), m_classic, m_matches);
    };
    return m_classicGate.open(address, port, opener).map([this] { return m_classicGate.serverPort(); });
}

void MatchServer::stop() {
    m_gate.shut();
    m_classicGate.shut();
    m_beacon.close();
    m_ticker.stop();
    m_drainEndsAt.reset();
    for (auto& [id, match] : m_matches)
        match.cutShort();
    m_matches.clear();
    for (auto* group : {&m_clients, &m_consoles}) {
        for (const auto& client : *group)
            if (client->channel)
                client->channel->close(tr("the host stopped the server"));
        group->clear();
    }
    publish();
}

void MatchServer::configure(const ServerConfig& config) {
    m_config = config;
    m_origins.setExemptLoopback(config.exemptLoopback);
    m_classic->cheats = config.allowCheats && config.classicCheats;
    for (auto& [id, match] : m_matches)
        match.setService(config.snapshotsPerSecond, config.recordingsMebibytes > 0);
}

Moment MatchServer::time() const {
    return m_pace == PlaybackControl::Own ? QDateTime::currentSecsSinceEpoch() : m_bornAt + m_now / ticksPerSecond;
}

ServerStatus MatchServer::status() const {
    ServerStatus status{{}, {}, m_gate.waitingCount()};
    for (const auto& [id, match] : m_matches)
        status.matches.push_back(match.summary());
    for (const auto& client : m_clients)
        if (!client->dismissal)
            status.people.push_back({client->name(), client->caller->account.role, client->caller->address,
                                     client->match ? client->match->id() : 0, client->pingMilliseconds,
                                     muteOf(*client) != nullptr});
    return status;
}

protocol::Found MatchServer::describe() const {
    return {m_config.name,      m_gate.serverPort(),          countOf(m_clients),
            countOf(m_matches), !m_config.password.isEmpty(), m_fingerprint};
}

void MatchServer::wake() {
    if (m_pace == PlaybackControl::Own && !m_ticker.running())
        m_ticker.start();
}

void MatchServer::advance(int ticks) {
    constexpr Tick soon = 6;
    constexpr Tick regularly = ticksPerSecond;
    constexpr Tick betweenRollCalls = 2 * ticksPerSecond;
    QElapsedTimer spent;
    spent.start();
    m_now += ticks;
    m_turn = {.at = time(), .ticks = ticks, .lostTicks = m_ticker.takeLostCount()};
    if (m_now % betweenRollCalls < ticks && !m_registry.busy())
        m_registry.refresh([](const Result<>&) {});
    for (HandshakeListener* gate : {&m_gate, &m_classicGate})
        for (HandshakeListener::Arrival& arrival : gate->advance(m_now))
            greet(std::move(arrival));
    for (const auto* group : {&m_clients, &m_consoles})
        for (const auto& client : *group)
            if (client->channel)
                serve(*client);
    playMatches(ticks);
    // Clocks and scores move on without any request.
    if (m_now - m_publishedAt >= (m_changed ? soon : regularly))
        publish();
    for (auto* group : {&m_clients, &m_consoles})
        std::erase_if(*group, [this](const auto& client) { return settle(*client); });
    m_turn.players = countOf(m_clients);
    m_turn.milliseconds = static_cast<double>(spent.nsecsElapsed()) / 1e6;
    m_meter.add(m_turn);
    emit ticked(m_turn);

    const auto rests = [](const auto& entry) { return entry.second.resting(); };
    if (m_drainEndsAt)
        windDown();
    else if (m_clients.empty() && m_consoles.empty() && std::ranges::all_of(m_matches, rests) && m_gate.idle() &&
             m_classicGate.idle() && !m_changed)
        m_ticker.stop();
}

void MatchServer::serve(Client& client) {
    // Inputs come in pairs, so most reads in between would find nothing.
    const bool between = m_now % protocol::ticksPerInput != 0;
    if (between && client.match && !client.match->awaitsInput(client))
        return;
    m_turn.bytesIn += client.receive(m_now);
    while (const auto message = client.next(m_now))
        dispatch(client, *message);
    if (!between && !client.mapRequests.empty() && !client.backedUp())
        sendMapPart(client);
}

bool MatchServer::settle(Client& client) {
    QString reason = client.dismissal.value_or(QString());
    if (client.channel) {
        m_turn.bytesOut += client.flush(m_now);
        if (!client.channel->ending())
            return false;
        const Channel::Ending ending = client.channel->ending().value_or(Channel::Ending());
        client.channel.reset();
        reason = cleanText(ending.reason, 80);
        m_changed = true;
        if (ending.lost && client.match && client.classicId() == 0) {
            client.heardAt = m_now;
            client.match->suspend(client);
            emit logged(phrase("%1 is away: %2", client.name(), reason), Topic::Players);
            return false;
        }
    } else if (!client.dismissal) {
        if (m_now - client.heardAt < std::int64_t{protocol::seatKeptSeconds} * ticksPerSecond)
            return false;
        reason = tr("it did not come back");
    }
    if (client.match)
        client.match->remove(client);
    if (!client.console)
        emit logged(phrase("%1 is gone: %2", client.name(), reason), Topic::Players);
    m_changed = true;
    return true;
}

void MatchServer::playMatches(int ticks) {
    std::vector<protocol::MatchId> hogs;
    for (auto& [id, match] : m_matches) {
        const protocol::Phase before = match.phase();
        QElapsedTimer watch;
        if (match.content()->scripts)
            watch.start();
        for (int count = 0; count < ticks; ++count)
            match.tick();
        if (watch.isValid() && match.overdraws(std::chrono::nanoseconds(watch.nsecsElapsed()), ticks))
            hogs.push_back(id);
        m_changed |= before != match.phase();
        if (before != match.phase() && match.phase() == protocol::Phase::Finished)
            emit logged(phrase("match %1 is over", id), Topic::Matches);
    }
    for (const protocol::MatchId id : hogs)
        closeMatch(m_matches.at(id), phrase("the map's scripts take more of the server's time than a match may"));
    // Those who have left a match still get its result.
    for (auto& [id, match] : m_matches)
        if (match.over())
            match.cutShort();
    m_changed |= std::erase_if(m_matches, [](const auto& entry) { return entry.second.over(); }) > 0;
}

void MatchServer::publish() {
    m_changed = false;
    m_publishedAt = m_now;
    m_listingFrame.clear();
    int attendance = 0;
    for (const auto& client : m_clients) {
        attendance += client->caller->owner ? 0 : 1;
        if (!client->match)
            sendListing(*client);
    }
    if (std::exchange(m_attendance, attendance) != attendance)
        emit attended(attendance);
    emit published();
}

void MatchServer::sendListing(Client& client) {
    if (m_listingFrame.isEmpty()) {
        protocol::Listing listing;
        for (const HostedMapPtr& offer : m_offers)
            listing.maps.push_back(offer->listing);
        for (const auto& [id, match] : m_matches)
            listing.matches.push_back(match.summary());
        m_listingFrame = protocol::encode(listing);
    }
    if (!client.backedUp() && std::exchange(client.listingSent, m_listingFrame) != m_listingFrame)
        client.sendFrame(m_listingFrame);
}

} // namespace fuseyard
