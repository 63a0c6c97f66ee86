#include "tests/support/drawn_game.h"
#include "tests/support/user.h"

#include <QQuickItem>
#include <QQuickWidget>

using namespace fuseyard;
using namespace fuseyard::test;

/// What the window shows of an adventure and its parts.
class AdventureHudTest : public QObject {
    Q_OBJECT

    static Map levelsOf(const std::vector<std::string>& rows) {
        const std::string air(rows.front().size(), '.');
        std::vector<Drawing> levels;
        levels.reserve(rows.size());
        for (const std::string& row : rows)
            levels.push_back({air, air, air, row});
        return platformerCampaign(levels);
    }
    static void show(User& user, const DrawnGame& game) {
        user.window().play(game.content);
        user.runner().play(game.content, game.world, GameRunner::Offline);
    }
    static void link(Map& map) {
        const QString id = objectOf(map, "door", 1).id;
        objectOf(map, "door").properties["target"] = id;
    }
    static QVariantMap firstSeat(User& user) { return user.runner().hud()->seats()->first(); }

private slots:
    void aTitleCardStandsInForTheCountdown() {
        Map map = levelsOf({"P.F", "P.F"});
        map.levels[0].name = "The <b>Meadow";
        map.levels[0].properties["subtitle"] = "Where it all begins";
        User user;
        user.window().play(must(buildContent(map)));
        QVERIFY(user.sees("Where it all begins"));
        QVERIFY(user.sees("The <b>Meadow"));
        QVERIFY(user.sees("Level 1"));
        QCOMPARE(user.runner().hud()->match()["banner"], "");
        QTRY_VERIFY(!user.sees("Where it all begins"));
    }

    void aPlaytestShowsTheTitleCardWithoutWaitingForIt() {
        Map map = levelsOf({"P.......F", "P.......F"});
        map.levels[0].properties["subtitle"] = "Where it all begins";
        User user;
        user.edit(map);
        user.press(Qt::Key_F5);
        QVERIFY(user.sees("Where it all begins"));
        QCOMPARE(user.world().match.countdown, 0);
        user.hold(Qt::Key_Right, true);
        QTRY_VERIFY(!user.sees("Where it all begins"));
        QVERIFY(user.world().tick < 2 * ticksPerSecond);
    }

    void theFeedCallsABossByItsName() {
        Map map = levelsOf({"P....Z..Z.F"});
        objectOf(map, "boss", 0).properties["title"] = "Old Cinder";
        objectOf(map, "boss", 1).properties["title"] = "Young Ember";
        DrawnGame game(map);
        game.command(1, CheatCommand{Cheat::KillAll});
        const LocalSession session(game.content, game.world, LocalSession::Cheats::Forbidden, {});
        Events defeats;
        for (const Entity& entity : game.world.entities)
            if (game.world.prefabName(entity.prefab) == "boss")
                defeats.push_back({EventKind::Death, 0, entity.body().box().centre(), entity.prefab, 0, 1});
        User user;
        show(user, game);
        user.runner().hud()->addEvents(defeats, session);
        QVERIFY(user.sees("knocked out Old Cinder"));
        QVERIFY(user.sees("knocked out Young Ember"));
    }

    void aDoorToAnotherLevelShowsItsNameAndPlayGoesOn() {
        Map map = levelsOf({"PD.F", "PD.F"});
        link(map);
        map.levels[1].name = "Cellar";
        DrawnGame game(map);
        User user;
        show(user, game.run(8, "right").run(20));
        user.press(Qt::Key_Up);
        QTRY_COMPARE(user.world().match.level, 1);
        QCOMPARE(user.world().match.countdown, 0);
        const auto* banner =
            user.window().gamePage().findChild<QQuickWidget*>()->rootObject()->findChild<QQuickItem*>("levelBanner");
        QVERIFY(banner->isVisible());
        QTRY_VERIFY(!banner->isVisible());
    }

    void keysSignsAndAbilitiesShowInEveryMode_data() {
        QTest::addColumn<QString>("mode");
        for (const char* mode : {"adventure", "race", "deathmatch"})
            QTest::newRow(mode) << mode;
    }
    void keysSignsAndAbilitiesShowInEveryMode() {
        QFETCH(QString, mode);
        Map map = levelsOf({"P.yJ....i"});
        objectOf(map, "sign").properties["text"] = "Mind the <i>gap";
        objectOf(map, "key").properties["colour"] = "blue";
        User user;
        show(user, DrawnGame(map, {mode}));
        QVERIFY(!user.sees("Mind the"));
        QCOMPARE(firstSeat(user).contains("lives"), mode == "adventure");
        user.hold(Qt::Key_Right, true);
        QTRY_VERIFY(user.sees("Mind the <i>gap"));
        QVERIFY(user.sees("Player 1 found a blue key"));
        QVERIFY(user.sees("Double jump!"));
        QCOMPARE(firstSeat(user)["carried_keys"].toStringList(), QStringList{"blue"});
    }

