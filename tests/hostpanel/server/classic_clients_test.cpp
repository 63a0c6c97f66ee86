#include "gamecore/games/platformer/classic_protocol/codec.h"
#include "gamecore/games/platformer/formats/config.h"
#include "gamecore/games/platformer/formats/index.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"
#include "tests/support/program.h"

using namespace fuseyard;
using namespace fuseyard::classic::wire;
using namespace fuseyard::test;

namespace {

using Keystroke = classic::wire::Command;
using CheatKey = classic::wire::Cheat;

/// Stands in for the classic game's own client, and throws if the server sends what that client could not handle.
struct StockClient {
    std::optional<RawSocket> socket;
    Decoder<FromServer> decoder = {};
    Word id = 0;
    Word map = 0;
    int states = 0;
    int finishes = 0;
    State state = {};
    std::optional<List> list = {};
    bool toldToClose = false;
    bool hungUp = false;
    bool reads = true;

    void send(const FromClient& message) {
        if (socket)
            socket->write(encode(message));
    }
    const PlayerRecord& own() const {
        const auto found = std::ranges::find(state.players, id, &PlayerRecord::id);
        if (found == state.players.end())
            throw std::runtime_error("a State lacks its own player");
        return *found;
    }
    void read() {
        std::array<char, 1 << 16> buffer{};
        const qsizetype count = socket && reads ? socket->read(buffer) : 0;
        hungUp |= count < 0;
        decoder.feed({buffer.data(), std::max<qsizetype>(count, 0)});
        while (const auto message = decoder.next())
            std::visit([this](const auto& received) { receive(received); }, *message);
    }
    void receive(const Accept& accept) { id = accept.id; }
    void receive(const Close&) { toldToClose = true; }
    void receive(const List& received) { list = received; }
    void receive(const Entered& entered) { map = entered.id; }
    void receive(const Finish&) {
        if (map == 0 || state.seconds != 0)
            throw std::runtime_error("a Finish out of turn");
        map = 0;
        ++finishes;
    }
    void receive(const State& received) {
        state = received;
        ++states;
        if (map == 0 || own().name[0] == 0)
            throw std::runtime_error("a State outside a match, or a player without a name");
    }
};

/// A server that takes classic clients, who know its one map as number 4.
struct ClassicNetwork : Network {
    explicit ClassicNetwork(const ServerConfig& config = {}, const QString& seconds = "300")
        : Network(arena(seconds), config), port(must(server.listenForClassic(QHostAddress::LocalHost, 0))) {
        server.setClassicMaps({{4, hostedMap->listing.hash}});
    }
    static Map arena(const QString& seconds) {
        Map map = platformerMap({std::string(30, '.'), std::string(30, '.'), "P............P................"});
        map.settings = classic::movement();
        map.settings["match.seconds"] = seconds;
        return map;
    }
    void until(const std::function<bool()>& done) {
        runUntil([&] {
            std::ranges::for_each(stock, &StockClient::read);
            return done();
        });
    }
    void pass(Tick ticks) {
        until([&] { return ticks-- == 0; });
    }
    StockClient& connect() {
        StockClient& client = stock.emplace_back(dial({"127.0.0.1", port}));
        until([&] { return client.id != 0 || client.hungUp; });
        return client;
    }
    StockClient& enter(const FromClient& request) {
        StockClient& client = connect();
        client.send(request);
        until([&] { return client.states > 0; });
        return client;
    }
    List listFor(StockClient& client) {
        client.list.reset();
        client.send(ListRequest());
        until([&] { return client.list.has_value(); });
        return client.list.value_or(List());
    }

    quint16 port;
    std::list<StockClient> stock;
};

} // namespace

/// Clients of the classic game play on a server, alone and beside its own clients.
class ClassicClientsTest : public QObject {
    Q_OBJECT

private slots:
    void aMatchBeginsAtOnceAndOneCommandIsOnePush() {
        ClassicNetwork net;
        StockClient& ada = net.enter(Create{0, 1, 4, 8});
        QVERIFY(ada.id == 101);
        QVERIFY(ada.map == 4);
        QVERIFY(ada.own().character == 1);
        QVERIFY(ada.own().y == 96 - 40);
        const int start = ada.own().x, states = ada.states;
        ada.send(Keystroke{ada.id, Key::Right});
        net.pass(3);
        QVERIFY(ada.own().pose == Pose::WalkingRight);
        net.pass(57);
        QCOMPARE(ada.own().x - start, 105);
        QVERIFY(ada.states - states == 60);
        QVERIFY(ada.state.seconds == 299);
        ada.send(Keystroke{ada.id, Key::NextWeapon});
        ada.send(Keystroke{ada.id, Key::Shoot});
        net.until([&] { return !ada.state.bullets.empty(); });
        QVERIFY(ada.state.bullets[0].type == 1);
        QVERIFY(ada.state.bullets[0].rightward == 1);
        QVERIFY(ada.own().weapons[1].ammunition == 49);
    }

    void classicAndOwnPlayersShareAMatchToItsEnd() {
        ClassicNetwork net({}, "2");
        GameClient& bo = net.browse("Bo");
        net.play({&bo});
        StockClient& ada = net.enter(Join{0, 1, 2});
        QCOMPARE(reinterpret_cast<const char*>(ada.state.players.at(1).name.data()), "Bo");
        net.until([&] { return ada.finishes == 1 && !bo.finish().ranking.empty(); });
        QCOMPARE(bo.finish().ranking.at(1).name, "Player 101");
        ada.send(Keystroke{ada.id, Key::Shoot});
        QVERIFY(net.listFor(ada).matches.empty());
        ada.send(Create{0, 0, 4, 8});
        net.until([&] { return ada.finishes == 2; });
    }

