#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

/// The platformer's components that take the place of scripts, and what scripts can do with any of its components.
class ScriptedMechanismsTest : public QObject {
    Q_OBJECT

    static int columnOf(ScriptedGame& game) { return cellAt(game.body().box().centre()).x; }

    static Map gatedRoom() {
        Map map = roomMap();
        addObject(map, "wall", "gate", {8, 4});
        addObject(map, "lever", "switch", {3, 4}, {{"switch.gate", "wall"}});
        return map;
    }

    /// The built-in script of that name, which also prints when `function` is called.
    static QByteArray editedCopy(const QString& name, const QByteArray& function) {
        return builtin::scripts().at(name).replace(function, function + " print('mine')");
    }

private slots:
    void anObjectOrAPrefabThatListsOneGetsTheComponentAndNoScript() {
        Map map = roomMap();
        map.prefabs.push_back({.id = "bars", .prefab = "thing", .properties = {{"scripts", "gate.lua"}}});
        addObject(map, "wall", "bars", {8, 4});
        QCOMPARE(columnOf(ScriptedGame(map).play(200, "right")), 7);
        addObject(map, "lever", "trigger", {3, 4}, {{"scripts", "switch"}, {"switch.gate", "wall"}});
        ScriptedGame game(map);
        QVERIFY(!game.content->scripts);
        QCOMPARE(columnOf(game.play(200, "right")), 15);
        for (const Problem& problem : validateMap(map).problems)
            QVERIFY2(qstrcmp(problem.code, "few-spawns") == 0, qPrintable(problem.message));
    }

    void anObjectThatListsOnlyOtherScriptsLosesTheComponent() {
        Map map = gatedRoom();
        map.files["bell.lua"] = scriptOf("function S:onTrigger() print('ring') end");
        objectOf(map, "switch").properties["scripts"] = "bell";
        ScriptedGame replaced(map);
        QCOMPARE(columnOf(replaced.play(200, "right")), 7);
        objectOf(map, "switch").properties["scripts"] = "switch, bell";
        ScriptedGame both(map);
        QCOMPARE(columnOf(both.play(200, "right")), 15);
        QCOMPARE(both.takePrinted(), "ring");
        QCOMPARE(both.errors, QStringList());
    }

