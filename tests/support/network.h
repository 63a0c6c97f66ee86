#pragma once

#include "hostpanel/client/admin_client.h"
#include "hostpanel/client/game_client.h"
#include "hostpanel/server/server.h"
#include "tests/support/suite.h"

#include <deque>
#include <list>

namespace fuseyard::test {

NativeSocket dial(const Address& address);

/// Passes connections on to a server over loopback, late and unevenly, in ticks.
class Relay final : public QTcpServer {
public:
    /// Each way takes from `least` to `most` ticks.
    Relay(Address target, Tick least, Tick most);

    Address address() const { return {"127.0.0.1", serverPort()}; }
    void advance();
    /// Ends every connection without a word.
    void cut() { m_pipes.clear(); }

    bool refusing = false; ///< New connections are ended at once.
    bool frozen = false;   ///< Nothing passes, and nothing ends.

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    struct Pipe {
        std::array<NativeSocket, 2> ends;
        std::array<std::deque<std::pair<Tick, QByteArray>>, 2> underway =
            {}; ///< From each end. Empty bytes are its close.
    };

    bool pass(Pipe& pipe, int from);

    Address m_target;
    Tick m_least;
    Tick m_most;
    Tick m_now = 0;
    Random m_random;
    std::list<Pipe> m_pipes;
};

/// A client that sends what it likes.
struct RawClient {
    Channel channel;
    std::vector<protocol::Message> heard = {};
    bool reads = true;

    template <class Message>
    std::vector<Message> all() const {
        std::vector<Message> found;
        for (const protocol::Message& message : heard)
            if (const auto* specific = std::get_if<Message>(&message))
                found.push_back(*specific);
        return found;
    }
    QString ending() const { return channel.ending().value_or(Channel::Ending()).reason; }
};

/// A real server and real clients on loopback, whose time passes only in `run`.
class Network {
public:
    /// It offers `map` as "drawn", with no countdown.
    explicit Network(const Map& map, const ServerConfig& config = {}, const QString& dataFolder = {});

    /// Begins to connect.
    GameClient& open(const GameClient::Visit& visit, const QString& cacheFolder = {});
    /// Connects, through the relay if there is one, and waits for the listing.
    GameClient& browse(const QString& name);
    /// A new match of these, in play.
    void play(std::initializer_list<GameClient*> players);
    /// Connects; and with a name, is accepted.
    RawClient& raw(const QString& name = {});
    /// Waits until it is in, or has a trouble. Every account's password is "password of NAME".
    GameClient& visit(const QString& name, protocol::Access access = protocol::LogIn, const QString& password = {});
    AdminClient& console(const QString& name);
    void addAccount(const QString& name, const QString& role = "player");
    Result<QJsonObject> call(RpcClient& line, const QString& command, const QJsonObject& arguments = {});
    /// As the server's owner. Throws when it fails.
    QJsonObject order(const QString& command, const QJsonObject& arguments = {});
    void delay(Tick least, Tick most) { relay = std::make_unique<Relay>(invite.address, least, most); }

    void run(Tick ticks);
    /// Returns the ticks that it took. Throws when it has not happened after `most`.
    Tick runUntil(const std::function<bool()>& done, Tick most = 3000);
    const World& world() const { return server.findMatch(server.status().matches.at(0).id)->world(); }

    const Folder data;
    /// Whether time stands still while other threads hash, or use the database.
    bool waitsForWorkers = true;
    QString log;
    std::map<const QObject*, Trouble> troubles;
    RpcClient ownLine{[this](const protocol::Call& asked) {
        whole.call(m_owner, asked, [this](const protocol::Reply& reply) { ownLine.receive(reply); });
    }};
    Server whole;
    MatchServer& server;
    Invite invite;
    HostedMapPtr offer;
    std::unique_ptr<Relay> relay;
    std::map<const GameClient*, Controls> held;
    std::map<const GameClient*, Events> shown;
    std::map<const GameClient*, QStringList> refusals;

private:
    void awaitWorkers();

    CallerPtr m_owner = std::make_shared<Caller>(Caller{{0, "the host", Role::Administrator}, {}, true});
    std::list<AdminClient> m_consoles;
    std::list<GameClient> m_links;
    std::list<RawClient> m_raws;
};

} // namespace fuseyard::test
