#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QJsonArray>

using namespace fuseyard;
using namespace fuseyard::test;

/// Events on a real server, with real clients.
class TournamentTest : public QObject {
    Q_OBJECT

    using State = GameClient::State;

    /// A race for three, which lasts for four seconds at most. Whoever holds Right wins it.
    static Map shortRace() {
        Map map = platformerMap({"........", "P......F"});
        map.settings = {{"match.capacity", "3"}, {"match.seconds", "4"}};
        return map;
    }

    static std::vector<GameClient*> gather(Network& net, int count) {
        std::vector<GameClient*> players;
        players.reserve(static_cast<std::size_t>(count));
        for (int index = 0; index < count; ++index)
            players.push_back(&net.browse(QString("Guest %1").arg(QChar('A' + index))));
        return players;
    }

    static void create(Network& net, int rounds, const QJsonObject& options = {}) {
        net.runCommand(
            "create-event",
            {{"name", "Cup"}, {"map", QJsonArray::fromStringList(QStringList(rounds, "drawn"))}, {"values", options}});
    }

    static Tick awaitStage(Network& net, protocol::TournamentStage stage) {
        return net.runUntil([&] { return net.server.director().stage() == stage; }, 80 * ticksPerSecond);
    }

    static void playRound(Network& net) {
        net.runCommand("start-event");
        net.run(20);
        net.runCommand("start-event");
        net.runUntil([&] { return net.server.director().stage() != protocol::InPlay; });
    }

    static QJsonObject rowOf(Network& net, const QString& name) {
        for (const QJsonValue row : net.runCommand("event")["standings"].toArray())
            if (row[u"name"] == name)
                return row.toObject();
        return {};
    }

private slots:
    void anEventRunsItselfFromTheFirstRoundToThePodium() {
        Network net(shortRace());
        QCOMPARE(net.runCommand("event")["stage"], "none");
        const std::vector<GameClient*> players = gather(net, 5);
        net.held[players[3]] = actionsOf("right");
        create(net, 2);
        net.runCommand("start-event");
        net.run(20);
        const std::vector<protocol::MatchSummary> lobbies = net.server.status().matches;
        QCOMPARE(lobbies.size(), 2U);
        QCOMPARE(lobbies[0].playerCount(), 3);
        QCOMPARE(lobbies[1].playerCount(), 2);
        QCOMPARE(players[0]->state(), State::InLobby);
        QCOMPARE(players[0]->match().length, 4);

        awaitStage(net, protocol::InPlay);
        net.run(30);
        QCOMPARE(net.server.findMatch(lobbies[0].id)->world().tick, net.server.findMatch(lobbies[1].id)->world().tick);
        awaitStage(net, protocol::BetweenRounds);
        net.run(5);
        QCOMPARE(rowOf(net, "Guest D")["points"], 20);
        QCOMPARE(players[0]->tournament().rows.front().name, "Guest D");
        QVERIFY(players[0]->finish().choices.empty());

        QVERIFY(awaitStage(net, protocol::InLobbies) > 14 * ticksPerSecond);
        net.run(20);
        QCOMPARE(players[3]->match().name, "Round 2, group 1");
        QCOMPARE(net.server.status().matches.size(), 2U);
        for (GameClient* player : players)
            player->choose({}, true);
        QVERIFY(awaitStage(net, protocol::InPlay) < ticksPerSecond);
        awaitStage(net, protocol::Decided);
        const QJsonObject event = net.runCommand("event");
        QCOMPARE(event["round"], 2);
        QCOMPARE(event["rounds"], 2);
        QCOMPARE(event["finished"], true);
        QCOMPARE(event["standings"][0][u"name"], "Guest D");
        QCOMPARE(event["standings"][0][u"points"], 40);
        QCOMPARE(net.runCommand("results")["results"].toArray().size(), 4);
        net.runUntil([&] { return players[0]->state() == State::Browsing; }, 70 * ticksPerSecond);
        QVERIFY(net.refusals.empty());

        create(net, 1);
        QCOMPARE(net.runCommand("event")["number"], 2);
        QCOMPARE(net.runCommand("event", {{"number", 1}})["standings"], event["standings"]);
    }

