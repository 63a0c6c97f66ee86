#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/session/playback.h"
#include "tests/support/editing.h"
#include "tests/support/formats.h"
#include "tests/support/scripted_game.h"

#include <QRegularExpression>

using namespace fuseyard;
using namespace fuseyard::test;

/// What each part of the Lua API does, and how it reports mistakes.
class ApiTest : public QObject {
    Q_OBJECT

    /// A room with a plain entity "box", a block "wall" and an enemy "goon".
    static Map furnished() {
        Map map = roomMap();
        addObject(map, "box", "thing", {4, 1});
        addObject(map, "wall", "block", {8, 4});
        addObject(map, "goon", "lizard-goon", {12, 4}, {{"patrol", "0"}});
        return map;
    }

    /// Gives a map a script that runs `first` in the first tick and `last` in the sixtieth. Both have the player as
    /// `p`, and the entity "box" as `box`.
    static Map withActions(Map map, const QString& first, const QString& last) {
        const QString names = "local p, box = game.players()[1], game.find('box') ";
        return withScript(std::move(map), ("function S:init() " + names + first +
                                           " self:after(59, 'last') end function S:last() " + names + last + " end")
                                              .toUtf8());
    }

    static QString manual() { return must(readFile(dataPath("../../docs/scripting.md"))); }

private slots:
    void eachCallHasItsEffect_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("last");
        QTest::addColumn<QString>("printed");
        const auto row = [](const char* name, const char* first, const char* last, const char* printed) {
            QTest::newRow(name) << first << last << printed;
        };
        row("find", "", "print(box.prefab, box.x, box.y, game.find('no'), #game.findAll('goon'), game.mode())",
            "thing 144 52 nil 1 deathmatch");
        row("move", "box:moveTo(50, 20) box.x = box.x + 0.5", "print(box.x, box.y)", "50.5 20");
        row("stay inside", "box:moveTo(-1e30, 1e30)", "print(box.x, box.y)", "12 180");
        row("velocity", "box:setVelocity(1, 0) box:impulse(1, 0)", "print(box.x, box.vx)", "262 2");
        row("gravity", "box:setGravity(1)", "print(box.y, box.grounded)", "148 true");
        row("a player's gravity", "p:setGravity(-1)", "print(p.y)", "22");
        row("through walls", "box:add('physics', {collides = false}) box.vy = 9", "print(box.y)", "180");
        row("children follow", "box.parent = p box:moveTo(p.x, p.y - 40) p.x = 100",
            "print(box.x, p.y - box.y, #p:children())", "100 40 1");
        row("children go too", "self.c = game.spawn('coin', 200, 20) self.c.parent = box box:destroy()",
            "print(self.c.exists)", "false");
        row("a ray", "",
            "local h = game.raycast(p.x, 150, 500, 150) print(h.x // 1, h.entity.name, game.raycast(5, 5, 500, 5))",
            "255.0 wall nil");
        row("a ray to a tile", "", "local h = game.raycast(100, 0, 100, 500) print(math.floor(h.y + 0.5), h.entity)",
            "160 nil");
        row("disable", "game.find('wall'):get('block').enabled = false",
            "print(game.raycast(p.x, 150, 500, 150).entity.name, box:get('light'))", "goon nil");
        row("fields", "game.find('goon'):get('enemy').charge_speed = 1.5 box:add('light', {colour = '#FF0000'})",
            "print(game.find('goon'):get('enemy').charge_speed, box:get('light').colour)", "1.5 #ff0000");
        row("scripts", "box:add('gate', {open = true})",
            "print(box:get('gate').open, box:get('block').enabled, game.script('main') == self)", "true false true");
        row("hurt, heal, score", "p:hurt(30) p:heal(5) p:score(7) game.find('goon'):hurt(999, p)",
            "print(p.health, p.points, game.find('goon').health)", "75 13 0");
        row("a parent that was just spawned", "box.parent = game.spawn('thing', 50, 50)",
            "print(box.exists, box.parent.x)", "true 50");
        row("nil frees its place", "for k = 1, 70 do self['k' .. k] = 1 self['k' .. k] = nil end", "print(self.k1)",
            "nil");
        row("not a number", "", "print(0/0, -(0/0))", "nan nan");
        row("the games' own components", "", "print(p:get('vitals'), p:get('player'))", "nil nil");
        row("spawn", "self.e = game.spawn('mad-hatter', 450, 20)", "print(self.e.health, self.e.grounded)", "80 true");
        row("tiles", "level.setTile(0, 5, 0) level.setTile(3, 3, 'castle/brick')",
            "print(p.y, level.tile(3, 3) == level.tileId('castle/brick'), level.size())", "170 true 16 6");
    }
    void eachCallHasItsEffect() {
        QFETCH(QString, first);
        QFETCH(QString, last);
        ScriptedGame game(withActions(furnished(), first, last));
        QCOMPARE(game.play(60).errors, QStringList());
        QTEST(game.takePrinted(), "printed");
    }

    void aMistakeIsNamed_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("cause");
        for (const auto& [code, cause] : {std::pair("box.speed = 1", "an entity has no \"speed\""),
                                          {"box:setSprite('nope')", "there is no image \"nope\""},
                                          {"self.x = _ENV", "kept"},
                                          {"p:hurt(1, self)", "an entity was expected"},
                                          {"box:playSound('nope')", "there is no sound"},
                                          {"game.spawn('jazz', 0, 0)", "no prefab \"jazz\" that can be spawned"},
                                          {"p:destroy()", "a player cannot be destroyed"},
                                          {"box:score(1)", "a player was expected"},
                                          {"box.parent = box", "its own ancestor"},
                                          {"box.x = 0/0", "not a number"},
                                          {"self.f = print", "a function cannot be kept"},
                                          {"self.t = {} self.t.t = self.t", "self.t: a table holds itself"},
                                          {"self.after(1, 'last')", "is a colon missing"},
                                          {"self:after(1, 'nope')", "no function \"nope\""},
                                          {"p:held('fly')", "is not one of: left"},
                                          {"hud.text('a', {color = 'red'})", "no option \"color\""},
                                          {"level.setTile(0, 0, 99)", "no tile \"99\""},
                                          {"level.load(3)", "no level \"3\""},
                                          {"p:add('block')", "cannot be added"},
                                          {"p:get('hero').enabled = false", "a nil value"},
                                          {"gmae.tick()", "there is no \"gmae\""}})
            QTest::newRow(code) << code << cause;
    }
    void aMistakeIsNamed() {
        QFETCH(QString, code);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(ScriptedGame(withActions(furnished(), code, "")).play(1).errors.join(u'|'), cause);
    }

    void actionsAndAimAreRead() {
        ScriptedGame game(withScript(roomMap(), R"(function S:update() local p = game.players()[1]
            print(p:pressed("run"), p:held("run"), p:released("run"), p.aim) end)"));
        QCOMPARE(game.play(2, "run").play(1).takePrinted(), "true true false 0|false true false 0|false false true 0");
        step(*game.content, game.world, std::array{PlayerInput{1, Actions::None, {}, 270}});
        QCOMPARE(game.world.scripts->logLines.front().said.cause, "false false false 270");
    }

    void thePresentationStateHoldsWhatIsShownAndHeard() {
        ScriptedGame game(withActions(furnished(), R"(
            box:setSprite("props/switch") box:setAnimation("switch-on") box:loopSound("hum") game.playSound("buy", 10, 20)
            camera.zoom(2) camera.follow(box, p) level.setDarkness(0.5) game.setClock(100)
            hud.text("a", {text = 12, x = 0.25, depth = 3}) hud.text("a", {visible = false}))",
                                      "game.finish('lost')"));
        const PresentationState presentation = *game.play(1).world.presentation;
        QCOMPARE(presentation.assetName(game.object("box").get<Appearance>().art), "props/switch-on");
        QCOMPARE(presentation.assetName(game.object("box").get<Emitter>().sound), "hum");
        QCOMPARE(presentation.assetName(game.events.front().prefab), "buy");
        QVERIFY(presentation.cameraOf(1).target == game.object("box").id);
        QCOMPARE(presentation.cameraOf(1).zoomPercent, 200);
        QCOMPARE(presentation.cameraOf(2).target, 0);
        const HudElement& text = presentation.hud.at(0);
        QCOMPARE(text.text, "12");
        QCOMPARE(text.x, 2500);
        QCOMPARE(text.depth, 3);
        QVERIFY(!text.visible);
        QCOMPARE(presentation.darkness, 50);
        QCOMPARE(game.world.match.endsAt, 101);
        QCOMPARE(game.play(59).world.match.status, Status::Lost);
    }

    void aButtonCallsLuaOnlyForThoseWhoSeeIt() {
        ScriptedGame game(withScript(roomMap(), R"(
            function S:init() hud.button("mine", {player = game.players()[2], onClick = "hit"})
                hud.button("hidden", {visible = false, onClick = "hit"}) end
            function S:hit(player, id) print(player.name, id) end)"),
                          {}, {"", ""});
        game.play(1);
        for (const PlayerId player : {1, 2})
            for (const char* id : {"mine", "hidden", "none"})
                game.click(player, id);
        QCOMPARE(game.takePrinted(), "Player 2 mine");
    }

    void bombeirbTakesScriptsToo() {
        Map map = withScript(bombeirbMap({{"P...M#Q"}, {".P.Q"}}), R"(
            function S:init() local p = game.players()[1]
                level.setTile(5, 0, 64) p:moveTo(80, 16) p:heal(3) game.ofPrefab("monster")[1]:hurt(1) self:after(5, "leave") end
            function S:leave() level.load(1) end)");
        ScriptedGame game(map);
        QCOMPARE(sketch(game.play(1).world), "..P..kQ");
        QCOMPARE(game.player().get<bombeirb::Bomber>().lives, 5);
        QCOMPARE(sketch(game.play(5).world, 1), ".P.Q");
    }

    void filesAreFoundInTheMapsFolderAndTravelWithIt() {
        const Folder outside;
        outside.write("secret.png", sheetImage({1, 1}));
        outside.write("map/hero/idle.png", sheetImage({1, 1}));
        outside.write("map/hero/walk.png", sheetImage({2, 1}));
        outside.write("map/unused.png", sheetImage({1, 1}));
        outside.write("map/gate.lua", "\xef\xbb\xbf" + scriptOf("\r\nfunction S:init() print('mine') end\r\n"));
        outside.write("map/main.lua", scriptOf(R"(function S:init() local e = game.spawn("gate", 0, 0)
            e:setSprite("hero/idle") e:setAnimation("walk") self:after(5, "peek") end
            function S:peek() game.players()[1]:setSprite("../secret") end)"));
        QVERIFY(QFile::link(outside.filePath("secret.png"), outside.filePath("map/hero/link.png")));
        Map map = roomMap();
        map.properties["scripts"] = "main.lua";
        must(saveMap(map, outside.filePath("map/a.fuse.yaml")));
        const Map opened = must(openMap(outside.filePath("map/a.fuse.yaml"))).map;
        Warnings none;
        const Map sent = must(parseNative(writeNative(opened), none));
        QCOMPARE((QMap<QString, QByteArray>(sent.files).keys().join(u' ')),
                 "gate.lua hero/idle.png hero/walk.png main.lua");
        ScriptedGame game(sent);
        QCOMPARE(game.play(9).takePrinted(), "mine");
        VERIFY_CONTAINS(game.errors.join(u'|'), "main.lua:3: error: there is no image \"../secret\"");

        must(saveMap(opened, outside.filePath("b.fuse.yaml")));
        QVERIFY(must(openMap(outside.filePath("b.fuse.yaml"))).map == opened);
        QVERIFY(!outside.read("b.fuse.yaml").contains("files:"));
    }

    void mistakesAreReportedAsProblems_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("problem");
        QTest::newRow("hook") << "\nfunction S:onTriger() end" << "s.speed" << "1"
                              << "unknown-hook s.lua:2: \"onTriger\" is not a hook, and nothing calls it. Perhaps it "
                                 "should be \"onTrigger\".";
        QTest::newRow("self")
            << "function S:init() print(self.sped) end" << "s.speed" << "1"
            << "unknown-property s.lua:1: self has no \"sped\", and nothing sets it. Perhaps it should be \"speed\".";
        QTest::newRow("syntax") << "\n\nfunction (" << "s.speed" << "1"
                                << "script-error s.lua:3: <name> expected near '('.";
        QTest::newRow("key") << "" << "s.sped" << "1"
                             << "unknown-property Thing: its scripts have no property \"s.sped\".";
        QTest::newRow("bare key") << "" << "speed" << "1"
                                  << "unknown-property Thing: its scripts have no property \"speed\".";
        QTest::newRow("value") << "" << "s.speed" << "fast"
                               << "bad-property Thing: \"speed\" must be a number, not \"fast\".";
        QTest::newRow("link") << "" << "s.to" << "gone"
                              << "missing-link Thing: its link \"s.to\" leads to an object that is gone.";
        QTest::newRow("script") << "" << "scripts" << "t"
                                << "missing-script Thing: there is no script \"t.lua\" in the map's folder.";
        QTest::newRow("art") << "" << "art" << "ghost" << "missing-image Thing: there is no image \"ghost\".";
    }
    void mistakesAreReportedAsProblems() {
        QFETCH(QString, body);
        QFETCH(QString, key);
        QFETCH(QString, value);
        Map map = roomMap();
        map.settings["match.capacity"] = "1";
        map.files["s.lua"] = scriptOf("S.properties = {speed = 1, to = link()} " + body.toUtf8());
        addObject(map, "a", "thing", {3, 4}, {{"scripts", "s"}}).properties[key] = value;
        const auto problems = validateMap(map).problems;
        QCOMPARE(problems.size(), 1U);
        QTEST(problems.front().code + (u' ' + problems.front().message), "problem");
        if (problems.front().fix.apply) {
            problems.front().fix.apply(map);
            QVERIFY(validateMap(map).problems.empty());
        }
    }

    void theManualsExamplesRunCleanly() {
        int count = 0;
        for (const QRegularExpressionMatch& block : QRegularExpression("```lua\n([^`]*)```").globalMatch(manual())) {
            Map map = furnished();
            map.settings["match.capacity"] = "1";
            map.files["example.lua"] = block.captured(1).toUtf8();
            if (block.captured(1).contains("self.entity"))
                addObject(map, "area", "trigger", {3, 4}, {{"scripts", "example"}});
            else
                map.properties["scripts"] = "example";
            ScriptedGame game(map);
            game.play(100, "right").click(1, "ready");
            QCOMPARE(game.play(600).errors, QStringList());
            for (const Problem& problem : validateMap(map).problems)
                QFAIL(qPrintable(problem.message));
            QVERIFY2(!game.takePrinted().isEmpty() || !game.world.presentation->hud.empty(),
                     qPrintable(block.captured(1)));
            ++count;
        }
        QVERIFY(count >= 3);
    }

    void allThatIsAnnotatedExistsAndIsInTheManual() {
        const QString annotations = must(readFile(":/lua/fuseyard.d.lua"));
        QString checks;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(R"(\nfunction (\w+)[.:](\w+))").globalMatch(annotations)) {
            const QMap<QString, QString> variableOfClass{{"Entity", "p"},
                                                         {"Script", "self"},
                                                         {"GateComponent", "game.find('gate'):get('gate')"},
                                                         {"SwitchComponent", "game.find('lever'):get('switch')"}};
            const QString owner = variableOfClass.value(match.captured(1), match.captured(1));
            checks += QString("assert(%1.%2, '%2') ").arg(owner, match.captured(2));
            VERIFY_CONTAINS(manual(), match.captured(2) + '(');
        }
        QVERIFY(checks.count("assert") > 45);
        Map map = roomMap();
        addObject(map, "gate", "gate", {8, 4});
        addObject(map, "lever", "switch", {6, 4});
        QCOMPARE(ScriptedGame(withActions(map, checks, "")).play(1).errors.join(u'|'), "");
    }

    void aRecordingShowsAndRepeatsWhatScriptsDid_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("last");
        QTest::newRow("an image's first use")
            << "hud.text('a', {text = 'a'})" << "hud.image('b', {image = 'props/crown'})";
        QTest::newRow("a second parent")
            << "box.parent = p self:after(9, 'free') end function S:free() game.find('box').parent = nil"
            << "box.parent = game.find('goon')";
        QTest::newRow("a cleared value") << "self.a, self.b = 1, 2" << "self.a = nil";
        QTest::newRow("a platform that catches up") << "self.lift = game.spawn('platform', 50, 50):get('mover') "
                                                       "self.lift.travel_x = 4000 self.lift.enabled = false"
                                                    << "self.lift.enabled = true";
    }
    void aRecordingShowsAndRepeatsWhatScriptsDid() {
        QFETCH(QString, first);
        QFETCH(QString, last);
        ScriptedGame game(withActions(furnished(), first, last));
        Recorder recorder(game.content, game.world, 1, Recorder::Source::Simulation);
        for (int tick = 0; tick < 65; ++tick) {
            const std::array inputs{PlayerInput{1, Actions::None}};
            const Events events = step(*game.content, game.world, inputs);
            QVERIFY(game.world.scripts->logLines.empty());
            recorder.addStep(inputs, game.world, events);
        }
        const Recording recording = throughFile(recorder.recording(game.world));
        QCOMPARE(must(rerun(recording)), recording.finalHash);
        Playback playback(recording);
        playback.seek(playback.length());
        QVERIFY(playback.world().find(game.object("box").id)->getOrDefault<Child>() ==
                game.object("box").getOrDefault<Child>());
    }

    void aScriptIsFoundBeforeABuiltInComponentOfItsName() {
        Map map = withActions(furnished(), "box:add('light')", "print(box:get('light'):own())");
        map.files["light.lua"] = scriptOf("function S:own() return 'mine' end");
        QCOMPARE(ScriptedGame(map).play(60).takePrinted(), "mine");
    }

    void linksHoldOnALevelThatIsLoadedAtOnce() {
        Map map = withScript(roomMap(), "function S:init() level.load(1) end");
        map.levels.push_back(map.levels.front());
        map.files["s.lua"] = scriptOf("S.properties = {to = link()} function S:init() print(self.to.name) end");
        for (const int level : {0, 1}) {
            const QString target = "target" + QString::number(level);
            addObject(map, target, "thing", {5, 2}, {}, level);
            addObject(map, "source", "thing", {3, 2}, {{"scripts", "s"}, {"s.to", target}}, level);
        }
        QCOMPARE(ScriptedGame(map).play(3).takePrinted(), "target0|target1");
    }

    void bombeirbsWalkersTakeNoSpeed() {
        const Map map =
            withScript(bombeirbMap({{"P...Q"}}), "function S:update() game.players()[1]:setVelocity(0, 30) end");
        QCOMPARE(ScriptedGame(map).play(4, "right").body().y, DrawnGame(map).body().y);
    }

    void theDeadReturnOnALevelThatAScriptLoads() {
        const Map map = withScript(
            bombeirbMap({{"P.P.Q"}, {"P...Q"}}),
            "function S:init() game.players()[2]:hurt(1) self:after(5, 'on') end function S:on() level.load(1) end");
        ScriptedGame game(map, {.settings = {{"bombeirb.lives", "1"}}}, {"", ""});
        QVERIFY(game.play(2).seat(2).out);
        QVERIFY(!game.play(9).seat(2).out);
        QCOMPARE(game.body(2).level, 1);
    }
};

FUSEYARD_SUITE(ApiTest);
#include "api_test.moc"
