#include "gamecore/replay/snapshot.h"
#include "hostpanel/server/matches/match.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QJsonArray>

using namespace fuseyard;
using namespace fuseyard::test;

/// Adventures and campaigns on a real server: joining, losing, continuing and finishing.
class AdventuresTest : public QObject {
    Q_OBJECT

    /// Whoever goes on to the right on the second level takes a coin and dies. Its goal is on the left.
    static Map quest() {
        Map map =
            platformerCampaign({{"........", "........", "P.c....F"}, {"...........", "...........", "F.c.P.c..%."}});
        map.settings = {{"platformer.lives", "1"}};
        return map;
    }
    static void holdUntil(Network& net, std::initializer_list<GameClient*> clients, const char* actions,
                          Status status) {
        for (const GameClient* client : clients)
            net.held[client] = actionsOf(actions);
        net.runUntil([&] { return net.world().match.status == status; });
        net.run(30);
    }
    static void voteToContinue(Network& net, std::initializer_list<GameClient*> clients) {
        net.held.clear();
        for (GameClient* client : clients)
            client->vote(client->finish().continueChoice);
        net.runUntil([&] { return net.world().match.status == Status::Playing; });
        net.run(30);
    }
    /// Gives such as "lost: Ada 20", the oldest first.
    static QStringList storedResults(Network& net) {
        QStringList lines;
        for (const auto& result : net.runCommand("results")["results"].toArray()) {
            QString line = result.toObject()["outcome"].toString() + ':';
            for (const auto& player : result.toObject()["players"].toArray())
                line += ' ' + player.toObject()["name"].toString() + ' ' +
                        QString::number(player.toObject()["points"].toInt());
            lines.prepend(line);
        }
        return lines;
    }
    static int pointsOf(const Network& net) { return net.world().findPlayer(1)->get<Player>().points; }

    /// The bytes of four seconds of snapshots on the last of some equal levels. The player has passed all the others.
    static qsizetype bytesOnLastOf(int levels) {
        const Drawing level{"...........M......", "...........o......", ".........H........", "##################",
                            "..................", "..................", "..................", "P.F..c.y.C.u.L.w.."};
        DrawnGame game(platformerCampaign(std::vector(static_cast<std::size_t>(levels), level)));
        if (game.runUntil([&] { return game.world.match.level == levels - 1; }, "right", 5800) < 0)
            throw std::runtime_error("the last level was not reached");
        // Platforms follow the game's clock, and enemies the time on their level. Both must be equal in all games.
        game.run(game.world.match.countdown);
        game.world.tick = 6000;
        game.run(60);
        qsizetype bytes = 0;
        for (int tick = 0; tick < 240; ++tick) {
            const World before = game.world;
            game.run(1);
            bytes += writeSnapshot(before, game.world, {}).size();
        }
        return bytes;
    }

private slots:
    void aLateJoinerEntersTheLevelInPlayAndSharesTheWin() {
        Network net(quest());
        net.addAccount("Ada");
        net.addAccount("Bo");
        GameClient& ada = net.visit("Ada");
        QCOMPARE(ada.listing().maps.front().mode, "adventure");
        net.play({&ada});
        net.held[&ada] = actionsOf("right");
        net.runUntil([&] { return net.world().match.level == 1; });
        net.held.clear();

        GameClient& bo = net.visit("Bo");
        bo.join({ada.match().id});
        net.runUntil([&] { return bo.state() == GameClient::State::InLobby; });
        bo.choose({}, true);
        net.runUntil([&] { return bo.replica() && bo.world().findPlayer(bo.player()); });
        QCOMPARE(bo.world().findPlayer(bo.player())->body().level, 1);
        holdUntil(net, {&ada, &bo}, "left", Status::Won);
        QCOMPARE(bo.finish().ranking.size(), 2U);
        QCOMPARE(bo.finish().continueChoice, 0);
        const QJsonArray leaders = net.runCommand("leaderboard", {{"mode", "adventure"}})["leaders"].toArray();
        QCOMPARE(leaders.size(), 2);
        QCOMPARE(leaders[1][u"wins"].toInt(), 1);
    }

    void aLostGameIsStoredAtOnceAndItsContinuationCountsNoPointTwice() {
        Network net(quest());
        net.addAccount("Ada");
        GameClient& ada = net.visit("Ada");
        net.play({&ada});
        holdUntil(net, {&ada}, "right", Status::Lost);
        const int first = pointsOf(net);
        QVERIFY(first > 0);
        QCOMPARE(storedResults(net), QStringList{QString("lost: Ada %1").arg(first)});

        voteToContinue(net, {&ada});
        QCOMPARE(net.world().match.level, 1);
        QCOMPARE(ada.match().phase, protocol::Phase::Playing);
        QVERIFY(ada.finish().choices.empty());
        holdUntil(net, {&ada}, "left", Status::Won);
        QVERIFY(pointsOf(net) > first);
        QCOMPARE(storedResults(net),
                 (QStringList{QString("lost: Ada %1").arg(first), QString("won: Ada %1").arg(pointsOf(net) - first)}));
        const QJsonObject leader =
            net.runCommand("leaderboard", {{"mode", "adventure"}})["leaders"].toArray()[0].toObject();
        QCOMPARE(leader["points"].toInt(), pointsOf(net));
        QCOMPARE(leader["wins"].toInt(), 1);

        // The client's one recording spans both parts.
        QCOMPARE(ada.replica()->recording().lastStep, net.world().steps);
        QVERIFY(ada.replica()->recording().segments.front().firstStep < 10);
    }

