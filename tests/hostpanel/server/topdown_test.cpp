#include "gamecore/formats/map_file.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/ground.h"
#include "gamecore/rules/standings.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::topdown;

/// The top-down game over a network: aiming, smooth movement, orders and careers.
class TopdownOnlineTest : public QObject {
    Q_OBJECT

    /// Two throwers to shoot, which are worth a level, and then a wave.
    static Map yard() {
        Map map = topdownMap({"P.....t.t.", "P#........", "#########.", "G........."});
        map.properties["waves"] = "1/0/0";
        return map;
    }
    static const Pilot& pilotOf(const Network& net, const GameClient& link) {
        return net.world().findPlayer(link.player())->get<Pilot>();
    }
    static void earnALevel(Network& net, GameClient& link) {
        net.held[&link] = {actionsOf("shoot"), 0};
        net.runUntil([&] { return pilotOf(net, link).experience >= 50; });
        net.held[&link] = Actions::None;
        link.command(OrderCommand{"raise-missile"});
        net.runUntil([&] { return pilotOf(net, link).missileSkill == 2; });
    }
    static QJsonObject storedOf(Network& net) {
        net.run(2);
        return net.runCommand("profile", {{"name", "Ada"}})["modes"][0][u"progress"].toObject();
    }

private slots:
    void afterTenMinutesOfWildAimingEveryClientHasEveryPlaceAndHeading() {
        Map map = must(openMap("palm-atoll")).map;
        map.settings["match.seconds"] = "700";
        Network net(map);
        net.delay(3, 9);
        const std::array links{&net.browse("Ada"), &net.browse("Bo"), &net.browse("Cy"), &net.browse("Di")};
        net.play({links[0], links[1], links[2], links[3]});
        RandomPlayer randomPlayer(*findGame("topdown"), 5);
        for (Tick tick = 0; tick < 600 * ticksPerSecond; ++tick) {
            for (const GameClient* link : links)
                net.held[link] = {randomPlayer.next(), randomPlayer.aim()};
            net.run(1);
        }
        for (const GameClient* link : links)
            net.held[link].held = Actions::None;
        net.run(600);
        QVERIFY(rankByPoints(net.world()).front().points > 0);
        for (const GameClient* viewer : links) {
            const Frame frame = viewer->replica()->frame();
            for (const GameClient* link : links) {
                const Entity& truth = *net.world().findPlayer(link->player());
                const Entity& shown = *frame.later.findPlayer(link->player());
                QCOMPARE(truth.get<Player>().aim, net.held[link].aim);
                QCOMPARE(shown.get<Player>().aim, truth.get<Player>().aim);
                QVERIFY(frame.cornerOf(shown) == Vec(truth.body().x, truth.body().y));
            }
        }
    }

    void helicoptersAndMonstersMoveSmoothlyAtTenSnapshotsASecond() {
        for (const bool monster : {false, true}) {
            ServerConfig config;
            config.snapshotsPerSecond = 10;
            const std::string row = "P" + std::string(70, '.') + (monster ? "rG" : "");
            Map map = topdownMap({row, "P" + std::string(row.size() - 1, '#')});
            Network net(map, config);
            GameClient& mover = net.browse("Ada");
            net.delay(3, 6);
            GameClient& watcher = net.browse("Bo");
            net.play({&mover, &watcher});
            net.held[&mover] = actionsOf(monster ? "" : "right");
            net.run(180);
            const auto isWatched = monster ? &Entity::has<Monster> : &Entity::has<Pilot>;
            const EntityId id = std::ranges::find_if(net.world().entities, isWatched)->id;
            const auto place = [&] {
                return watcher.replica()->frame().cornerOf(*watcher.replica()->world().find(id)).x;
            };
            const double usual = perTick(monster ? 4_u : 7_u).toDouble();
            for (int tick = 0; tick < 180; ++tick) {
                const Fixed before = place();
                net.run(1);
                const double stride = (place() - before).abs().toDouble();
                QVERIFY2(stride > usual * 0.7, qPrintable(QString::number(stride)));
                QVERIFY2(stride < usual * 1.3, qPrintable(QString::number(stride)));
            }
        }
    }

    void whatIsNotAffordedPlacedOrEarnedIsRefused() {
        Network net(yard());
        GameClient& link = net.browse("Ada");
        net.play({&link});
        for (const OrderCommand& order : std::vector<OrderCommand>{{"needle", {1, 1}},
                                                                   {"needle", {4000, 0}},
                                                                   {"raise-ice"},
                                                                   {"missile", {2, 1}},
                                                                   {"ice", {2, 1}},
                                                                   {"needle", {2, 1}}}) {
            link.command(order);
            net.run(4);
        }
        QCOMPARE(net.refusals[&link],
                 (QStringList{"something is in the way", "something is in the way", "you have no skill point to spend",
                              "this mode has no such order", "there is a trap already"}));
        link.command(OrderCommand{"ice", {3, 1}});
        link.command(OrderCommand{"ice", {4, 1}});
        net.run(4);
        QCOMPARE(std::ranges::count_if(net.world().entities, &Entity::has<Trap>), 2);
        link.command(OrderCommand{"ice", {5, 1}});
        net.run(4);
        QVERIFY(net.refusals[&link].back() == "it costs 30");
        QVERIFY(pilotOf(net, link).money == 0);
    }

    void aCareerIsStoredAndIsThereAfterARestart_data() {
        QTest::addColumn<QString>("when");
        for (const char* when : {"death", "leaving", "the end"})
            QTest::newRow(when) << when;
    }
    void aCareerIsStoredAndIsThereAfterARestart() {
        QFETCH(QString, when);
        const Folder data;
        int experience = 0;
        {
            Network net(yard(), {}, data.path());
            GameClient& ada = net.visit("Ada", protocol::Register);
            net.play({&ada, &net.browse("Bo")});
            earnALevel(net, ada);
            experience = pilotOf(net, ada).experience;
            // The new level is stored at once, and the skill that was raised after it is not yet.
            QTRY_COMPARE(storedOf(net)["level"].toInt(), 2);
            QCOMPARE(storedOf(net)["skill.missile"].toInt(), 1);
            if (when == "death") {
                // She blasts herself against the wall, and Bo lives on.
                net.held[&ada] = actionsOf("right");
                net.run(60);
                net.held[&ada] = {actionsOf("special"), 270};
                net.runUntil([&] { return pilotOf(net, ada).health == 0; });
                experience = pilotOf(net, ada).experience;
                QCOMPARE(net.world().match.status, Status::Playing);
            } else if (when == "leaving") {
                ada.leave();
            } else {
                net.runCommand("end", {{"match", 1}});
            }
            QTRY_COMPARE(storedOf(net)["skill.missile"].toInt(), 2);
            QTRY_COMPARE(storedOf(net)["experience"].toInt(), experience);
        }
        Network net(yard(), {}, data.path());
        GameClient& ada = net.visit("Ada");
        GameClient& guest = net.browse("Bo");
        net.play({&ada, &guest});
        const Pilot& pilot = pilotOf(net, ada);
        QVERIFY(pilot.experience == experience);
        QVERIFY(pilot.missileSkill == 2);
        QVERIFY(pilot.best >= 100);
        QVERIFY(pilot.money == 60);
        QCOMPARE(pilotOf(net, guest).experience, 0);
    }
};

FUSEYARD_SUITE(TopdownOnlineTest);
#include "topdown_test.moc"
