#include "editor/docks/console_panel.h"
#include "editor/document/links.h"
#include "editor/document/prefabs.h"
#include "editor/widgets/code_edit.h"
#include "gamecore/formats/merge/merge.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/map/own_prefabs.h"
#include "tests/support/editing.h"
#include "tests/support/network.h"
#include "tests/support/program.h"
#include "tests/support/scripted_game.h"

#include <QInputDialog>
#include <QTextBlock>

using namespace fuseyard;
using namespace fuseyard::test;

/// Lua scripts as a designer meets them: in the editor, in playtests, online and on the command line.
class ScriptingTest : public QObject {
    Q_OBJECT

    static const std::vector<Object>& objects(User& user) { return *user.document().level().objects; }
    static CodeEdit& code(User& user) { return *user.window().findChild<CodeEdit*>(); }

    static void willName(User& user, const QString& name) {
        user.onNextDialog([name](QWidget& dialog) {
            qobject_cast<QInputDialog*>(&dialog)->setTextValue(name);
            qobject_cast<QInputDialog*>(&dialog)->accept();
        });
    }

    static void editFile(User& user, const Map& map) {
        must(saveMap(map, user.folder.filePath("a.fuse.yaml")));
        user.window().open(user.folder.filePath("a.fuse.yaml"));
        user.activate();
    }

private slots:
    void aNewScriptIsTypedCheckedShownInTheInspectorAndRun() {
        User user;
        editFile(user, roomMap());
        willName(user, "rules");
        user.command("New Script");
        QTRY_VERIFY(code(user).isVisible());
        QTRY_VERIFY(code(user).toPlainText().contains("greeting"));
        user.fill("Greeting", "<b>Hi</b>");
        user.press(Qt::Key_Return);
        QCOMPARE(user.document().map().properties, (Properties{{"scripts", "rules"}, {"rules.greeting", "<b>Hi</b>"}}));

        code(user).setFocus();
        code(user).goToLine(code(user).blockCount() - 1);
        QTest::keyClicks(&code(user), "function Script:updat() end ");
        QTRY_VERIFY(user.sees("Perhaps it should be \"update\""));
        VERIFY_CONTAINS(user.folder.read("rules.lua"), "Script:updat()");
        QVERIFY(!code(user).document()->lastBlock().previous().layout()->formats().isEmpty());
        QTRY_VERIFY(user.canvas().validator().isUpToDate());
        QTRY_COMPARE(user.canvas().validator().report()->errorCount(), 1);

        user.press(Qt::Key_F5);
        auto* console = user.window().findChild<ConsolePanel*>();
        QTRY_COMPARE(console->count(), 1);
        QCOMPARE(console->item(0)->text(), "rules.lua:10: <b>Hi</b>");
    }