    void theServersRecordingOfEachPartVerifies() {
        /// Keeps the recordings of a match.
        struct Archive final : MatchHost {
            void reportConclusion(protocol::MatchId, const Conclusion& conclusion) override {
                recordings.push_back(conclusion.recording());
            }
            std::vector<Recording> recordings;
        };
        /// A player who reads nothing.
        struct Deaf final : Peer {
            void sendFrame(const QByteArray&) override {}
            bool backedUp() const override { return false; }
        };
        Archive archive;
        Deaf ada;
        const HostedMapPtr map = must(makeHostedMap("drawn", quest(), {}));
        Match match(archive, {.id = 1}, {map, map->defaultContent()});
        match.setRecorded(true);
        must(match.admit(ada, "Ada"));
        match.choose(ada, {});
        must(match.startNow());
        const auto hold = [&](const char* actions) {
            match.receiveInput(ada, {{actionsOf(actions)}});
            for (int tick = 0; tick < 1200; ++tick)
                match.tick();
        };
        hold("right");
        must(match.vote(ada, 2));
        hold("left");
        QCOMPARE(match.world().match.status, Status::Won);
        QCOMPARE(archive.recordings.size(), 2U);
        for (const Recording& recording : archive.recordings)
            QCOMPARE(must(rerun(recording)), recording.finalHash);
    }

    void whoLeavesAtTheGameOverIsInNoFurtherResult() {
        Network net(quest());
        GameClient& ada = net.browse("Ada");
        GameClient& bo = net.browse("Bo");
        net.play({&ada, &bo});
        holdUntil(net, {&ada, &bo}, "right", Status::Lost);
        bo.leave();
        voteToContinue(net, {&ada});
        holdUntil(net, {&ada}, "left", Status::Won);
        const QStringList results = storedResults(net);
        QCOMPARE(results.size(), 2);
        VERIFY_CONTAINS(results[0], "Bo");
        QVERIFY(!results[1].contains("Bo"));
    }

    void continuingWinsATieAndARematchBeginsAfresh() {
        Network net(quest());
        GameClient& ada = net.browse("Ada");
        GameClient& bo = net.browse("Bo");
        net.play({&ada, &bo});
        holdUntil(net, {&ada, &bo}, "right", Status::Lost);
        bo.vote(1);
        voteToContinue(net, {&ada});
        QCOMPARE(net.world().match.level, 1);

        holdUntil(net, {&ada, &bo}, "right", Status::Lost);
        net.held.clear();
        ada.vote(1);
        bo.vote(1);
        net.run(60);
        QCOMPARE(net.world().match.status, Status::Playing);
        QCOMPARE(net.world().match.level, 0);
        QCOMPARE(storedResults(net).size(), 2);
    }

    void aCampaignContinuesAndPredictionRunsNoFurtherAheadThanBefore() {
        Map map = bombeirbMap({{"P1"}, {"0..#", "#..Q"}});
        map.settings = {{"bombeirb.lives", "1"}};
        Network net(map);
        net.delay(6, 6);
        GameClient& ada = net.browse("Ada");
        net.play({&ada});
        net.held[&ada] = actionsOf("right");
        net.run(90);
        const auto lead = [&] { return ada.replica()->frame().predictedTick - net.world().tick; };
        const Tick leadBefore = lead();
        holdUntil(net, {&ada}, "bomb", Status::Lost);
        voteToContinue(net, {&ada});
        net.run(30);
        QCOMPARE(sketch(ada.world(), 1), "P..#|#..Q");
        QVERIFY2(lead() <= leadBefore + 1, qPrintable(QString("%1, then %2").arg(leadBefore).arg(lead())));
    }

    void aDrainingServerLetsNoGameContinue() {
        Network net(quest());
        GameClient& ada = net.browse("Ada");
        net.play({&ada});
        net.server.matchTable().setIntake(MatchTable::Intake::Draining);
        holdUntil(net, {&ada}, "right", Status::Lost);
        QCOMPARE(ada.finish().choices.size(), 1U);
        QCOMPARE(ada.finish().continueChoice, 0);
    }

    void theLevelsThatNobodyIsOnCostNoBytes() {
        // On both of these last levels, the id of an entity takes two bytes.
        QCOMPARE(bytesOnLastOf(16), bytesOnLastOf(8));
    }
};

FUSEYARD_SUITE(AdventuresTest);
#include "adventures_test.moc"