    void mistakesAreNamed() {
        Network net(shortRace());
        const auto errorFor = [&](const char* command, const QJsonObject& arguments) {
            return errorOf(net.call(net.ownerRpc, command, arguments));
        };
        VERIFY_CONTAINS(errorFor("start-event", {}), "there is no event");
        VERIFY_CONTAINS(errorFor("create-event", {{"name", "Cup"}, {"map", "nowhere"}}), "no map \"nowhere\"");
        VERIFY_CONTAINS(errorFor("create-event", {{"name", "Cup"}, {"map", "drawn:golf"}}), "no mode \"golf\"");
        VERIFY_CONTAINS(errorFor("create-event", {{"name", "Cup"}, {"map", "drawn:deathmatch"}}), "only one player");
        VERIFY_CONTAINS(errorFor("create-event", {{"name", " "}, {"map", "drawn"}}), "needs a name");
        create(net, 2);
        VERIFY_CONTAINS(errorFor("start-event", {}), "nobody is online");
        VERIFY_CONTAINS(errorFor("set-event", {{"key", "size"}, {"value", 1}}), "from 2 to 16");
        VERIFY_CONTAINS(errorFor("set-event", {{"key", "lifes"}, {"value", 1}}), "lives");
        net.browse("Ada");
        net.runCommand("start-event");
        VERIFY_CONTAINS(errorFor("create-event", {{"name", "Other"}, {"map", "drawn"}}), "under way");
        VERIFY_CONTAINS(errorFor("set-event", {{"key", "format"}, {"value", "knockout"}}), "has begun");
        VERIFY_CONTAINS(errorFor("change-map", {{"match", 1}, {"map", "drawn"}}), "belongs to the event");
    }

    void latecomersGetAFreeSeatOrTheNextRoundAndDropoutsKeepTheirPoints() {
        Network net(shortRace());
        const std::vector<GameClient*> players = gather(net, 2);
        net.held[players[0]] = actionsOf("right");
        create(net, 3, {{"break", "host"}});
        net.runCommand("start-event");
        GameClient& late = net.browse("Late");
        net.runUntil([&] { return late.state() == State::InLobby; });
        GameClient& later = net.browse("Later");
        later.join({late.match().id});
        net.run(30);
        VERIFY_CONTAINS(net.refusals[&later].value(0), "the event decides");
        awaitStage(net, protocol::BetweenRounds);
        net.run(30 * ticksPerSecond);
        QCOMPARE(net.server.director().stage(), protocol::BetweenRounds);

        players[0]->close();
        net.runCommand("start-event");
        net.runUntil([&] { return later.state() == State::InLobby; });
        net.runCommand("start-event");
        net.run(30);
        late.leave();
        awaitStage(net, protocol::BetweenRounds);
        QCOMPARE(late.state(), State::Browsing);
        QCOMPARE(rowOf(net, "Late")["by_round"][1], 0);

        net.held[&net.browse("Guest A")] = actionsOf("right");
        playRound(net);
        QCOMPARE(rowOf(net, "Guest A")["by_round"], (QJsonArray{20, QJsonValue(), 20}));
    }

    void aGuestWhoseProgramCrashedComesBackUnderTheSameName() {
        Network net(shortRace());
        net.delay(0, 0);
        net.browse("Ada");
        create(net, 1);
        net.runCommand("start-event");
        net.run(20);
        net.relay->refusing = true;
        net.relay->cut();
        net.run(5);
        GameClient& again = net.open({net.invite, "Ada"});
        net.runUntil([&] { return again.state() == State::InLobby; });
        QCOMPARE(again.accepted().name, "Ada");
        QCOMPARE(again.match().playerCount(), 1);
    }

    void aKnockoutLetsThoseWhoAreOutWatch() {
        Network net(shortRace());
        const std::vector<GameClient*> players = gather(net, 4);
        net.held[players[2]] = actionsOf("right");
        create(net, 1, {{"format", "knockout"}, {"size", 2}});
        playRound(net);
        QCOMPARE(net.runCommand("event")["rounds"], 2);
        net.runCommand("start-event");
        net.run(20);
        const protocol::MatchSummary final = players[2]->match();
        QCOMPARE(final.playerCount(), 2);
        QCOMPARE(final.members.size(), 4U);
        awaitStage(net, protocol::Decided);
        QCOMPARE(rowOf(net, "Guest C")["place"], 1);
    }