    void aSignOfAnyLengthStaysInsideTheSmallestWindow() {
        Map map = levelsOf({"Pi.F"});
        objectOf(map, "sign").properties["text"] = QString("All work and no play. ").repeated(200) + QString(300, u'x');
        User user;
        user.window().resize(user.window().minimumSize());
        show(user, DrawnGame(map).run(8, "right"));
        QTRY_VERIFY(user.sees("Page 1 of"));
        const auto* hud = user.window().gamePage().findChild<QQuickWidget*>();
        const auto layerItems = hud->rootObject()->childItems().front()->childItems();
        const auto bubble = std::ranges::find(layerItems, "signBubble", &QObject::objectName);
        QVERIFY(bubble != layerItems.end());
        QVERIFY(QRectF(hud->rect()).contains((*bubble)->mapRectToScene((*bubble)->boundingRect())));
    }

    void thePlayersPanelFadesWhileItCoversThem() {
        const std::string air(40, '.');
        std::vector<std::string> rows(20, air);
        rows[2].replace(2, 1, "P");
        rows[3].replace(0, 4, "####");
        rows.back().replace(30, 1, "F");
        User user;
        user.window().resize(user.window().minimumSize());
        show(user, DrawnGame(platformerMap(Drawing(rows.begin(), rows.end()))));
        const auto* hud = user.window().gamePage().findChild<QQuickWidget*>();
        const auto* seats = hud->rootObject()->findChild<QQuickItem*>("seats");
        QTRY_VERIFY(seats->opacity() < 0.5);
        user.hold(Qt::Key_Right, true);
        QTRY_COMPARE(seats->opacity(), 1.0);
    }

    void thePlayersPanelFadesWhileItCoversAFlag() {
        User user;
        user.window().resize(user.window().minimumSize());
        Map map = must(openMap("two-towers")).map;
        // The spawn point below the flag is the only one that is left to the red team.
        std::erase_if(map.levels[0].objects.edit(),
                      [](const Object& each) { return each.prefab == u"red-spawn" && each.y > 400; });
        show(user, DrawnGame(map));
        const auto* hud = user.window().gamePage().findChild<QQuickWidget*>();
        QTRY_VERIFY(hud->rootObject()->findChild<QQuickItem*>("seats")->opacity() < 0.5);
    }

    void aBossHasItsBarOnlyWhileItFights() {
        Map map = levelsOf({"P.......................Z.F"});
        objectOf(map, "boss").properties["title"] = "Old Cinder";
        DrawnGame game(map);
        User user;
        show(user, game);
        QVERIFY(!user.sees("Old Cinder"));
        game.runUntil([&] { return game.countEvents(EventKind::Roar) > 0; }, "right");
        show(user, game);
        QVERIFY(user.sees("Old Cinder"));
        game.command(1, CheatCommand{Cheat::KillAll});
        show(user, game);
        QVERIFY(!user.sees("Old Cinder"));
    }

    void theFirstAtAGoalWaitsForTheOthers() {
        DrawnGame game(levelsOf({"P.c.F", "P...F"}), {}, {"", ""});
        User user;
        show(user, game.run(60, "right"));
        QVERIFY(user.sees("Waiting for the others"));
        show(user, game.run(35, "", "right"));
        QVERIFY(user.sees("Level complete!"));
        QVERIFY(user.sees("Coins: 1 of 1"));
    }

    void aPlayerWithoutLivesIsToldWhenTheyReturn() {
        DrawnGame game(levelsOf({"F.P..%"}), {.settings = {{"platformer.lives", "1"}}}, {"", ""});
        User user;
        show(user, game.run(60, "right"));
        QVERIFY(user.sees("Out until the next level"));
        QVERIFY(!user.sees("Back in"));
    }

    void theEndHasTheMapsEndingOrADefaultAndASummary() {
        Map map = levelsOf({"cP.c.F"});
        User user;
        show(user, DrawnGame(map).run(200, "right"));
        QTRY_VERIFY(user.sees("Your adventure is complete"));
        QVERIFY(user.sees("1 of 2"));
        map.properties["ending"] = "And the lamps were lit <again>.";
        show(user, DrawnGame(map).run(200, "right"));
        QTRY_VERIFY(user.sees("And the lamps were lit <again>."));
    }

    void theHelpExplainsThePartsThatTheMapHas() {
        User user;
        show(user, DrawnGame(levelsOf({"P|.D.F"})));
        user.press(Qt::Key_F1);
        QVERIFY(user.sees("climb a ladder"));
        QVERIFY(user.sees("in front of a door"));
        QVERIFY(!user.sees("swim"));
    }
};

FUSEYARD_SUITE(AdventureHudTest);
#include "adventure_hud_test.moc"
