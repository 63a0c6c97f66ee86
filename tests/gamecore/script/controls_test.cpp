#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/replay/input_script.h"
#include "gamecore/replay/recording_file.h"
#include "gamecore/replay/saved_game.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/script/client_features.h"
#include "gamecore/script/declared_actions.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// The pointer, the view and a map's own actions, and the HUD's options that depend on a window.
class ControlsTest : public QObject {
    Q_OBJECT

    static constexpr int dash = 8;

    static Map withActions(Map map, const QByteArray& body) {
        map.properties["input-actions"] = "dash Q RB, throw-rope space";
        return withScript(std::move(map), body);
    }

    /// Plays one tick, and returns what was printed.
    static QString tick(ScriptedGame& game, const ScriptControls& controls) {
        step(*game.content, game.world, std::array{PlayerInput{.player = 1, .script = controls}});
        QStringList lines;
        for (const ScriptLogLine& line : game.world.scripts->logLines)
            lines << line.said.cause;
        return lines.join(u'|');
    }

private slots:
    void aDeclaredActionIsPressedHeldAndReleasedInEveryGame() {
        for (const Map& map : {roomMap(), bombeirbMap({{"P."}}), topdownMap({"P."})}) {
            ScriptedGame game(withActions(map, R"(function S:update() local p = game.players()[1]
                print(p:pressed("dash"), p:held("dash"), p:released("dash"), p:held("pointer-right")) end)"));
            QCOMPARE(tick(game, {.buttons = dash}), "true true false false");
            QCOMPARE(tick(game, {.buttons = dash | 2}), "false true false true");
            QCOMPARE(tick(game, {}), "false false true false");
        }
    }

    void anUnknownActionIsAnErrorThatListsTheMapsOwn() {
        ScriptedGame game(withActions(roomMap(), "function S:init() game.players()[1]:held('dsah') end"));
        VERIFY_CONTAINS(tick(game, {}), "dash, throw-rope");
    }

    void aWrongDeclarationIsReportedAndLeftOut_data() {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no key") << "dash" << "must be a name, a key";
        QTest::newRow("a capital") << "Dash Q" << "small letter";
        QTest::newRow("built in") << "jump Q" << "built-in action";
        QTest::newRow("a reserved key") << "dash F1" << "the key of the action";
        QTest::newRow("no such button") << "dash Q Start" << "the gamepad button";
        QTest::newRow("twice") << "use E" << "declared twice";
    }
    void aWrongDeclarationIsReportedAndLeftOut() {
        QFETCH(QString, entry);
        QFETCH(QString, cause);
        Map map = withScript(roomMap(), "");
        map.properties["input-actions"] = "use E, " + entry;
        QCOMPARE(script::declaredActionsOf(map).size(), 1U);
        QStringList messages;
        for (const Problem& problem : validateMap(map, {}).problems)
            messages << problem.message;
        VERIFY_CONTAINS(messages.join(u'|'), cause);
    }

    void thePointerAndTheScreenFollowTheReportedViewUntilTheNextReport() {
        ScriptedGame game(withScript(roomMap(), R"(function S:update() local p = game.players()[1]
            print(p:pointerPosition()) print(p:pointerOnScreen())
            print(camera.worldToScreen(500, 100, p)) print(camera.screenToWorld(1, 0, p)) end)"));
        const QString expected = "100 150|0.25 0.75|1.25 0.5|400 0";
        QCOMPARE(tick(game, {0, 2500, 7500, 200, 100, 400, 200}), expected);
        QCOMPARE(tick(game, {}), expected);
    }

    void aPlayerWhoReportsNothingIsInTheMiddleOfTheUsualView() {
        ScriptedGame game(withScript(roomMap(), R"(function S:update() local p = game.players()[1]
            print(p:pointerPosition() == p.x, camera.worldToScreen(p.x + 400, p.y, p)) end)"));
        QCOMPARE(tick(game, {}), "true 1.0 0.5");
    }

    void controlsOutOfRangeLeaveAWorldThatCanBeSaved() {
        constexpr int most = std::numeric_limits<int>::max();
        ScriptedGame game(withScript(roomMap(), "function S:update() print(game.players()[1]:pointerOnScreen()) end"));
        QCOMPARE(tick(game, {most, most, most, most, most, most, most}), "1.0 1.0");
        QCOMPARE(errorOf(readSavedGame(writeSavedGame(*game.content, game.world))), "");
    }

    void aRecordingRunsAgainWithTheSameControls() {
        const ScriptedGame game(withActions(roomMap(), R"(function S:update() local p = game.players()[1]
            if p:held("dash") then p:score((p:pointerPosition())) end end)"));
        LocalSession session(game.content, game.world, LocalSession::Cheats::Forbidden);
        for (int index = 0; index < 6; ++index)
            session.tick(std::array{Controls(Actions::None, 359, {index % 2 * dash, 5000, 0, 10 * index, 0, 80, 40})});
        QCOMPARE(session.world().findPlayer(1)->get<Player>().points, 90);
        const Folder folder;
        must(saveRecording(session.recording(), folder.filePath("r")));
        QCOMPARE(must(rerun(must(openRecording(folder.filePath("r"))))), stateHash(*game.content, session.world()));
    }

    void anInputScriptHoldsTheMapsActionsAndMovesThePointer() {
        const QStringList buttons{"pointer-left", "pointer-right", "pointer-middle", "dash"};
        const InputScript script = must(parseInputScript("2 Dash pointer=30:40 pointer-left", {}, buttons));
        QVERIFY(script.at(0).script == (ScriptControls{dash | 1, 5000, 5000, 30, 40, 800, 450}));
        VERIFY_CONTAINS(errorOf(parseInputScript("1 pointer=3", {}, buttons)), "not a position of the pointer");
        VERIFY_CONTAINS(errorOf(parseInputScript("1 dsah", {}, buttons)), "pointer-middle, dash");
    }

    void removingWithoutAPlayerRemovesWhatEachPlayerWasShown() {
        ScriptedGame game(withScript(roomMap(), R"(function S:init()
                for _, p in ipairs(game.players()) do hud.text("a", {player = p}) hud.text("b", {player = p}) end
                hud.text("a", {}) hud.text("b", {})
                hud.remove("a") hud.remove("b", game.players()[1]) end)"),
                          {}, {"", ""});
        QStringList left;
        for (const HudElement& element : game.play(1).world.presentation->hud)
            left << element.id + QString::number(element.player);
        QCOMPARE(left.join(u' '), "b2 b0");
    }

    void onlyAWrappedTextMayBeLongAndItReachesAClientWhole() {
        ScriptedGame game(withScript(roomMap(), R"(function S:init() local text = ("word "):rep(300)
            hud.text("a", {text = text, wrap = 0.5}) hud.text("b", {text = text}) end)"));
        World client = blankWorld(*game.content);
        QVERIFY(applySnapshot(client, writeSnapshot(client, game.play(1).world, {})));
        QCOMPARE(client.presentation->hud.at(0).text.size(), 1000);
        QCOMPARE(client.presentation->hud.at(0).wrap, 5000);
        QCOMPARE(client.presentation->hud.at(1).text.size(), 200);
    }

    void anAttachedElementIsRemovedWithItsEntity() {
        ScriptedGame game(withScript(roomMap(), R"(function S:init() self.it = game.spawn("thing", 50, 50)
            hud.text("a", {attachTo = self.it}) self:after(2, "drop") end function S:drop() self.it:destroy() end)"));
        QCOMPARE(game.play(2).world.presentation->hud.size(), 1U);
        QCOMPARE(game.play(1).world.presentation->hud.size(), 0U);
    }

    void aMapNeedsANewerClientOnlyForWhatAClientMustShowOrSend_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("needs");
        for (const char* code :
             {"e.rotation = 1", "e.scale, a = 1, 2", "e['active'] = false", "self.entity.active = x",
              "e:startSound('hum')", "e:pauseSound()", "p:pointerPosition()", "p:held('pointer-left')",
              "camera.worldToScreen(1, 1, p)", "hud.text('a', {wrap = 1})", "hud.text('a', {text = 1, attachTo = e})"})
            QTest::newRow(code) << code << true;
        for (const char* code : {"self.active = true", "local scale = 2", "-- e.rotation = 1", "print('active')",
                                 "e:add('physics', {mass = 2})", "require('a')", "hud.remove('a')", "t[k] = 1"})
            QTest::newRow(code) << code << false;
    }
    void aMapNeedsANewerClientOnlyForWhatAClientMustShowOrSend() {
        QFETCH(QString, code);
        QTEST(script::needsNewerClient(withScript(roomMap(), "function S:onHurt()\n" + code.toUtf8() + "\nend")),
              "needs");
    }

    void declaredActionsNeedANewerClientAndNoBuiltInScriptDoes() {
        QVERIFY(script::needsNewerClient(withActions(roomMap(), "")));
        Map map = roomMap();
        for (const auto& [name, source] : builtin::scripts())
            map.files[name + ".lua"] = source;
        QVERIFY(!script::needsNewerClient(map));
    }
};

FUSEYARD_SUITE(ControlsTest);
#include "controls_test.moc"
