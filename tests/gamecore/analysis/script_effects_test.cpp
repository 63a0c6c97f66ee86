#include "gamecore/analysis/script_effects.h"
#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/storage/files.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Tests that a map's scripts put exactly those verdicts in doubt that they could change.
class ScriptEffectsTest : public QObject {
    Q_OBJECT

    /// Returns the codes of the problems that are about reaching and winning. Those of errors are in capitals.
    static QString codesOf(Map map, const PlayOptions& options = {}) {
        const QStringList wanted{"no-goal", "no-gate", "no-princess", "unreachable", "too-few-keys", "undecided"};
        map.settings["match.capacity"] = "1";
        QStringList codes;
        for (const Problem& problem : validateMap(map, options).problems) {
            const QString code = problem.code;
            if (wanted.contains(code))
                codes << (problem.severity == Problem::Error ? code.toUpper() : code);
        }
        return codes.join(u' ');
    }

    static Map withoutGoal() {
        Map map = roomMap();
        map.mode = "race";
        return map;
    }

    static Map walledOff() {
        Drawing rows(4, "..........##....");
        rows.emplace_back("P.........##...F");
        return platformerMap(rows);
    }

    static Map goalBehind(const QString& prefab) {
        Map map = platformerMap({"........", "........", "P......F"});
        addObject(map, "wall", prefab, {5, 0}).y = 0;
        map.levels[0].objects.edit().back().height = 96;
        return map;
    }

    static Map with(Map map, const QString& prefab, const Properties& properties = {}) {
        addObject(map, "gadget", prefab, {2, map.levels[0].size.height - 2}, properties);
        return map;
    }

    static Solution::Verdict solverVerdict(const Map& map) { return solve(must(buildContent(map)), 1).verdict; }

private slots:
    void noGadgetHidesAnErrorThatItCannotUndo_data() {
        QTest::addColumn<QString>("gadget");
        for (const Prefab& prefab : must(builtin::prefabs("platformer")))
            if (prefab.group == "Gadgets")
                QTest::newRow(qPrintable(prefab.name)) << prefab.name;
    }
    void noGadgetHidesAnErrorThatItCannotUndo() {
        QFETCH(QString, gadget);
        QCOMPARE(codesOf(with(withoutGoal(), gadget)), "NO-GOAL");
        QCOMPARE(solverVerdict(with(withoutGoal(), gadget)), Solution::Impossible);
        QCOMPARE(codesOf(with(walledOff(), gadget)), "UNREACHABLE");
        QCOMPARE(solverVerdict(with(walledOff(), gadget)), Solution::Impossible);
        QCOMPARE(codesOf(with(goalBehind("block"), gadget)), "UNREACHABLE");
    }

    void aGateIsAWallUnlessSomethingOpensIt() {
        QCOMPARE(codesOf(goalBehind("gate")), "UNREACHABLE");
        QCOMPARE(codesOf(with(goalBehind("gate"), "switch", {{"switch.gate", "wall"}})), "");
        Map open = goalBehind("gate");
        open.levels[0].objects.edit().back().properties["gate.open"] = "true";
        QCOMPARE(codesOf(open), "");
        QCOMPARE(solverVerdict(open), Solution::Solved);
    }

    void aScriptThatWorksThePartsPutsTheirVerdictsInDoubt() {
        const auto scripted = [](const Map& map, const QByteArray& code) {
            return codesOf(withScript(map, "function S:onTrigger(p) " + code + " end"));
        };
        QCOMPARE(scripted(goalBehind("gate"), "p:get('light').radius = 1"), "UNREACHABLE");
        for (const char* code : {"p:get('gate'):setOpen(true)", "p:get('switch'):set(true)", "p:add('crumble')"}) {
            QCOMPARE(scripted(goalBehind("gate"), code), "undecided");
            QCOMPARE(scripted(walledOff(), code), "UNREACHABLE");
        }
        QCOMPARE(scripted(goalBehind("lock"), "game.spawn('key', 1, 1)"), "undecided undecided");
        QCOMPARE(scripted(walledOff(), "p:get('teleporter').enabled = true"), "undecided");
    }

