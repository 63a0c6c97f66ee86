#include "gamecore/formats/map_file.h"
#include "gamecore/replay/saved_game.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/game.h"
#include "gamecore/session/playtest.h"
#include "tests/support/formats.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// When scripts are called, and what lasts between the calls.
class HooksTest : public QObject {
    Q_OBJECT

    static Map withThings(const QByteArray& body, Map map = roomMap()) {
        map.files["s.lua"] = scriptOf(body);
        addObject(map, "a", "thing", {3, 4}, {{"scripts", "s"}});
        addObject(map, "b", "thing", {6, 4},
                  {{"scripts", "s"}, {"s.speed", "7.5"}, {"s.friend", "a"}, {"s.team", "blue"}});
        return map;
    }

private slots:
    void aTickCallsTheHooksInOneOrderTheMapFirst() {
        const QByteArray body = R"(
            local function say(self, what) print((self.entity and self.entity.name or "map") .. " " .. what) end
            function S:init() say(self, "init") self:after(1, "ring") end
            function S:ring() say(self, "timer") end
            function S:fixedUpdate() say(self, "fixed") end
            function S:update() say(self, "update") end
            function S:lateUpdate() say(self, "late") end)";
        ScriptedGame game(withThings(body, withScript(roomMap(), body)));
        const QString rest = "map fixed|a fixed|b fixed|map update|a update|b update|map late|a late|b late";
        QCOMPARE(game.play(1).takePrinted(), "map init|a init|b init|" + rest);
        QCOMPARE(game.play(1).takePrinted(), "map timer|a timer|b timer|" + rest);
        QCOMPARE(game.play(1).takePrinted(), rest);
    }

    void theRulesMoveBetweenFixedUpdateAndUpdate() {
        ScriptedGame game(withScript(roomMap(), R"(
            function S:fixedUpdate() self.x = game.players()[1].x end
            function S:update() print(game.players()[1].x > self.x) end)"));
        QCOMPARE(game.play(1, "right").takePrinted(), "true");
    }

    void propertiesAreTypedAndObjectsOverrideThem() {
        ScriptedGame game(withThings(R"(
            S.properties = { speed = 2, on = true, friend = link(), team = choice("red", "blue") }
            function S:init() print(self.speed, self.on, self.friend and self.friend.name, self.team) end)"));
        QCOMPARE(game.play(1).takePrinted(), "2 true nil red|7.5 true a blue");
    }

    void aTriggerFiresOnceOnEnteringForBothParties() {
        Map map = withScript(roomMap(), R"(function S:init() game.players()[1]:add("s") end)");
        map.files["s.lua"] = scriptOf(R"(
            function S:onTrigger(other) print(self.entity.name .. " met " .. other.name) end
            function S:onCollision(other) print(self.entity.name .. " hit " .. other.name) end)");
        addObject(map, "area", "trigger", {3, 4}, {{"scripts", "s"}});
        addObject(map, "wall", "block", {8, 4});
        ScriptedGame game(map);
        QCOMPARE(game.play(120, "right").takePrinted(), "area met Player 1|Player 1 met area|Player 1 hit wall");
        QCOMPARE(game.play(120, "left").takePrinted(), "area met Player 1|Player 1 met area");
    }

    void spawnsRemovalsAndLevelsWaitForTheEndOfTheTick() {
        Map map = withThings("", withScript(roomMap(), R"(
            function S:fixedUpdate()
                if game.tick() == 1 then game.find("a"):destroy() self.new = game.spawn("coin", 300, 50) end
                if game.tick() == 3 then level.load("Second") end
            end
            function S:lateUpdate() print(game.find("a") ~= nil, #game.ofPrefab("coin"), self.new.exists, level.number()) end)"));
        map.levels.push_back(platformerMap({"....", "..P.", "####"}).levels.front());
        map.levels.back().name = "Second";
        ScriptedGame game(map);
        QCOMPARE(game.play(4).takePrinted(), "true 0 true 0|false 1 true 0|false 1 true 0|false 0 false 1");
        QCOMPARE(cellAt(game.play(60, "right").body().box().centre()), (Cell{3, 1}));
        QCOMPARE(game.world.scripts->behaviours.size(), 1U);
    }

    void timersRepeatAreReplacedAndAreCancelled() {
        ScriptedGame game(withScript(roomMap(), R"(
            function S:init() self:every(3, "beat") self:after(2, "stop") self:after(8, "stop") end
            function S:beat() print(game.tick()) end
            function S:stop() self:cancel("beat") end)"));
        QCOMPARE(game.play(20).takePrinted(), "4|7");
    }

    void anErrorNamesItsLineAndStopsOnlyItsComponent() {
        ScriptedGame game(withThings(
            "\nfunction S:update()\nif self.entity.name == 'a' then return self.no.such end\nprint(game.tick()) end"));
        QCOMPARE(game.play(3).takePrinted(), "1|2|3");
        QCOMPARE(game.errors, QStringList{"s.lua:3: error: attempt to index a nil value (field 'no')"});
    }

    void aMendedScriptGoesOnWithWhatItHeld() {
        ScriptedGame game(
            withScript(roomMap(), "function S:init() self.n = 41 end function S:update() error('oops') end"));
        game.play(2);
        game.content = must(buildContent(
            withScript(roomMap(), "S.properties = {more = 1} function S:update() print(self.n + self.more) end")));
        game.world = withScriptsReloaded(game.world);
        QCOMPARE(game.play(1).takePrinted(), "42");
    }

    void whatChangesOutsideSelfIsAnError_data() {
        QTest::addColumn<QString>("body");
        QTest::newRow("global") << "function S:update() count = 1 end";
        QTest::newRow("local") << "local n = 0 function S:update() n = n + 1 end";
        QTest::newRow("table") << "local t = {{}} function S:update() table.insert(t[1], 1) end";
        QTest::newRow("own table") << "function S:update() S.n = 1 end";
        QTest::newRow("library") << "function S:update() math.pi = 3 end";
    }
    void whatChangesOutsideSelfIsAnError() {
        QFETCH(QString, body);
        ScriptedGame game(withScript(roomMap(), body.toUtf8()));
        VERIFY_CONTAINS(game.play(3).errors.join(u'|'), "keep what changes in self");
        QCOMPARE(game.errors.size(), 1);
        QVERIFY(game.errors.front().startsWith("main.lua:1: "));
    }

    void orderSortingTextAndRandomNumbersAreTheSameEverywhere() {
        const Map map = withScript(roomMap(), R"(function S:init()
            local keys, ties = {}, {}
            for key in pairs({zebra = 1, apple = 1, 5, [true] = 1, mango = 1, [2.5] = 1}) do keys[#keys + 1] = tostring(key) end
            for n = 1, 600 do ties[n] = {n % 2, n} end
            table.sort(ties, function(a, b) return a[1] < b[1] end)
            print(table.concat(keys, " "), ties[1][2], ties[300][2], ties[301][2], {}, print, "a" < "B")
            print(math.random(1000000))
        end)");
        const QString first = ScriptedGame(map).play(1).takePrinted();
        QCOMPARE(first.section(u'|', 0, 0), "true 1 2.5 apple mango zebra 2 600 1 table function false");
        QCOMPARE(ScriptedGame(map).play(1).takePrinted(), first);
        QVERIFY(ScriptedGame(map, {}, {""}, 2).play(1).takePrinted() != first);
    }

    void stateIsPartOfTheHashAndOfSavedGamesAndRecordings() {
        const Map map = withThings(R"(
            function S:init() self.seen = {list = {}, by = {[self.entity] = 0.5}} self:every(7, "note") end
            function S:note()
                table.insert(self.seen.list, math.random(100))
                self.entity:setVelocity(math.random() - 0.5, -#self.seen.list)
                self.entity:setGravity(0.25)
                self.entity:add("block").enabled = #self.seen.list % 2 == 0
                hud.text(self.entity.name, {text = table.concat(self.seen.list, " ")})
            end)");
        ScriptedGame game(map);
        const World start = game.world;
        const SavedGame saved = must(readSavedGame(writeSavedGame(*game.content, game.play(50).world)));
        QVERIFY(saved.world == game.world);
        ScriptedGame loaded(map);
        loaded.content = saved.content;
        loaded.world = saved.world;
        QCOMPARE(stateHash(*loaded.content, loaded.play(50).world), stateHash(*game.content, game.play(50).world));
        QCOMPARE(game.errors, QStringList());
        loaded.world.scripts.edit().behaviours.front().values.front().value = true;
        QVERIFY(stateHash(*loaded.content, loaded.world) != stateHash(*game.content, game.world));

        LocalSession session(game.content, start, LocalSession::Cheats::Forbidden);
        for (int tick = 0; tick < 100; ++tick)
            session.tick({});
        QCOMPARE(must(rerun(throughFile(session.recording()))), stateHash(*game.content, game.world));
    }

    void clientsGetTheResultsAndNoScriptState() {
        ScriptedGame game(must(openMap("lantern-cellar")).map);
        RandomPlayer player(*game.content->game, 3);
        World seen = blankWorld(*game.content);
        World sent = seen;
        for (int tick = 0; tick < 1500; ++tick) {
            step(*game.content, game.world, std::array{PlayerInput{1, without(player.next(), only(Action::Left))}});
            QVERIFY(applySnapshot(seen, writeSnapshot(sent, game.world, {})));
            sent = game.world;
            QVERIFY(seen.presentation == game.world.presentation);
            QVERIFY(seen.scripts->behaviours.empty());
            QVERIFY(std::ranges::equal(seen.entities, game.world.entities, [](const Entity& a, const Entity& b) {
                return a.components().hasSameComponentsAs(b.components()) && a.body().box() == b.body().box() &&
                       a.getOrDefault<Appearance>() == b.getOrDefault<Appearance>() &&
                       a.getOrDefault<Light>() == b.getOrDefault<Light>();
            }));
        }
    }

    void aMapWithoutScriptsHasNoneOfTheirState() {
        const DrawnGame game = DrawnGame(must(openMap("sunny-meadow")).map).run(10);
        QVERIFY(!game.content->scripts);
        QVERIFY(!game.world.scripts.address());
        QVERIFY(!game.world.presentation.address());
    }
};

FUSEYARD_SUITE(HooksTest);
#include "hooks_test.moc"