    void oneWhoWaitsInOurLobbySeesItselfAndIsToldWhenTheMatchGoes() {
        ClassicNetwork net;
        GameClient& bo = net.browse("Bo");
        bo.create({net.hostedMap->listing.hash});
        net.until([&] { return bo.state() == GameClient::State::InLobby; });
        StockClient& ada = net.enter(Join{0, 1, 0});
        QCOMPARE(net.server.findMatch(1)->phase(), protocol::Phase::Lobby);
        bo.start();
        net.until([&] { return ada.state.players.size() == 2; });
        net.server.findMatch(1)->changeMap({net.hostedMap, net.hostedMap->contents->contentFor("race")});
        net.until([&] { return ada.finishes == 1; });
        QVERIFY(net.listFor(ada).matches.empty());
        StockClient& cy = net.enter(Create{0, 0, 4, 8});
        net.runCommand("end", {{"match", 2}});
        net.until([&] { return cy.finishes == 1; });
        net.server.stop();
        net.until([&] { return cy.toldToClose && cy.hungUp; });
    }

    void theConnectionIsThePlayerAndWhatIsWrongGetsNoAnswer() {
        ClassicNetwork net;
        StockClient& ada = net.enter(Create{0, 0, 4, 8});
        StockClient& bo = net.connect();
        const Word start = ada.own().x;
        for (const FromClient& wrong :
             std::vector<FromClient>{Create{0, 0, 9, 8}, Create{0, 3, 4, 8}, Join{0, 7, 0},
                                     Keystroke{ada.id, Key::Right}, CheatKey{ada.id, 6}, Leave{ada.id}, AddPlayer()})
            bo.send(wrong);
        ada.send(Create{0, 0, 4, 8});
        ada.send(CheatKey{ada.id, 1});
        net.pass(30);
        QVERIFY(bo.map == 0);
        QVERIFY(ada.own().x == start);
        QVERIFY(ada.own().weapons[1].ammunition == 50);
        QCOMPARE(net.listFor(bo).matches.size(), 1U);
        bo.send(Close{ada.id});
        net.until([&] { return bo.hungUp; });
        QVERIFY(!bo.toldToClose);
        QVERIFY(!ada.hungUp);
    }

    void aHostMayAllowCheats() {
        ClassicNetwork net({.classicCheats = true});
        StockClient& ada = net.enter(Create{0, 0, 4, 8});
        ada.send(CheatKey{ada.id, 1});
        net.until([&] { return ada.own().weapons[1].ammunition == 100; });
        QVERIFY(net.world().match.cheated);
    }

    void oneWhoIsGoneOrDoesNotReadLosesItsSeatButSilenceIsNoFault() {
        ClassicNetwork net;
        StockClient& idle = net.connect();
        StockClient& ada = net.enter(Create{0, 0, 4, 8});
        net.enter(Join{0, 1, 0}).socket.reset();
        net.pass(3);
        QCOMPARE(ada.state.players.size(), 1U);
        net.enter(Join{0, 1, 0}).reads = false;
        net.until([&] { return ada.state.players.size() == 1; });
        net.pass(11 * ticksPerSecond);
        QCOMPARE(net.listFor(idle).matches.at(0).players, 1);
    }

    void aListHoldsSixteenAndNoneThatCannotBeEntered() {
        ClassicNetwork net;
        must(net.server.matchTable().open(net.hostedMap, {.map = net.hostedMap->listing.hash, .password = "secret"},
                                          Opener::Host));
        for (int count = 0; count < 20; ++count)
            must(net.server.matchTable().open(net.hostedMap, {}, Opener::Host));
        const List list = net.listFor(net.enter(Join{0, 21, 0}));
        QVERIFY(list.matches.size() == 16);
        QVERIFY(list.matches[0].match == 21);
        QVERIFY(list.matches[1].match == 2);
        QCOMPARE(net.server.findMatch(21)->phase(), protocol::Phase::Playing);
    }

    void anAdventureIsNeitherListedNorEntered() {
        ClassicNetwork net;
        must(net.server.matchTable().open(net.hostedMap, {.map = {}, .mode = "adventure"}, Opener::Host));
        StockClient& ada = net.connect();
        ada.send(Join{0, 1, 0});
        QVERIFY(net.listFor(ada).matches.empty());
        QVERIFY(net.server.findMatch(1)->roster().empty());
    }

    void bansAndPasswordsHold() {
        ClassicNetwork net;
        StockClient& ada = net.connect();
        net.runCommand("ban", {{"target", "127.0.0.1"}});
        net.until([&] { return ada.toldToClose; });
        QVERIFY(net.connect().id == 0);
        ClassicNetwork locked({.password = "secret"});
        QVERIFY(locked.connect().id == 0);
    }

    void theClassicPortNeedsAValidIndex() {
        const Folder home;
        home.write("maps/readme.txt", "");
        VERIFY_CONTAINS(runProgram(home, "serve --port 0 --classic-port 0 --maps maps --data d").error,
                        "need this index");
        home.write("maps/maps.yaml", "map_list: [{id: 1}]\nmaps:\n  one: {yaml: a}\n");
        VERIFY_CONTAINS(runProgram(home, "serve --port 0 --classic-port 0 --maps maps --data d").error,
                        "maps.yaml:3: a map's id");
        home.write("maps/maps.yaml", "map_list: [{id: 1}]\nmaps:\n  1: {yaml: 'a\\b\\keep'}\n  2: {yaml: unlisted}\n");
        QVERIFY(must(classic::openIndex(home.filePath("maps/maps.yaml"))) == (classic::MapIndex{{1, "keep"}}));
    }
};

FUSEYARD_SUITE(ClassicClientsTest);
#include "classic_clients_test.moc"
