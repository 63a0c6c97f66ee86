#include "tests/support/network.h"

#include "gamecore/base/indexing.h"

#include <QNetworkProxy>

namespace fuseyard::test {

NativeSocket dial(const Address& address) {
    QTcpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(QHostAddress(address.host), address.port);
    if (!socket.waitForConnected())
        throw std::runtime_error(socket.errorString().toStdString());
    return NativeSocket::sharing(socket.socketDescriptor());
}

Relay::Relay(Address target, Tick least, Tick most) : m_target(std::move(target)), m_least(least), m_most(most) {
    setProxy(QNetworkProxy::NoProxy);
    listen(QHostAddress::LocalHost);
}

void Relay::incomingConnection(qintptr descriptor) {
    NativeSocket client(descriptor);
    if (!refusing)
        m_pipes.push_back({{std::move(client), dial(m_target)}});
}

bool Relay::pass(Pipe& pipe, int from) {
    std::array<char, 1 << 16> buffer;
    auto& underway = at(pipe.underway, from);
    if (const qsizetype count = at(pipe.ends, from).read(buffer); count != 0)
        underway.emplace_back(m_now + m_least + m_random.below(m_most - m_least + 1),
                              QByteArray(buffer.data(), std::max<qsizetype>(count, 0)));
    // As in TCP, what is late holds up all that follows.
    for (; !underway.empty() && underway.front().first <= m_now; underway.pop_front()) {
        QByteArray& bytes = underway.front().second;
        const qsizetype written = bytes.isEmpty() ? -1 : at(pipe.ends, 1 - from).write(bytes);
        if (written < 0 || !bytes.remove(0, written).isEmpty())
            return written >= 0;
    }
    return true;
}

void Relay::advance() {
    ++m_now;
    m_pipes.remove_if([this](Pipe& pipe) { return !frozen && (!pass(pipe, 0) || !pass(pipe, 1)); });
}

Network::Network(const Map& map, const ServerConfig& config, const QString& dataFolder)
    : whole({.dataFolder = dataFolder.isEmpty() ? data.path() : dataFolder,
             .defaults = config,
             .clock = ServerClock::Source::Manual}),
      server(whole.matches()),
      invite(must(whole.open().and_then([this] { return whole.listen(QHostAddress::LocalHost, 0); }))),
      offer(must(makeOffer("drawn", map, {.settings = {{"match.countdown-ticks", "0"}}}))) {
    server.setOffers({offer});
    QObject::connect(&whole, &Server::logged, [this](const QString& line) { log += line + '\n'; });
}

void Network::awaitWorkers() {
    const QDeadlineTimer deadline(60'000);
    while (waitsForWorkers && whole.busy() && !deadline.hasExpired())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

Result<QJsonObject> Network::call(RpcClient& line, const QString& command, const QJsonObject& arguments) {
    const auto answer = std::make_shared<std::optional<Result<QJsonObject>>>();
    line.call(command, arguments, [answer](const Result<QJsonObject>& result) { *answer = result; });
    runUntil([&] { return answer->has_value(); }, waitsForWorkers ? 3000 : 10'000'000);
    return answer->value_or(QJsonObject());
}

QJsonObject Network::order(const QString& command, const QJsonObject& arguments) {
    return must(call(ownLine, command, arguments));
}

void Network::addAccount(const QString& name, const QString& role) {
    order("add-account", {{"name", name}, {"role", role}, {"new-password", "password of " + name}});
}

GameClient& Network::visit(const QString& name, protocol::Access access, const QString& password) {
    GameClient& link = open({invite, name, {}, {}, access, password.isEmpty() ? "password of " + name : password});
    runUntil([&] { return !link.listing().maps.empty() || troubles.contains(&link); });
    return link;
}

AdminClient& Network::console(const QString& name) {
    AdminClient& link = m_consoles.emplace_back(AdminClient::Login{invite, name, "password of " + name}, false);
    QObject::connect(&link, &AdminClient::ended, [this, &link](const Trouble& trouble) { troubles[&link] = trouble; });
    runUntil([&] { return link.accepted().version != 0 || troubles.contains(&link); });
    return link;
}

GameClient& Network::open(const GameClient::Visit& visit, const QString& cacheFolder) {
    GameClient& link = m_links.emplace_back(GameClient::Options{cacheFolder, false});
    QObject::connect(&link, &GameClient::failed, [this, &link](const Trouble& trouble) { troubles[&link] = trouble; });
    QObject::connect(&link, &GameClient::refused, [this, &link](const QString& cause) { refusals[&link] << cause; });
    link.open(visit);
    return link;
}

GameClient& Network::browse(const QString& name) {
    GameClient& link =
        open({{relay ? relay->address() : invite.address, invite.fingerprint, 0, invite.encrypted}, name});
    runUntil([&] { return !link.listing().maps.empty(); });
    return link;
}

void Network::play(std::initializer_list<GameClient*> players) {
    GameClient& creator = **players.begin();
    for (GameClient* link : players) {
        link == &creator ? link->create({offer->listing.hash}) : link->join({creator.match().id});
        runUntil([&] { return link->state() == GameClient::State::InLobby; });
    }
    run(30);
    creator.start();
    runUntil([&] {
        return std::ranges::all_of(players, [](const GameClient* link) { return link->replica() != nullptr; });
    });
}

RawClient& Network::raw(const QString& name) {
    RawClient& client = m_raws.emplace_back(
        Channel(dial(invite.address), invite.encrypted ? std::optional(TlsContext::forClients()) : std::nullopt,
                protocol::largestServerFrame));
    if (!name.isEmpty()) {
        client.channel.send(protocol::Hello{protocol::version, name});
        runUntil([&] { return !client.heard.empty() || client.channel.ending(); });
    }
    return client;
}

void Network::run(Tick ticks) {
    for (; ticks > 0; --ticks) {
        QCoreApplication::processEvents();
        server.advance(1);
        awaitWorkers();
        for (AdminClient& link : m_consoles)
            link.advance(1);
        if (relay)
            relay->advance();
        for (GameClient& link : m_links) {
            link.advance(1);
            if (link.replica())
                std::ranges::copy(link.replica()->tick(std::array{held[&link]}), std::back_inserter(shown[&link]));
        }
        for (RawClient& client : m_raws) {
            if (client.reads)
                client.channel.receive(1 << 20);
            client.channel.flush();
            while (const auto message = client.channel.next())
                client.heard.push_back(*message);
        }
    }
}

Tick Network::runUntil(const std::function<bool()>& done, Tick most) {
    for (Tick ticks = 0; ticks <= most; ++ticks, run(1))
        if (done())
            return ticks;
    throw std::runtime_error("it did not happen; the server's log is:\n" + log.toStdString());
}

} // namespace fuseyard::test
