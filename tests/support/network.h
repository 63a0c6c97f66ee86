#pragma once

#include "hostpanel/client/admin_client.h"
#include "hostpanel/client/game_client.h"
#include "hostpanel/server/server.h"
#include "tests/support/raw_socket.h"
#include "tests/support/suite.h"

#include <QTcpServer>

#include <deque>
#include <list>

namespace fuseyard::test {

/// A proxy on loopback that passes connections on to a server, with a delay and jitter that are counted in ticks.
class Relay final : public QTcpServer {
public:
    /// Each direction takes from `minDelay` to `maxDelay` ticks.
    Relay(Address target, Tick minDelay, Tick maxDelay);

    Address address() const { return {"127.0.0.1", serverPort()}; }
    void advance();
    /// Ends every connection without a Close message.
    void cut() { m_pipes.clear(); }

    bool refusing = false; ///< New connections are ended at once.
    bool frozen = false;   ///< Nothing passes, and nothing ends.

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    /// Bytes on their way. Empty bytes stand for the end of the connection.
    struct Packet {
        Tick dueAt = 0;
        QByteArray bytes;
    };
    /// One connection: the client's and the server's end, and what is on its way from each.
    struct Pipe {
        std::array<RawSocket, 2> ends;
        std::array<std::deque<Packet>, 2> underway = {};
    };

    /// Returns false once the connection has ended.
    bool forward(Pipe& pipe, int from);

    Address m_target;
    Tick m_minDelay;
    Tick m_maxDelay;
    Tick m_now = 0;
    Random m_random;
    std::list<Pipe> m_pipes;
};

/// A client without any logic of its own, through which a test sends and inspects single messages.
struct RawClient {
    Channel channel;
    int descriptor = -1;
    std::vector<protocol::Message> received = {};
    bool reads = true;

    template <typename Message>
    std::vector<Message> all() const {
        std::vector<Message> found;
        for (const protocol::Message& message : received)
            if (const auto* specific = std::get_if<Message>(&message))
                found.push_back(*specific);
        return found;
    }
    QString ending() const { return channel.ending().value_or(Channel::Ending()).reason; }
};

/// A real server and real clients on loopback, whose time passes only in `run`.
class Network {
public:
    /// It hosts `map` as "drawn", with no countdown.
    explicit Network(const Map& map, const ServerConfig& config = {}, const QString& dataFolder = {});

    /// Begins to connect.
    GameClient& open(const GameClient::Login& visit, const QString& cacheFolder = {});
    /// Connects, through the relay if there is one, and waits for the listing.
    GameClient& browse(const QString& name);
    /// Puts the players into a new match, and starts it.
    void play(std::initializer_list<GameClient*> players);
    /// Connects. With a name, it also sends Hello and waits for the answer.
    RawClient& raw(const QString& name = {});
    /// Connects, and waits until that has succeeded or failed. Every account's password is "password of NAME".
    GameClient& visit(const QString& name, protocol::Access access = protocol::LogIn, const QString& password = {});
    AdminClient& console(const QString& name);
    void addAccount(const QString& name, const QString& role = "player");
    Result<QJsonObject> call(RpcClient& line, const QString& command, const QJsonObject& arguments = {});
    /// Runs a command as the server's owner, and throws if it fails.
    QJsonObject runCommand(const QString& command, const QJsonObject& arguments = {});
    /// Makes later calls of `browse` connect through a relay.
    void delay(Tick minDelay, Tick maxDelay) { relay = std::make_unique<Relay>(invite.address, minDelay, maxDelay); }

    void run(Tick ticks);
    /// Returns the ticks that it took. Throws if it has not happened after `maxTicks`.
    Tick runUntil(const std::function<bool()>& done, Tick maxTicks = 3000);
    /// Returns the world of the first match.
    const World& world() const { return server.findMatch(server.status().matches.at(0).id)->world(); }

    const Folder data;
    /// Whether time stands still while other threads hash, or use the database.
    bool waitsForWorkers = true;
    QString log;
    std::map<const QObject*, ConnectionError> errors;
    RpcClient ownerRpc{[this](const protocol::Call& asked) {
        fullServer.call(m_owner, asked, [this](const protocol::Reply& reply) { ownerRpc.receive(reply); });
    }};
    Server fullServer;
    MatchServer& server;
    Invite invite;
    HostedMapPtr hostedMap;
    std::unique_ptr<Relay> relay;
    std::map<const GameClient*, Controls> held; ///< What each client holds in every tick.
    std::map<const GameClient*, Events> shown;  ///< The events that each client has shown.
    std::map<const GameClient*, QStringList> refusals;

private:
    void awaitWorkers();

    CallerPtr m_owner = std::make_shared<Caller>(Caller{{0, "the host", Role::Administrator}, {}, true});
    std::list<AdminClient> m_consoles;
    std::list<GameClient> m_clients;
    std::list<RawClient> m_rawClients;
};

} // namespace fuseyard::test
