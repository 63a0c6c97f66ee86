#include "gamecore/formats/native/native.h"
#include "gamecore/session/local_session.h"
#include "hostpanel/panel/big_screen_item.h"
#include "hostpanel/panel/camera_director.h"
#include "tests/support/drawn_game.h"
#include "tests/support/program.h"
#include "tests/support/user.h"

#include <QApplication>
#include <QQuickWidget>

using namespace fuseyard;
using namespace fuseyard::test;

/// Runs events and the host's own matches through the real windows and the real program.
class GameNightTest : public QObject {
    Q_OBJECT

    static QByteArray shortMap() {
        Map map = platformerMap({"..........", "Pc......cP"});
        map.name = "Short";
        map.settings = {{"match.seconds", "2"}, {"match.countdown-ticks", "0"}};
        map.properties = {{"goal-text", "Be <i>quick."}};
        return writeNative(map);
    }

    static void startServer(User& host) {
        host.folder.write("data/server/maps/short.fuse.yaml", shortMap());
        host.click("Host");
        host.fill("port", "0");
        host.click("Start the server");
        QTRY_VERIFY(host.sees("Running at"));
    }

    static void connectTo(User& host, User& player) {
        player.click("Join");
        player.fill("name", "<b>Ada");
        player.fill("address", host.window().shell().host()->inviteText());
        player.click("Connect");
        QTRY_VERIFY(player.sees("In no match: <b>Ada"));
    }

    static QQuickWidget* bigScreen() {
        for (QWidget* window : QApplication::topLevelWidgets())
            if (window->windowTitle().startsWith("Big screen"))
                return qobject_cast<QQuickWidget*>(window);
        return nullptr;
    }

private slots:
    void aHostRunsAnEventWithABigScreen() {
        User host;
        startServer(host);
        User player;
        connectTo(host, player);
        host.click("Event");
        host.click("New event...");
        host.fill("event name", "<i>Cup");
        host.click("Short");
        host.click("Short");
        host.click("When I start it");
        host.click("Create the event");
        QTRY_VERIFY(player.sees("<i>Cup"));
        host.click("Event settings...");
        host.fill("seconds", "3");
        host.click("Apply to the next rounds");
        host.click("Big screen");
        QTRY_VERIFY(bigScreen());
        auto* picture = bigScreen()->rootObject()->findChild<BigScreenItem*>();

        host.click("Start the event");
        QTRY_VERIFY(player.sees("Round 1 of 2 begins in"));
        QVERIFY(player.sees("Deathmatch  ·  0:03"));
        player.click("I am ready");
        QTRY_COMPARE(picture->players()->first()["name"], "<b>Ada");
        QCOMPARE(picture->players()->first()["health"], 1.0);
        QTRY_VERIFY_WITH_TIMEOUT(player.sees("The host starts the next round, on Short."), 15000);
        QTRY_VERIFY(host.sees("The host starts the next round"));
        host.click("Start the round now");
        player.click("I am ready");
        QTRY_VERIFY_WITH_TIMEOUT(player.sees("<i>Cup is over"), 15000);
        QTRY_VERIFY(host.sees("20  ·  20"));
        bigScreen()->close();
        QCOMPARE(host.window().shell().host()->bigScreen()->property("section").toString(), QString());
    }

    void aHostNamesAMatchSeatsAPlayerEndsItAndRestoresABackup() {
        User host;
        startServer(host);
        User player;
        connectTo(host, player);
        host.click("New match...");
        host.click("Create");
        host.click("Match settings");
        host.fill("name", "<u>Table");
        host.fill("seconds", "long");
        host.click("Apply to the match");
        QTRY_VERIFY(host.sees("whole number"));
        host.fill("seconds", "90");
        host.click("Apply to the match");
        QTRY_VERIFY(player.sees("Match 1: <u>Table"));
        host.click("Settings");
        host.click("Back up now");
        QTRY_VERIFY(host.sees("Backed up to"));

        host.click("Players");
        host.click("Seat");
        host.click("Give them the seat");
        QTRY_VERIFY(player.sees("when the host starts it"));
        QVERIFY(!player.sees("Start now"));
        QVERIFY(player.sees("Be <i>quick."));
        host.click("Matches");
        QTRY_VERIFY(host.sees("<b>Ada"));
        host.click("Start now");
        QTRY_VERIFY(player.isPlaying());
        host.click("Pause");
        QTRY_VERIFY(player.sees("Paused by the host"));
        host.click("End the match");
        host.click("End the match now");
        QTRY_VERIFY(player.sees("Your match on Short"));

        host.click("Settings");
        host.click("Restore...");
        host.click("Disconnect the players and restore");
        QTRY_VERIFY(host.sees("The backup is restored"));
        host.click("Matches");
        QTRY_VERIFY(host.sees("<u>Table"));
    }

    void anEventAndTheHostsMatchesOutlastAKill() {
        const Folder home;
        home.write("data/maps/short.fuse.yaml", shortMap());
        QCOMPARE(runProgram(home, "account add Root --role administrator --data data", "long enough").status, 0);
        auto served = std::make_unique<Served>(home, "--data data");
        const auto admin = [&](const QString& command) {
            return runProgram(home, "admin " + served->address + " " + command + " --user Root", "long enough");
        };
        QCOMPARE(admin("create-match short").status, 0);
        QCOMPARE(admin("create-event Cup short short:deathmatch hilltop-dash").json()["rounds"], 3);
        GameClient ada;
        ada.open({must(parseInvite(served->address)), "Ada"});
        QTRY_COMPARE(ada.state(), GameClient::State::Browsing);
        QCOMPARE(admin("start-event").status, 0);
        QTRY_COMPARE(ada.state(), GameClient::State::InLobby);
        ada.choose({}, true);
        QTRY_COMPARE_WITH_TIMEOUT(ada.tournament().stage, protocol::BetweenRounds, 15000);
        QCOMPARE(admin("event").json()["standings"][0][u"points"], 20);
        served->process.kill();
        served->process.waitForFinished();

        served = std::make_unique<Served>(home, "--data data");
        const QJsonObject event = admin("event").json();
        QCOMPARE(event["round"], 1);
        QCOMPARE(event["finished"], false);
        VERIFY_CONTAINS(admin("event --csv").out, "\"Ada\",,1,20,1");
        QCOMPARE(admin("status").json()["matches"].toArray().size(), 1);
    }

    void theDirectorFollowsTheCrowdButNotTooHastily() {
        const ContentPtr content = must(buildContent(platformerMap({"P.............................P.P"})));
        World world =
            startWorld(*content, std::vector<JoinCommand>{{"A", {}}, {"B", {}}, {"C", {}}}, 1, Countdown::Skip);
        const auto putAt = [&](PlayerId player, int column) {
            world.findPlayer(player)->body().x = tileLength * column;
        };
        putAt(1, 0);
        putAt(2, 30);
        putAt(3, 32);
        const Standings standings{rankByPoints(world)};
        CameraDirector director;
        QCOMPARE(director.choose(world, standings), 2);
        putAt(3, 1);
        QCOMPARE(director.choose(world, standings), 2);
        world.tick += CameraDirector::shortestShot;
        QCOMPARE(director.choose(world, standings), 1);
        world.findPlayer(1)->get<Player>().out = true;
        QVERIFY(director.choose(world, standings) != 1);
    }
};

FUSEYARD_SUITE(GameNightTest);
#include "game_night_test.moc"
