#include "tests/support/network.h"

#include "gamecore/base/indexing.h"

#include <QNetworkProxy>

namespace fuseyard::test {

Relay::Relay(Address target, Tick minDelay, Tick maxDelay)
    : m_target(std::move(target)), m_minDelay(minDelay), m_maxDelay(maxDelay) {
    setProxy(QNetworkProxy::NoProxy);
    listen(QHostAddress::LocalHost);
}

void Relay::incomingConnection(qintptr descriptor) {
    RawSocket client(static_cast<int>(descriptor));
    if (!refusing)
        m_pipes.push_back({{std::move(client), dial(m_target)}});
}

bool Relay::forward(Pipe& pipe, int from) {
    std::array<char, 1 << 16> buffer;
    std::deque<Packet>& underway = at(pipe.underway, from);
    const qsizetype count = at(pipe.ends, from).read(buffer);
    if (count != 0) {
        const Tick delay = m_minDelay + m_random.below(m_maxDelay - m_minDelay + 1);
        underway.push_back({m_now + delay, QByteArray(buffer.data(), std::max<qsizetype>(count, 0))});
    }
    // As in TCP, what is late holds up all that follows.
    while (!underway.empty() && underway.front().dueAt <= m_now) {
        QByteArray& bytes = underway.front().bytes;
        if (bytes.isEmpty())
            return false;
        const qsizetype written = at(pipe.ends, 1 - from).write(bytes);
        if (written < 0)
            return false;
        bytes.remove(0, written);
        if (!bytes.isEmpty())
            break;
        underway.pop_front();
    }
    return true;
}

void Relay::advance() {
    ++m_now;
    m_pipes.remove_if([this](Pipe& pipe) { return !frozen && (!forward(pipe, 0) || !forward(pipe, 1)); });
}

Network::Network(const Map& map, const ServerConfig& config, const QString& dataFolder)
    : fullServer({.dataFolder = dataFolder.isEmpty() ? data.path() : dataFolder,
                  .defaults = config,
                  .clock = ServerClock::Source::Manual}),
      server(fullServer.matches()),
      invite(must(fullServer.open().and_then([this] { return fullServer.listen(QHostAddress::LocalHost, 0); }))),
      hostedMap(must(makeHostedMap("drawn", map, {.settings = {{"match.countdown-ticks", "0"}}}))) {
    server.setRotation({hostedMap});
    QObject::connect(&fullServer, &Server::logged, [this](const QString& line) { log += line + '\n'; });
}

void Network::awaitWorkers() {
    const QDeadlineTimer deadline(60'000);
    while (waitsForWorkers && fullServer.busy() && !deadline.hasExpired())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

Result<QJsonObject> Network::call(RpcClient& line, const QString& command, const QJsonObject& arguments) {
    const auto answer = std::make_shared<std::optional<Result<QJsonObject>>>();
    line.call(command, arguments, [answer](const Result<QJsonObject>& result) { *answer = result; });
    runUntil([&] { return answer->has_value(); }, waitsForWorkers ? 3000 : 10'000'000);
    return answer->value_or(QJsonObject());
}

QJsonObject Network::runCommand(const QString& command, const QJsonObject& arguments) {
    return must(call(ownerRpc, command, arguments));
}

void Network::addAccount(const QString& name, const QString& role) {
    runCommand("add-account", {{"name", name}, {"role", role}, {"new-password", "password of " + name}});
}

GameClient& Network::visit(const QString& name, protocol::Access access, const QString& password) {
    GameClient& client = open({invite, name, {}, {}, access, password.isEmpty() ? "password of " + name : password});
    runUntil([&] { return !client.listing().maps.empty() || errors.contains(&client); });
    return client;
}

AdminClient& Network::console(const QString& name) {
    AdminClient& client = m_consoles.emplace_back(AdminClient::Login{invite, name, "password of " + name}, false);
    QObject::connect(&client, &AdminClient::ended,
                     [this, &client](const ConnectionError& trouble) { errors[&client] = trouble; });
    runUntil([&] { return client.accepted().version != 0 || errors.contains(&client); });
    return client;
}

GameClient& Network::open(const GameClient::Login& visit, const QString& cacheFolder) {
    GameClient& client = m_clients.emplace_back(GameClient::Options{cacheFolder, false});
    QObject::connect(&client, &GameClient::failed,
                     [this, &client](const ConnectionError& trouble) { errors[&client] = trouble; });
    QObject::connect(&client, &GameClient::refused,
                     [this, &client](const QString& cause) { refusals[&client] << cause; });
    client.open(visit);
    return client;
}

GameClient& Network::browse(const QString& name) {
    GameClient& client =
        open({{relay ? relay->address() : invite.address, invite.fingerprint, 0, invite.encrypted}, name});
    runUntil([&] { return !client.listing().maps.empty(); });
    return client;
}

void Network::play(std::initializer_list<GameClient*> players) {
    GameClient& creator = **players.begin();
    for (GameClient* client : players) {
        if (client == &creator)
            client->create({hostedMap->listing.hash});
        else
            client->join({creator.match().id});
        runUntil([&] { return client->state() == GameClient::State::InLobby; });
    }
    run(30);
    creator.start();
    runUntil([&] {
        return std::ranges::all_of(players, [](const GameClient* client) { return client->replica() != nullptr; });
    });
}

RawClient& Network::raw(const QString& name) {
    auto socket = std::make_unique<RawSocket>(dial(invite.address));
    const int descriptor = socket->descriptor();
    RawClient& client = m_rawClients.emplace_back(
        Channel(std::move(socket), invite.encrypted ? std::optional(TlsContext::forClients()) : std::nullopt,
                protocol::largestServerFrame),
        descriptor);
    if (!name.isEmpty()) {
        client.channel.send(
            protocol::Hello{.version = protocol::version, .name = name, .features = protocol::featureLevel});
        runUntil([&] { return !client.received.empty() || client.channel.ending(); });
    }
    return client;
}

void Network::run(Tick ticks) {
    for (; ticks > 0; --ticks) {
        QCoreApplication::processEvents();
        server.advance(1);
        awaitWorkers();
        QCoreApplication::processEvents();
        for (AdminClient& client : m_consoles)
            client.advance(1);
        if (relay) {
            relay->advance();
            QCoreApplication::processEvents();
        }
        for (GameClient& client : m_clients) {
            client.advance(1);
            if (client.replica())
                std::ranges::copy(client.replica()->tick(std::array{held[&client]}),
                                  std::back_inserter(shown[&client]));
        }
        for (RawClient& client : m_rawClients) {
            if (client.reads)
                client.channel.receive(1 << 20);
            client.channel.flush();
            while (const auto message = client.channel.next())
                client.received.push_back(*message);
        }
    }
}

Tick Network::runUntil(const std::function<bool()>& done, Tick maxTicks) {
    for (Tick ticks = 0; ticks <= maxTicks; ++ticks) {
        if (done())
            return ticks;
        run(1);
    }
    throw std::runtime_error("it did not happen; the server's log is:\n" + log.toStdString());
}

} // namespace fuseyard::test