    void aPlaytestTakesUpAChangedFileAndGoesOn() {
        User user;
        user.folder.write("main.lua",
                          scriptOf("function S:init() self.n = 41 end\nfunction S:update() error('oops') end"));
        Map map = roomMap();
        map.properties["scripts"] = "main";
        editFile(user, map);
        user.press(Qt::Key_F5);
        QTRY_VERIFY(user.sees("main.lua:2: error: oops"));
        const Tick before = user.world().tick;
        user.folder.write(
            "main.lua", scriptOf(R"(function S:update() hud.button("b", {text = "<i>" .. self.n, onClick = "more"}) end
            function S:more() self.n = self.n + 1 end)"));
        user.click("<i>41");
        QTRY_VERIFY(user.sees("<i>42"));
        QTRY_VERIFY(user.sees("Alt+1"));
        user.press(Qt::ALT | Qt::Key_1);
        QTRY_VERIFY(user.sees("<i>43"));
        QVERIFY(user.world().tick > before);
        user.press(Qt::Key_Escape);
        QTRY_VERIFY(user.window().findChild<ConsolePanel*>()->isVisible());
    }

    void lightsAndTheCameraChangeWhatIsSeen() {
        User user;
        Map map = withScript(roomMap(), "function S:init() camera.zoom(2) camera.lookAt(256, 96) end");
        map.levels.front().settings["darkness"] = "100";
        addObject(map, "lamp", "light", {8, 3}, {{"radius", "64"}, {"colour", "#ff0000"}});
        user.edit(map);
        user.press(Qt::Key_F5);
        QTRY_VERIFY(user.world().tick > 5);
        GameView& view = user.window().gamePage().view();
        const QImage seen = view.grab().toImage();
        QVERIFY(seen.pixelColor(view.mapFromScene(272, 116)).lightness() > 100);
        QVERIFY(seen.pixelColor(view.mapFromScene(150, 116)).lightness() < 20);
        QVERIFY(view.visibleArea().height() < 300);
    }

    void linksAreDraggedAndPrefabsKeepThemAndShareTheirChanges() {
        User user;
        Map map = roomMap();
        addObject(map, "s", "switch", {2, 4}).properties.clear();
        addObject(map, "g", "gate", {4, 4}).properties.clear();
        user.edit(map);
        user.press(Qt::Key_N);
        user.drag({{2, 4}, {3, 4}, {4, 3}});
        QCOMPARE(objects(user)[1].properties, (Properties{{"switch.gate", "g"}}));

        user.document().select({{"s", "g"}});
        willName(user, "portal");
        user.command("Save as a Prefab");
        QTRY_COMPARE(user.document().map().prefabs.size(), 2U);
        user.click("portal");
        user.drag({{9, 4}});
        QCOMPARE(objects(user).size(), 5U);
        QVERIFY(linksOf(user.document().level()) == (std::vector<std::pair<int, int>>{{1, 2}, {3, 4}}));
        QCOMPARE(objects(user)[4].x - objects(user)[3].x, objects(user)[2].x - objects(user)[1].x);

        const auto resetTicks = [&](std::size_t object) {
            return flattened(user.document().map(), objects(user)[object]).properties["switch.resetTicks"];
        };
        user.fill("Reset time", "0.83");
        user.press(Qt::Key_Return);
        QVERIFY(resetTicks(1).isEmpty());
        QVERIFY(resetTicks(3) == "50");
        const Map before = user.document().map();
        user.click("Apply to All");
        QVERIFY(resetTicks(1) == "50");
        QVERIFY(overridesOf(user.document().map(), 0, objects(user)[3]).isEmpty());
        QCOMPARE(cellAt(ScriptedGame(user.document().map()).play(200, "right").body().box().centre()).x, 15);

        Warnings none;
        QVERIFY(must(parseNative(writeNative(user.document().map()), none)) == user.document().map());
        QVERIFY(mergeMaps(before, before, user.document().map()).favouringOurs == user.document().map());
        user.press(QKeySequence::Undo);
        QVERIFY(user.document().map() == before);
    }

    void onlineTheServerRunsTheScriptsAndHearsTheClicks() {
        Map map = roomMap();
        addObject(map, "shop", "shop", {1, 4}, {{"shop.lanternPrice", "0"}});
        Network net(map);
        net.delay(3, 6);
        GameClient& client = net.browse("Ada");
        net.play({&client});
        net.runUntil([&] { return client.replica()->world().presentation->hud.size() == 5; });
        client.replica()->command(ClickCommand{"lantern"});
        net.runUntil([&] { return client.replica()->world().findPlayer(1)->has<Light>(); });
        net.run(30);
        QVERIFY(client.replica()->world().scripts->behaviours.empty());
        QCOMPARE(std::ranges::count(net.shown[&client], EventKind::Sound, &Event::kind), 1);
    }

    void simulateTriesAScriptWithItsErrorsOnStandardError() {
        const Folder folder;
        folder.write("in.txt", "5 aim=-90\n20\n");
        folder.write("win.lua", scriptOf("function S:update() if game.tick() == 9 then print(game.players()[1].aim) "
                                         "game.finish('won') end end"));
        folder.write("bad.lua", scriptOf("\nfunction S:update() error('no') end function S:Init() end"));
        const Outcome won = runProgram(folder, "simulate sunny-meadow --inputs in.txt --script win.lua --record r");
        QVERIFY(won.json()["status"] == "won");
        QVERIFY(won.json()["tick"] == 9);
        QCOMPARE(won.error, "win.lua:1: 270\n");
        QCOMPARE(runProgram(folder, "replay r --verify").status, 0);
        const Outcome bad = runProgram(folder, "simulate crate-garden --inputs in.txt --script bad.lua");
        QCOMPARE(bad.status, 0);
        QVERIFY(bad.json()["tick"] == 25);
        VERIFY_CONTAINS(bad.error, "bad.lua:2: error: no");
        VERIFY_CONTAINS(bad.error, "Perhaps it should be \"init\"");
        QCOMPARE(runProgram(folder, "simulate sunny-meadow --inputs in.txt --script none.lua").status, 2);
    }
};

FUSEYARD_SUITE(ScriptingTest);
#include "scripting_test.moc"