    void aMapsOwnScriptReplacesTheComponentAndWorksWithTheOthers_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("function");
        QTest::newRow("gate") << "gate" << QByteArray("Gate:setOpen(open)");
        QTest::newRow("switch") << "switch" << QByteArray("Switch:set(on)");
    }

    void aMapsOwnScriptReplacesTheComponentAndWorksWithTheOthers() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, function);
        Map map = gatedRoom();
        map.files[name + ".lua"] = editedCopy(name, function);
        ScriptedGame game(map);
        QCOMPARE(game.all<Gate>().size() + game.all<Switch>().size(), 1U);
        QCOMPARE(columnOf(game.play(200, "right")), 15);
        QCOMPARE(game.takePrinted(), "mine");
        QVERIFY(game.play(200, "left").object("wall").has<Solid>());
        QCOMPARE(game.errors, QStringList());

        addObject(map, "goal", "goal", {14, 4});
        objectOf(map, "gate").y = 0;
        objectOf(map, "gate").height = 160;
        for (const Problem& problem : validateMap(map).problems)
            QVERIFY2(problem.severity != Problem::Error, qPrintable(problem.message));
    }

    void scriptsUseThemAsTheyUsedTheScripts_data() {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("last");
        QTest::addColumn<QString>("printed");
        const auto row = [](const char* name, const char* first, const char* last, const char* printed) {
            QTest::newRow(name) << QByteArray(first) << QByteArray(last) << printed;
        };
        row("setOpen", "wall:get('gate'):setOpen(true) print(wall:get('gate').open, wall:get('block').enabled)",
            "wall:get('gate'):setOpen(false) print(wall:get('block').enabled)", "true false|true");
        row("set and reset", "lever:get('switch'):set(true) print(wall:get('block').enabled)",
            "print(lever:get('switch').on) lever:get('switch'):reset() print(wall:get('gate').open)",
            "false|true|false");
        row("properties", "lever:get('switch').resetTicks = 5",
            "print(lever:get('switch').resetTicks, lever:get('switch').gate == wall)", "5 true");
        row("spawn and link",
            "local pad = game.spawn('teleporter', p.x, p.y) local to = game.spawn('thing', 400, 148) "
            "print(pad:get('teleporter').target) pad:get('teleporter').target = to "
            "print(pad:get('teleporter').target == to)",
            "print(p.x)", "nil|true|400");
        row("unlink", "lever:get('switch').gate = nil lever:get('switch'):set(true)",
            "print(lever:get('switch').gate, wall:get('gate').open)", "nil false");
        row("a disabled trigger", "lever:get('trigger').enabled = false p.x = lever.x", "print(wall:get('gate').open)",
            "false");
        row("a disabled switch", "lever:get('switch').enabled = false p.x = lever.x", "print(wall:get('gate').open)",
            "false");
        row("add a crumble",
            "self.slab = game.spawn('block', 16, 100) self.slab:add('crumble', {holdTicks = 3}) p:moveTo(16, 60)",
            "print(self.slab:get('crumble').shaking, self.slab:get('block').enabled)", "true false");
        row("add a gate", "print(game.spawn('thing', 400, 20):add('gate').entity:get('block').enabled)", "", "true");
        row("spawn a gate", "self.gate = game.spawn('gate', 400, 60):get('gate')",
            "self.gate:setOpen(true) print(self.gate.entity:get('block').enabled)", "false");
        row("texts", "", "print(game.find('sign'):get('sign').text)", "Mind the gap");
    }

    void scriptsUseThemAsTheyUsedTheScripts() {
        QFETCH(const QByteArray, first);
        QFETCH(const QByteArray, last);
        QFETCH(const QString, printed);
        const QByteArray names = "local p, wall, lever = game.players()[1], game.find('wall'), game.find('lever') ";
        Map map = withScript(gatedRoom(), "function S:init() " + names + first + " self:after(30, 'last') end " +
                                              "function S:last() " + names + last + " end");
        addObject(map, "sign", "sign", {10, 4}, {{"text", "Mind the gap"}});
        ScriptedGame game(map);
        game.play(35);
        QCOMPARE(game.errors, QStringList());
        QCOMPARE(game.takePrinted(), printed);
    }

    void aMisuseIsAnErrorThatNamesItsCause_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("error");
        QTest::newRow("a text") << QByteArray("game.spawn('sign', 0, 0):get('sign').text = 'x'") << "cannot change";
        QTest::newRow("a state") << QByteArray("game.spawn('lock', 0, 0):get('lock').open = true") << "cannot change";
        QTest::newRow("no colon") << QByteArray("game.find('wall'):get('gate').setOpen(self)") << "with a colon";
        QTest::newRow("no entity") << QByteArray("game.find('lever'):get('switch').gate = self") << "an entity";
    }

    void aMisuseIsAnErrorThatNamesItsCause() {
        QFETCH(const QByteArray, code);
        QFETCH(const QString, error);
        ScriptedGame game(withScript(gatedRoom(), "function S:init() " + code + " end"));
        VERIFY_CONTAINS(game.play(1).errors.join(u'|'), error);
    }

    void ownArtFollowsTheStateIfItsAnimationsHaveTheUsualNames() {
        ScriptedGame game(gatedRoom());
        const Entity& wall = game.play(60, "right").object("wall");
        QCOMPARE(game.content->game->artInState(wall, "bars/gate").art, "bars/gate-open");
        QCOMPARE(game.content->game->artInState(wall, "props/crown").art, "props/crown");
    }

    void anyComponentCanComeAndGoOnAnyObject_data() {
        QTest::addColumn<QByteArray>("component");
        for (const ComponentType* type : allComponentTypes())
            if (type->presence == Presence::Optional && !type->hiddenFromScripts)
                QTest::newRow(type->name) << QByteArray(type->name);
    }

    /// Each object has its own script, so an entity that cannot have the component stops only that one.
    void anyComponentCanComeAndGoOnAnyObject() {
        QFETCH(const QByteArray, component);
        const Drawing room{"............", "............", "............", "P..........F", "############"};
        for (const Prefab& prefab : must(builtin::prefabs("platformer"))) {
            if (prefab.group.isEmpty() || prefab.name == "spawn")
                continue;
            Map map = platformerCampaign({room, room});
            map.files["toggle.lua"] = scriptOf("function S:init() self.part = self.entity:add('" + component +
                                               "') self:every(7, 'flip') self:after(60, 'die') end "
                                               "function S:flip() self.part.enabled = not self.part.enabled end "
                                               "function S:die() self.entity:hurt(9999) end");
            addObject(map, "a", prefab.name, {1, 3}, {{"scripts", "toggle"}, {"target", "b"}});
            addObject(map, "b", prefab.name, {2, 3}, {{"scripts", "toggle"}}, 1);
            ScriptedGame game(map, {}, {"", ""});
            game.play(25, "right", "shoot").play(20, "up", "right").play(45, "left jump", "special");
            for (const QString& error : std::as_const(game.errors))
                VERIFY_CONTAINS(error, "only an entity that began with this component");
            QCOMPARE(game.world.steps, 90);
        }
    }
};

FUSEYARD_SUITE(ScriptedMechanismsTest);
#include "mechanisms_test.moc"
