#include "gamecore/analysis/route.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/rules/standings.h"
#include "gamecore/script/lint.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// The built-in scripts, and the maps that use them.
class ExamplesTest : public QObject {
    Q_OBJECT

    static int columnOf(ScriptedGame& game) { return cellAt(game.body().box().centre()).x; }

private slots:
    void theyLoadAndPassTheLinter() {
        const script::Scripts scripts({});
        for (const auto& [name, schema] : scripts.schemas())
            for (const script::Finding& finding : lint(schema, scripts.sources()))
                QFAIL(qPrintable(finding.diagnostic.toString()));
        QCOMPARE(scripts.schemas().size(), 9U);
    }

    void aSwitchOpensItsPortcullisWhichShutsAgain() {
        Map map = topdownMap({"############", "P...........", "############"});
        addObject(map, "gate", "gate", {8, 1});
        QCOMPARE(columnOf(ScriptedGame(map).play(300, "right")), 7);
        addObject(map, "switch", "switch", {3, 1}, {{"switch.gate", "gate"}, {"switch.resetTicks", "200"}});
        ScriptedGame game(map);
        QCOMPARE(columnOf(game.play(300, "right")), 11);
        QCOMPARE(columnOf(game.play(200, "left")), 9);
        QCOMPARE(game.errors, QStringList());
    }

    void aTurretHitsWhatItSeesAndNothingBehindAWall() {
        Map map = roomMap();
        addObject(map, "turret", "turret", {8, 4});
        ScriptedGame open(map);
        QCOMPARE(open.play(170).player().get<Health>().current, 85);
        QVERIFY(open.all<Physics>().empty());
        QVERIFY(open.errors.isEmpty());
        addObject(map, "gate", "gate", {4, 4});
        QCOMPARE(ScriptedGame(map).play(400).countEvents(EventKind::Sound), 0);
    }

    void twoTeleportersLeadBothWaysWithoutBouncing() {
        Map map = topdownMap({"P..............."});
        addObject(map, "a", "thing", {3, 0}, {{"scripts", "teleporter"}, {"teleporter.target", "b"}});
        addObject(map, "b", "thing", {12, 0}, {{"scripts", "teleporter"}, {"teleporter.target", "a"}});
        map = withScript(map, "function S:init() game.find('a'):add('trigger') game.find('b'):add('trigger') end");
        ScriptedGame game(map);
        QVERIFY(game.runUntil([&] { return columnOf(game) == 12; }, "right", 60) > 0);
        QCOMPARE(columnOf(game.play(30)), 12);
        game.play(30, "right");
        QVERIFY(game.runUntil([&] { return columnOf(game) == 3; }, "left", 90) > 0);
    }

    void theShopSellsOnlyToThoseAtItWhoCanPay() {
        Map map = roomMap();
        map.properties["scripts"] = "candles";
        addObject(map, "shop", "shop", {1, 4});
        ScriptedGame game(map);
        game.play(2).click(1, "lantern");
        QCOMPARE(game.player().get<Light>().radius, 130_u);
        game.seat().points = 70;
        game.click(1, "lantern");
        QCOMPARE(game.player().get<Light>().radius, 340_u);
        QCOMPARE(game.seat().points, 40);
        QVERIFY(game.play(60, "right").world.presentation->hud.empty());
        game.click(1, "meal");
        QCOMPARE(game.seat().points, 40);
        QVERIFY(game.errors.isEmpty());
    }

    void whoeverIsAloneOnTheHillScoresAndWins() {
        Map map = roomMap();
        map.properties = {{"scripts", "king-of-the-hill"}, {"king-of-the-hill.target", "3"}};
        addObject(map, "hill", "hill", {1, 4});
        ScriptedGame game(map, {}, {"", ""});
        QCOMPARE(game.play(130).seat(1).points + game.seat(2).points, 0);
        QCOMPARE(game.play(60, "", "right").all<Child>().size(), 1U);
        QCOMPARE(game.world.presentation->hud.front().text, "Player 1 holds the hill");
        QCOMPARE(game.play(200).world.match.status, Status::Finished);
        QCOMPARE(game.seat(1).points, 3);
        QVERIFY(game.errors.isEmpty());
    }

    void theScriptedCourseIsSolvedAndBotsPlayBothMapsWithoutAnError() {
        QCOMPARE(solve(must(buildContent(must(openMap("lantern-cellar")).map)), 1).verdict, Solution::Solved);
        for (const char* name : {"lantern-cellar", "royal-hill"}) {
            const ContentPtr content = must(buildContent(must(openMap(name)).map));
            LocalSession session(content, startWorld(*content, {}, 1, Countdown::Skip, {4}),
                                 LocalSession::Cheats::Forbidden);
            // Bots do not know of hills, so they score only once the turn has come to the one in the middle.
            for (int tick = 0; tick < 90 * ticksPerSecond; ++tick) {
                session.tick({});
                for (const ScriptLogLine& logLine : session.world().scripts->logLines)
                    QFAIL(qPrintable(logLine.toString()));
            }
            QVERIFY2(rankByPoints(session.world()).front().points > 0, name);
        }
    }
};

FUSEYARD_SUITE(ExamplesTest);
#include "examples_test.moc"
