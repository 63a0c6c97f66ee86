#include "hostpanel/server/hosting/match_server.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "hostpanel/accounts/account_service.h"
#include "hostpanel/server/admission/identity.h"
#include "hostpanel/server/classic/classic_service.h"

#include <QElapsedTimer>

namespace fuseyard {
namespace {

/// After a stall, the server makes up for at most this many ticks.
constexpr int maxCatchUpTicks = 5;

} // namespace

MatchServer::MatchServer(AccountService& accountService, ServerClock::Source clockSource)
    : m_accountService(accountService), m_clock(clockSource),
      m_matches(m_config, m_clock, accountService, matchCallbacks()),
      m_admission(m_config, m_clock, accountService, m_clients, m_listing, m_datagrams, logSink(), [this] { wake(); }),
      m_requests(m_clock, accountService, m_matches, m_clients, m_listing, logSink(),
                 [this](const CallerPtr& caller, const protocol::Call& call) { emit called(caller, call); }),
      m_classic(std::make_shared<ClassicService>(m_config, m_matches)), m_beacon([this] { return describe(); }, this),
      m_ticker(maxCatchUpTicks, this) {
    for (const HandshakeListener* listener : {&m_listener, &m_classicListener}) {
        connect(listener, &HandshakeListener::woke, this, &MatchServer::wake);
        connect(listener, &HandshakeListener::acceptFailed, this,
                [this](const QString& line) { emit logged(line, Topic::Trouble); });
    }
    connect(&m_ticker, &Ticker::due, this, &MatchServer::advance);
    connect(&m_accountService, &AccountService::snapshotChanged, this, [this] {
        m_admission.enforceAccounts();
        m_director.forgetDeletedAccounts(*m_accountService.snapshot());
    });
}

// NOLINTNEXTLINE(bugprone-exception-escape): it counts the work that is posted to the thread of the shared maps.
MatchServer::~MatchServer() {
    blockSignals(true);
    stop();
}

Result<Invite> MatchServer::listen(const QHostAddress& address, quint16 port, const QString& dataFolder) {
    const auto identity = loadServerIdentity(m_config, dataFolder);
    if (!identity)
        return failure(identity.error());
    const std::optional<TlsContext>& tls = *identity;
    m_fingerprint = tls ? tls->fingerprint() : Fingerprint();
    const Result<> opened = m_listener.open(address, port, [tls](std::unique_ptr<Transport> transport) {
        return std::make_unique<Channel>(std::move(transport), tls, protocol::largestClientFrame);
    });
    if (!opened)
        return failure(opened.error());
    updateIntake();
    const quint16 tcpPort = m_listener.socket().port();
    if (tls && !m_datagrams.open(address, tcpPort, m_config.searchPort))
        emit logged(tr("Play will stutter more when packets are lost, because UDP ports %1 and %2 are in use.")
                        .arg(tcpPort)
                        .arg(tcpPort + 1),
                    Topic::Trouble);
    if (m_config.searchPort != 0 && !m_beacon.open(address, static_cast<quint16>(m_config.searchPort)))
        emit logged(
            tr("Players on the local network will not find this server by themselves, because UDP port %1 is in use.")
                .arg(m_config.searchPort),
            Topic::Trouble);
    publish();
    return Invite{
        {m_listener.socket().address().toString(), m_listener.socket().port()}, m_fingerprint, 0, tls.has_value()};
}

Result<quint16> MatchServer::listenForClassic(const QHostAddress& address, quint16 port) {
    if (!m_config.password.isEmpty() || !m_config.allowGuests)
        emit logged(tr("Classic clients will be turned away, because they can neither log in nor give a password."),
                    Topic::Trouble);
    const auto makeChannel = [this](std::unique_ptr<Transport> transport) {
        return m_classic->makeChannel(std::move(transport));
    };
    return m_classicListener.open(address, port, makeChannel).map([this] { return m_classicListener.socket().port(); });
}

void MatchServer::stop() {
    m_listener.stop();
    m_classicListener.stop();
    m_beacon.close();
    m_datagrams.close();
    m_ticker.stop();
    closeMatches();
    m_drainEndsAt.reset();
    updateIntake();
    m_clients.closeAll(tr("the host stopped the server"));
    publish();
}

void MatchServer::dismissPlayers(const QString& reason) {
    closeMatches();
    m_clients.closePlayers(reason);
    publish();
}

void MatchServer::closeMatches() {
    emit aboutToCloseMatches();
    m_director.suspend();
    m_matches.clear();
}

void MatchServer::drain(int seconds) {
    // Whoever follows the matches learns of them as they are before the drain closes any.
    publish();
    // At least a second is needed for the answer and the announcement to be sent.
    m_drainEndsAt = m_clock.now() + std::int64_t{std::max(1, seconds)} * ticksPerSecond;
    updateIntake();
    announce(phrase("The server stops when the matches in play are over, in %1 s at the latest.", seconds));
    wake();
}

void MatchServer::cancelDrain() {
    m_drainEndsAt.reset();
    updateIntake();
}

std::optional<int> MatchServer::drainSecondsLeft() const {
    if (!m_drainEndsAt)
        return std::nullopt;
    return static_cast<int>((*m_drainEndsAt - m_clock.now()) / ticksPerSecond);
}

void MatchServer::configure(const ServerConfig& config) {
    m_config = config;
    m_addresses.setExemptLoopback(config.exemptLoopback);
    m_matches.applyConfig();
}

void MatchServer::setClassicMaps(std::map<int, protocol::MapHash> maps) {
    m_classic->setMaps(std::move(maps));
}

void MatchServer::advance(int ticks) {
    QElapsedTimer timer;
    timer.start();
    m_clock.advance(ticks);
    const std::int64_t now = m_clock.now();
    Meter::Sample pass{.at = time(), .ticks = ticks, .lostTicks = m_ticker.takeLostCount()};

    refreshAccountsIfDue(ticks);
    for (HandshakeListener* listener : {&m_listener, &m_classicListener})
        for (Arrival& arrival : listener->advance(now))
            admit(std::move(arrival));
    m_sharedMaps.advance();
    if (m_sharedMaps.guestCount() != m_designerCount)
        updateAttendance();
    serveClients();
    m_matches.advance(ticks);
    m_director.advance(ticks);
    m_tournamentPublisher.publish();
    if (m_listing.isDue(now))
        publish();
    m_clients.removeIf([&](Client& client) {
        if (client.isConnected()) {
            client.flush(now);
            const Traffic traffic = client.takeTraffic();
            pass.bytesIn += traffic.received;
            pass.bytesOut += traffic.sent;
        }
        return m_admission.releaseIfGone(client);
    });

    pass.players = playerCount();
    pass.milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    m_meter.add(pass);
    emit ticked(pass);
    m_ticker.setStride(mayPairTicks() ? 2 : 1);

    if (m_drainEndsAt)
        continueDrain(*m_drainEndsAt);
    else if (isIdle())
        m_ticker.stop();
}

/// Most of a busy server's time goes into fetching each player's state into the cache again. Players see only
/// snapshots, so two ticks in a row before each of them cost them nothing. Designers and a match in the background
/// would wait.
bool MatchServer::mayPairTicks() const {
    constexpr int fewestPlayers = 64;
    const auto stepsInBackground = [](const auto& entry) { return entry.second.timeBudget().stepsInBackground(); };
    return playerCount() >= fewestPlayers && 2 * m_config.snapshotsPerSecond <= ticksPerSecond &&
           m_sharedMaps.isIdle() && std::ranges::none_of(m_matches.all(), stepsInBackground);
}

void MatchServer::admit(Arrival arrival) {
    if (arrival.hello.access == protocol::Designer && arrival.hello.version == protocol::version)
        m_sharedMaps.receive(std::move(arrival));
    else
        m_admission.receive(std::move(arrival));
}

void MatchServer::serveClients() {
    const std::int64_t now = m_clock.now();
    m_datagrams.receive();
    const ClientTable::Clients& players = m_clients.players();
    m_matches.scheduler().forEach(players.size(), [&](std::size_t index) { players[index]->receive(now); });
    for (const std::unique_ptr<Client>& console : m_clients.consoles())
        console->receive(now);
    m_clients.forEach([this](Client& client) {
        if (client.isConnected())
            m_requests.serve(client);
    });
}

void MatchServer::refreshListing() {
    m_listing.markChanged();
    wake();
}

void MatchServer::announce(const QString& text) {
    const QByteArray frame = protocol::encode(protocol::Chat{.text = text, .announcement = true});
    for (const std::unique_ptr<Client>& client : m_clients.players())
        client->sendFrame(frame);
    emit logged(phrase("The server announced: %1", text), Topic::Chat);
}

ServerStatus MatchServer::status() const {
    ServerStatus status{m_matches.summaries(), {}, m_listener.pendingCount()};
    for (const auto& [id, match] : m_matches.all())
        if (match.phase() == protocol::Phase::Playing && match.timeBudget().isSlowed())
            status.slowedMatches[id] = match.timeBudget().speedPercent();
    const UnixTime now = time();
    for (const std::unique_ptr<Client>& client : m_clients.players())
        if (!client->dismissal)
            status.people.push_back({.name = client->name(),
                                     .role = client->caller->account.role,
                                     .address = client->caller->address,
                                     .match = client->match ? client->match->id() : 0,
                                     .ping = client->ping(),
                                     .muted = client->muteIn(*m_accountService.snapshot(), now) != nullptr});
    return status;
}

LogSink MatchServer::logSink() {
    return [this](const QString& line, Topic topic) { emit logged(line, topic); };
}

MatchTable::Callbacks MatchServer::matchCallbacks() {
    return {.log = logSink(),
            .concluded = [this](protocol::MatchId id, const Conclusion& conclusion) { emit concluded(id, conclusion); },
            .closing =
                [this](const Match& match, const QString& reason) {
                    m_director.noteClosing(match);
                    m_clients.detachFrom(match, reason);
                },
            .changed = [this] { refreshListing(); }};
}

TournamentDirector::Callbacks MatchServer::tournamentCallbacks() {
    return {.log = logSink(),
            .announce = [this](const QString& text) { announce(text); },
            .changed =
                [this] {
                    refreshListing();
                    emit tournamentChanged();
                }};
}

SharedMapService::Callbacks MatchServer::sharingCallbacks() {
    return {.log = logSink(),
            .wake = [this] { wake(); },
            .issueTicket = [this](const Caller& caller) { return issueTicket(caller); }};
}

void MatchServer::updateIntake() {
    m_sharedMaps.setOpen(listening());
    m_admission.setOpen(listening());
    if (!listening())
        m_matches.setIntake(MatchTable::Intake::Stopped);
    else if (m_drainEndsAt)
        m_matches.setIntake(MatchTable::Intake::Draining);
    else
        m_matches.setIntake(MatchTable::Intake::Open);
}

void MatchServer::wake() {
    if (m_clock.isRealTime() && !m_ticker.running())
        m_ticker.start();
}

bool MatchServer::isIdle() const {
    return m_clients.empty() && m_matches.isIdle() && m_listener.isIdle() && m_classicListener.isIdle() &&
           !m_listing.hasChanges() && m_sharedMaps.isIdle();
}

/// Other programs may change the accounts and bans in the database.
void MatchServer::refreshAccountsIfDue(int ticks) {
    constexpr Tick interval = 2 * ticksPerSecond;
    if (m_clock.now() % interval < ticks && !m_accountService.busy())
        m_accountService.refresh([](const Result<>&) {});
}

void MatchServer::publish() {
    m_listing.publish(m_clock.now());
    updateAttendance();
    emit published();
}

void MatchServer::updateAttendance() {
    m_designerCount = m_sharedMaps.guestCount();
    const auto isVisitor = [](const std::unique_ptr<Client>& client) { return !client->caller->owner; };
    const auto attendance = m_designerCount + static_cast<int>(std::ranges::count_if(m_clients.players(), isVisitor));
    if (attendance != m_attendance) {
        m_attendance = attendance;
        emit attendanceChanged(attendance);
    }
}

void MatchServer::continueDrain(std::int64_t endsAt) {
    constexpr Tick timeForLastMessages = ticksPerSecond;
    m_matches.closeInactive(tr("the server is about to stop"));
    if (m_matches.all().empty())
        endsAt = std::min(endsAt, m_clock.now() + timeForLastMessages);
    m_drainEndsAt = endsAt;
    if (m_clock.now() >= endsAt) {
        stop();
        emit drained();
    }
}

protocol::Found MatchServer::describe() const {
    return {.name = m_config.name,
            .port = m_listener.socket().port(),
            .players = playerCount(),
            .matches = countOf(m_matches.all()),
            .locked = !m_config.password.isEmpty(),
            .fingerprint = m_fingerprint};
}

} // namespace fuseyard
