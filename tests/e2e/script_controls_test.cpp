#include "gamecore/formats/map_file.h"
#include "gamecore/world/components/script_input.h"
#include "tests/support/network.h"
#include "tests/support/program.h"
#include "tests/support/scripted_game.h"
#include "tests/support/user.h"

#include <QBuffer>
#include <QQuickItem>
#include <QQuickWidget>

using namespace fuseyard;
using namespace fuseyard::test;

/// A map's pointer, actions, HUD and art as players meet them: in the window, and through a server.
class ScriptControlsTest : public QObject {
    Q_OBJECT

    /// Shows where the player last clicked and how often they have dashed.
    static Map clickingMap() {
        Map map = withScript(roomMap(), R"(function S:update() for _, p in ipairs(game.players()) do
            if p:pressed("pointer-middle") then
                local x, y = p:pointerPosition()
                hud.text("click", {text = string.format("cell %d %d", x // 32, y // 32), y = 0.2, player = p})
            end
            if p:pressed("dash") then p:score(1) end
        end end)");
        map.name = "A/B";
        map.properties["input-actions"] = "dash Q RB, throw-rope F";
        return map;
    }

    static void play(User& user, const Map& map) {
        user.window().play(must(buildContent(map, {.settings = {{"match.countdown-ticks", "0"}}})));
        QTRY_VERIFY(user.world().tick > 2);
    }

    static int pointsOf(const World& world, PlayerId id = 1) { return world.findPlayer(id)->get<Player>().points; }

    /// Returns the item of the HUD that shows a text which begins with `start`, or null.
    static const QQuickItem* textItem(const QQuickItem& item, const QString& start) {
        if (item.isVisible() && item.inherits("QQuickText") && item.property("text").toString().startsWith(start))
            return &item;
        for (const QQuickItem* child : item.childItems())
            if (const QQuickItem* found = textItem(*child, start))
                return found;
        return nullptr;
    }

private slots:
    void aClickReachesTheScriptWithItsPlaceInTheLevel() {
        User user;
        play(user, clickingMap());
        user.activate();
        const GameView& view = user.window().gamePage().view();
        const QPoint place = view.mapFromScene(9.5 * 32, 3.5 * 32);
        QCursor::setPos(view.viewport()->mapToGlobal(place));
        QTest::mouseClick(user.window().windowHandle(), Qt::MiddleButton, {},
                          view.viewport()->mapTo(&user.window(), place));
        QTRY_VERIFY(user.sees("cell 9 3"));
    }

    void aDeclaredActionIsShownAndBoundAnewForItsMapAlone() {
        User user;
        play(user, clickingMap());
        user.press(Qt::Key_Q);
        QTRY_COMPARE(pointsOf(user.world()), 1);
        user.press(Qt::Key_F1);
        QTRY_VERIFY(user.sees("Throw rope"));
        user.runner().setOverlay(GameRunner::Settings);
        user.click("Dash:  Q");
        user.press(Qt::Key_F);
        QTRY_VERIFY(user.sees("Dash:  F"));
        QVERIFY(user.sees("Throw rope:  Q"));

        user.restart();
        play(user, clickingMap());
        user.press(Qt::Key_F);
        QTRY_COMPARE(pointsOf(user.world()), 1);
        Map other = clickingMap();
        other.name = "Another";
        play(user, other);
        user.press(Qt::Key_Q);
        QTRY_COMPARE(pointsOf(user.world()), 1);
    }

    void aDesignerDeclaresActionsInTheInspector() {
        User user;
        user.edit(withScript(roomMap(), ""));
        user.fill("Actions", "dash Q");
        user.press(Qt::Key_Return);
        QCOMPARE(user.document().map().properties, (Properties{{"scripts", "main"}, {"input-actions", "dash Q"}}));
    }

    void aTextWrapsAndAnAttachedOneStaysOnItsEntity() {
        User user;
        play(user, withScript(roomMap(), R"(function S:init()
            hud.text("long", {text = ("word "):rep(30), wrap = 0.4, x = 0.7})
            hud.text("tag", {text = "tag", attachTo = game.players()[1], offsetX = 64, offsetY = -40}) end)"));
        const QQuickItem& hud = *user.window().gamePage().findChild<QQuickWidget*>()->rootObject();
        QTRY_VERIFY(textItem(hud, "word"));
        QTRY_VERIFY(textItem(hud, "word")->property("lineCount").toInt() > 3);
        QVERIFY(textItem(hud, "word")->property("contentWidth").toDouble() <= hud.width() * 0.4 + 1);

        const QQuickItem* tag = textItem(hud, "tag");
        QVERIFY(tag);
        const Vec centre = user.world().findPlayer(1)->body().box().centre();
        const QPoint expected =
            user.window().gamePage().view().mapFromScene(centre.x.toDouble() + 64, centre.y.toDouble() - 40);
        QVERIFY((tag->mapToScene(QPointF(tag->width(), tag->height()) / 2).toPoint() - expected).manhattanLength() <=
                4);
    }

    void artIsTurnedScaledAndHiddenAsTheScriptSays_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("red");
        QTest::newRow("plain") << "" << "left";
        QTest::newRow("turned") << "it.rotation = 90" << "above";
        QTest::newRow("scaled") << "it.scale = 3" << "left far-left";
        QTest::newRow("inactive") << "it.active = false" << "";
    }
    void artIsTurnedScaledAndHiddenAsTheScriptSays() {
        QFETCH(QString, code);
        QImage image(32, 32, QImage::Format_RGB32);
        image.fill(Qt::blue);
        QPainter(&image).fillRect(0, 0, 14, 32, Qt::red);
        Map map = withScript(roomMap(), "function S:init() local it = game.find('it') " + code.toUtf8() + " end");
        QBuffer file(&map.files["half.png"]);
        QVERIFY(image.save(&file, "png"));
        addObject(map, "it", "thing", {8, 2}, {{"art", "half"}});
        User user;
        play(user, map);
        GameView& view = user.window().gamePage().view();
        const QImage seen = view.grab().toImage();
        const Vec centre = user.world().entities.front().body().box().centre();
        QStringList red;
        for (const auto& [name, offset] :
             {std::pair("left", QPointF(-9, 3)), {"above", {3, -9}}, {"far-left", {-30, 3}}})
            if (seen.pixelColor(view.mapFromScene(QPointF(centre.x.toDouble(), centre.y.toDouble()) + offset)) ==
                Qt::red)
                red << name;
        QTEST(red.join(u' '), "red");
    }

    void onlineEachPlayersControlsReachTheScriptsAndNoOtherClient() {
        Network net(clickingMap());
        net.delay(3, 6);
        GameClient& ada = net.browse("Ada");
        GameClient& bob = net.browse("Bob");
        net.play({&ada, &bob});
        net.held[&ada] = Controls(Actions::None, noAim, {4 | 8, 7500, 5000, 200, 100, 400, 200});
        net.runUntil([&] { return !ada.replica()->world().presentation->hud.empty(); });
        QCOMPARE(ada.replica()->world().presentation->hud.front().text, "cell 9 3");
        net.run(60);
        QCOMPARE(pointsOf(net.world(), 1), 1);
        QCOMPARE(pointsOf(net.world(), 2), 0);
        QCOMPARE(bob.replica()->world().findPlayer(1)->getOrDefault<ScriptInput>().viewWidth, 0);
        net.held[&ada] = Controls();
        net.runUntil([&] { return net.world().findPlayer(1)->get<ScriptInput>().held == 0; });
    }

    void onlineAClientPredictsItsWayThroughAnInactiveBlock() {
        Map map = withScript(roomMap(),
                             "function S:init() local it = game.find('it') it.active, it.rotation = false, 30 end");
        addObject(map, "it", "block", {3, 4});
        Network net(map);
        net.delay(6, 6);
        GameClient& ada = net.browse("Ada");
        net.play({&ada});
        net.run(40);
        QCOMPARE(ada.replica()->world().entities.front().getOrDefault<Appearance>().rotation, 3000);
        net.held[&ada] = actionsOf("right");
        net.runUntil([&] { return ada.replica()->world().findPlayer(1)->body().x > 96_u; });
        QVERIFY(net.world().findPlayer(1)->body().x < 96_u);
    }

    void simulatePlaysTheMapsActions() {
        const Folder folder;
        must(saveMap(clickingMap(), folder.filePath("a.fuse.yaml")));
        folder.write("in.txt", "1 dash\n1\n3 dash\n");
        const Outcome outcome = runProgram(folder, "simulate a.fuse.yaml --inputs in.txt");
        QCOMPARE(QJsonValue(outcome.json())["players"][0]["points"].toInt(), 2);
    }
};

FUSEYARD_SUITE(ScriptControlsTest);
#include "script_controls_test.moc"