    void anEventOutlastsARestartAndAnInterruptedRoundIsPlayedAgain() {
        const Folder data;
        QJsonValue standings;
        {
            Network net(shortRace(), {}, data.path());
            net.addAccount("Ada");
            net.held[&net.visit("Ada")] = actionsOf("right");
            net.browse("Bo");
            create(net, 2);
            playRound(net);
            net.runCommand("start-event");
            awaitStage(net, protocol::InPlay);
            net.run(10);
            standings = net.runCommand("event")["standings"];
        }
        Network net(shortRace(), {}, data.path());
        QCOMPARE(net.runCommand("event")["standings"], standings);
        net.held[&net.browse("Bo")] = actionsOf("right");
        net.run(30 * ticksPerSecond);
        QCOMPARE(net.server.director().stage(), protocol::BetweenRounds);
        net.visit("Ada");
        QVERIFY(awaitStage(net, protocol::InLobbies) < 17 * ticksPerSecond);
        awaitStage(net, protocol::Decided);
        QCOMPARE(rowOf(net, "Ada")["by_round"], (QJsonArray{20, 1}));
        QCOMPARE(rowOf(net, "Bo")["by_round"], (QJsonArray{1, 20}));
        const QJsonObject board = net.runCommand("leaderboard", {{"mode", "race"}, {"period", "event"}});
        QCOMPARE(board[u"leaders"][0][u"matches"].toInt(), 2);
        net.runCommand("remove-account", {{"name", "Ada"}});
        QVERIFY(rowOf(net, "Ada").isEmpty());
    }

    void aRoundThatEveryoneLeavesDoesNotCount() {
        Network net(shortRace());
        GameClient& ada = net.browse("Ada");
        create(net, 1, {{"format", "knockout"}});
        net.runCommand("start-event");
        awaitStage(net, protocol::InPlay);
        net.run(10);
        ada.leave();
        awaitStage(net, protocol::BetweenRounds);
        playRound(net);
        QCOMPARE(net.runCommand("event")["round"], 1);
        QCOMPARE(rowOf(net, "Ada")["points"], 20);
    }

    void theHostEndsARoundAndTheEventWithThePlacesSoFar() {
        Network net(shortRace());
        const std::vector<GameClient*> players = gather(net, 2);
        net.held[players[1]] = actionsOf("right");
        create(net, 3);
        for (const auto& [command, stage] :
             {std::pair("end-round", protocol::BetweenRounds), {"end-event", protocol::Decided}}) {
            net.runCommand("start-event");
            awaitStage(net, protocol::InPlay);
            net.run(25);
            net.runCommand(command);
            QVERIFY(awaitStage(net, stage) < 5);
        }
        QCOMPARE(net.runCommand("event")["rounds"], 2);
        QCOMPARE(rowOf(net, "Guest B")["points"], 40);
    }

    void aGameThatTheEventInterruptsKeepsItsResult() {
        Network net(shortRace());
        GameClient& ada = net.browse("Ada");
        net.play({&ada});
        net.run(30);
        create(net, 1);
        net.runCommand("start-event");
        net.runUntil([&] { return ada.match().round == 1; });
        const QJsonValue result = net.runCommand("results")["results"][0];
        QCOMPARE(result[u"outcome"], "stopped");
        QCOMPARE(result[u"players"][0][u"left"], false);
    }

    void aProgramOfTheFirstReleaseTakesPartEvenIfItHasToJoinByHand() {
        Network net(shortRace());
        RawClient& old = net.raw();
        old.channel.send(protocol::Hello{.version = protocol::version, .name = "Old"});
        net.runUntil([&] { return !old.all<protocol::Listing>().empty(); });
        create(net, 1);
        net.runCommand("start-event");
        net.runUntil([&] { return !old.all<protocol::Listing>().back().matches.empty(); });
        QCOMPARE(old.all<protocol::Entered>().size(), 1U);
        old.channel.send(protocol::Join{old.all<protocol::Listing>().back().matches.front().id});
        net.runUntil([&] { return old.all<protocol::Entered>().size() == 2; });
        old.channel.send(protocol::Choose{{}, true});
        awaitStage(net, protocol::Decided);
        net.run(2);
        QCOMPARE(rowOf(net, "Old")["points"], 20);
        VERIFY_CONTAINS(old.all<protocol::Chat>().back().text, "1. Old (20)");
        QVERIFY(old.all<protocol::TournamentUpdate>().empty());
    }
};

FUSEYARD_SUITE(TournamentTest);
#include "tournament_test.moc"
