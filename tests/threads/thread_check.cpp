// Plays every built-in map twice at once on four threads, with bots, scripts, TLS and datagrams on loopback. One of
// each pair of matches steps in the background. It exits with 1 unless every client has followed its match, and under
// ThreadSanitizer also if there was a race.

#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/games/all_games.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/step.h"
#include "hostpanel/server/admission/datagram_router.h"
#include "hostpanel/server/clients/client.h"
#include "hostpanel/server/matches/match_scheduler.h"
#include "hostpanel/sockets/tcp_listener.h"
#include "tests/support/raw_socket.h"

#include <QCoreApplication>
#include <QNetworkProxy>
#include <QUdpSocket>

#include <iostream>
#include <list>

namespace fuseyard::test {
namespace {

using namespace std::chrono_literals;

/// Both ends of one player's connection.
struct Connected {
    Client client{false};
    QUdpSocket udp;
    std::unique_ptr<Channel> channel;
    World world;
};

/// The parts of a server that threads touch, and its players.
class ThreadedServer final : private MatchHost {
public:
    ThreadedServer() {
        if (!m_listener.listen(QHostAddress::LocalHost, 0) ||
            !m_datagrams.open(QHostAddress::LocalHost, m_listener.port(), 0))
            throw std::runtime_error("there is no free port");
    }

    void openMatch(const HostedMapPtr& map, bool inBackground) {
        MatchHost& host = *this;
        Match& match = m_matches.emplace_back(host, MatchOptions{.id = 1}, MapSelection{map, map->defaultContent()});
        m_playing.push_back(&match);
        Connected& player = connectPlayer();
        player.world = blankWorld(*match.content());
        if (!match.admit(player.client, "Player"))
            throw std::runtime_error("the player was not admitted");
        player.client.match = &match;
        match.setBots(2, Strength::Normal);
        match.choose(player.client, {});
        if (!match.startNow())
            throw std::runtime_error("the match did not begin");
        for (int count = 0; inBackground && count < 2; ++count)
            match.timeBudget().charge({.stepping = 1s}, 1ms);
    }

    void tick() {
        ++m_now;
        m_listener.poll();
        m_datagrams.receive();
        m_scheduler.forEach(m_players.size(), [this](std::size_t index) { m_players[index]->client.receive(m_now); });
        for (const std::unique_ptr<Connected>& player : m_players)
            while (const auto message = player->client.nextMessage(m_now))
                player->client.match->receiveInput(player->client, std::get<protocol::Input>(*message));
        m_scheduler.play(m_playing, 1);
        for (const std::unique_ptr<Connected>& player : m_players)
            playAsClient(*player);
    }

    bool haveAllReached(int step) const {
        return std::ranges::all_of(m_players, [step](const std::unique_ptr<Connected>& player) {
            return player->world.steps >= step || player->world.match.status != Status::Playing;
        });
    }

private:
    void runStepInBackground(const std::function<void()>& step) override { m_scheduler.runInBackground(step); }

    Connected& connectPlayer() {
        Connected& player = *m_players.emplace_back(std::make_unique<Connected>());
        player.channel = std::make_unique<Channel>(std::make_unique<RawSocket>(dial({"127.0.0.1", m_listener.port()})),
                                                   TlsContext::forClients(), protocol::largestServerFrame);
        std::optional<TcpListener::Accepted> accepted = m_listener.accept().value();
        if (!accepted)
            throw std::runtime_error("the connection was not accepted");
        auto served = std::make_unique<Channel>(std::move(accepted->transport), m_tls, protocol::largestClientFrame);
        for (int round = 0; round < 100'000 && !served->established(); ++round) {
            m_listener.poll();
            for (Channel* channel : {player.channel.get(), served.get()}) {
                channel->receive(1 << 16);
                channel->flush();
            }
        }
        m_datagrams.attach(*served, m_now);
        player.udp.setProxy(QNetworkProxy::NoProxy);
        player.udp.bind(QHostAddress::LocalHost);
        const auto send = [this, &player](const QByteArray& bytes, const UdpEndpoint&) {
            player.udp.writeDatagram(bytes, QHostAddress::LocalHost, m_datagrams.port());
        };
        player.channel->setDatagramLink(player.channel->makeDatagramLink(LinkEnd::Client, send, m_now));
        player.client.caller = std::make_shared<Caller>();
        player.client.attach(
            {std::move(served), nullptr, accepted->peer, {.name = "Player", .features = protocol::featureLevel}},
            m_now);
        return player;
    }

    void playAsClient(Connected& player) {
        DatagramLink& link = *player.channel->datagramLink();
        link.setTime(m_now);
        std::array<char, DatagramCodec::largestDatagram> buffer{};
        while (player.udp.hasPendingDatagrams())
            link.receive({buffer.data(), player.udp.readDatagram(buffer.data(), std::ssize(buffer))}, {});
        player.channel->receive(1 << 20);
        while (const auto message = player.channel->next()) {
            const auto* state = std::get_if<protocol::State>(&*message);
            if (state && !applySnapshot(player.world, state->snapshot))
                throw std::runtime_error("a snapshot was damaged");
        }
        const Actions held = only(Action::Shoot) | only(static_cast<Action>(m_random.below(5)));
        if (m_now % 2 == 0)
            player.channel->send(protocol::Input{.held = {held, held}, .shownStep = player.world.steps});
        player.channel->flush();
    }

    const QByteArray m_pem = makeSelfSignedPem();
    const TlsContext m_tls = TlsContext::forServer(m_pem, m_pem).value();
    TcpListener m_listener;
    DatagramRouter m_datagrams;
    std::vector<std::unique_ptr<Connected>> m_players;
    std::list<Match> m_matches;
    std::vector<Match*> m_playing;
    MatchScheduler m_scheduler{{.threads = 4, .isTimed = false}};
    std::int64_t m_now = 0;
    Random m_random;
};

bool check() {
    constexpr int steps = 5 * ticksPerSecond;
    registerGames();
    ThreadedServer server;
    for (const QString& name : builtin::mapNames()) {
        const PlayOptions options{.settings = {{"match.countdown-ticks", "0"}}};
        const HostedMapPtr map = makeHostedMap(name, openMap(name).value().map, options).value();
        server.openMatch(map, false);
        server.openMatch(map, true);
    }
    for (int tick = 0; tick < 100 * steps && !server.haveAllReached(steps); ++tick)
        server.tick();
    return server.haveAllReached(steps);
}

} // namespace
} // namespace fuseyard::test

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        return fuseyard::test::check() ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