    void anEditedGadgetIsJudgedByItsCode() {
        const auto edited = [](const QString& script, const QByteArray& from, const QByteArray& to) {
            Map map = with(walledOff(), "turret");
            map.files[script + ".lua"] = builtin::scripts().at(script).replace(from, to);
            return codesOf(map);
        };
        QCOMPARE(edited("turret", "-- Fires", "-- game.finish() Fires"), "UNREACHABLE");
        QCOMPARE(edited("turret", "range = 320", "range = 640"), "UNREACHABLE");
        QCOMPARE(edited("turret", "here:playSound(\"shoot\")", "target:moveTo(480, 100)"), "");
        QCOMPARE(edited("shell", "other:hurt(self.damage)", "other.x = 480"), "");
    }

    void aScriptDowngradesWhatItCanAffect_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("withoutGoal");
        QTest::addColumn<QString>("walledOff");
        const auto rows = [](std::initializer_list<const char*> codes, const char* noGoal, const char* walled) {
            for (const char* code : codes)
                QTest::newRow(code) << code << noGoal << walled;
        };
        rows({"hud.text('a', {x = p.x, y = p.y, text = 'moveTo'})", "local a, b = p.x, p.y c = 1",
              "--[==[ ]] game.finish() ]==]", "print([[p:moveTo(1, 1)]], 'it\\'s game.finish()')",
              "for i = 1, 3 do print(t[i], t[i + 1], t[#t], t[1]) end", "for i, v in ipairs(t) do print(t[i]) end",
              "game.finish('lost')", "p:hurt(1)", "p:setVelocity(0, -9)", "p:add('light')", "game.spawn('coin', 1, 1)",
              "p:destroy()", "print(p.level)", "p.rotation, p.scale = 1, 2"},
             "NO-GOAL", "UNREACHABLE");
        rows({"p:moveTo(1, 1)", "p.x = 1", "p['y'] = 1", "p.x, t[1].z = 1, 2", "f(function() p.x, a = 1, 2 end)",
              "local k = p.name p[k] = 1", "p.parent = q", "level.setTile(1, 1, 0)",
              "p:add('physics', {collides = false})", "game.spawn('checkpoint', 1, 1)", "print('--') p.x = 1",
              "-- a comment\rp.x = 1"},
             "NO-GOAL", "undecided");
        rows({"game.finish('won')", "game.finish()", "level.load(1)", "game.spawn('goal', 1, 1)", "p:add('goal')",
              "p:add('go' .. 'al')", "p:add('go\\97l')", "game.spawn(name, 1, 1)", "p['a' .. 'dd'](p, k)",
              "local f = p.add", "local g = game", "for _, f in pairs(level) do f(1) end", "print(_ENV)",
              "for i = 1, 1 do i = k p[i](p) end", "for i in pairs(t) do p[i](p) end", "p[k or 1 + 1](p)",
              "local ipairs = pairs for i, v in ipairs(t) do p[i](p) end", "p:add('king-of-the-hill')"},
             "undecided", "undecided");
    }
    void aScriptDowngradesWhatItCanAffect() {
        QFETCH(QString, code);
        const QByteArray body = "function S:onTrigger(p)\n" + code.toUtf8() + "\nend";
        QTEST(codesOf(withScript(withoutGoal(), body)), "withoutGoal");
        QTEST(codesOf(withScript(walledOff(), body)), "walledOff");
    }

    void aBlockThatAScriptMayDeactivateIsNoProvenWall() {
        const auto codes = [](const QByteArray& code) {
            return codesOf(withScript(goalBehind("block"), "function S:init() " + code + " end"));
        };
        QCOMPARE(codes("print(game.find('wall').active)"), "UNREACHABLE");
        QCOMPARE(codes("game.find('wall').active = false"), "");
        QCOMPARE(codes("local k = 'act' .. 'ive' game.find('wall')[k] = false"), "");
    }

    void aScriptCanDoWhatItsModulesCan() {
        Map map = withScript(walledOff(), "local near = require 'near' function S:init() near.go() end");
        map.files["near.lua"] = "return {go = require('lib/far.lua').go}";
        map.files["lib/far.lua"] = "return {go = function() print(1) end}";
        QCOMPARE(codesOf(map), "UNREACHABLE");
        map.files["lib/far.lua"] = "return {go = function() game.players()[1].x = 480 end}";
        QCOMPARE(codesOf(map), "");
    }

    /// Whoever adds to the API must say here whether that can change a verdict, and teach the scanner if it can.
    void everyFunctionOfTheApiHasBeenJudged() {
        const QStringList harmless =
            QString("after every cancel setSprite setAnimation playSound loopSound score pressed held released "
                    "overlapping children tick mode players find findAll ofPrefab script raycast setClock number size "
                    "tile tileId setDarkness follow lookAt zoom reset text image button remove startSound "
                    "pauseSound resumeSound stopSound pointerPosition pointerOnScreen worldToScreen screenToWorld")
                .split(u' ');
        int judged = 0;
        for (const QRegularExpressionMatch& match : QRegularExpression(R"(\nfunction (\w+[.:](\w+)))")
                                                        .globalMatch(QString(must(readFile(":/lua/fuseyard.d.lua"))))) {
            // A script has a component's functions only after it has got that component.
            const QString call = match.captured(1)
                                     .replace("GateComponent", "a:get('gate')")
                                     .replace("SwitchComponent", "a:get('switch')");
            const Map map = withScript(roomMap(), "function S:update() " + call.toUtf8() + "(a) end");
            const bool hasPowers = ScriptEffects(*must(buildContent(map))).powers != Powers();
            const bool isHarmless = harmless.contains(match.captured(2)) && !match.captured(1).contains("Component");
            QVERIFY2(hasPowers != isHarmless, qPrintable(match.captured(1)));
            ++judged;
        }
        QVERIFY(judged > harmless.size());
    }

    void aCampaignKeepsTheErrorsThatItsScriptsCannotUndo() {
        const auto scripted = [](const Drawing& level, const QByteArray& code) {
            Map map = withScript(bombeirbMap({level}), "function S:onTrigger(p) " + code + " end");
            map.settings["bombeirb.lives"] = "1";
            return map;
        };
        QCOMPARE(codesOf(scripted({"P.."}, "p:moveTo(1, 1)")), "NO-PRINCESS");
        QCOMPARE(codesOf(scripted({"P#Q"}, "p:heal(1)")), "UNREACHABLE");
        QCOMPARE(solverVerdict(scripted({"P#Q"}, "p:heal(1)")), Solution::Impossible);
        QCOMPARE(solverVerdict(scripted({"P#Q"}, "level.setTile(1, 0, 0)")), Solution::Unknown);
        QCOMPARE(codesOf(scripted({"PcQ"}, "p:score(1)")), "UNREACHABLE");
        QCOMPARE(codesOf(scripted({"PcQ"}, "p:heal(1)")), "undecided");
    }

    void aDefenceKeepsTheErrorsThatItsScriptsCannotUndo() {
        Map map = topdownMap({"P....#..", ".....#.G", ".....#.."});
        addObject(map, "switch", "switch", {2, 1});
        QCOMPARE(codesOf(map), "UNREACHABLE");
        Map gated = topdownMap({"P....#..", ".......G", ".....#.."});
        Object& gate = addObject(gated, "gate", "gate", {5, 1});
        gate.x = 160;
        gate.y = gate.width = gate.height = 32;
        QCOMPARE(codesOf(gated), "UNREACHABLE");
        addObject(gated, "switch", "switch", {2, 1}, {{"switch.gate", "gate"}});
        QCOMPARE(codesOf(gated), "undecided");
        Map empty = topdownMap({"P....", "....."});
        addObject(empty, "switch", "switch", {2, 1});
        QCOMPARE(codesOf(empty, {"defence"}), "NO-GATE");
    }
};

FUSEYARD_SUITE(ScriptEffectsTest);
#include "script_effects_test.moc"
