#include "gamecore/script/program.h"
#include "tests/support/network.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// The limits of the sandbox. A script that breaks one is stopped, and other scripts and matches go on.
class SandboxTest : public QObject {
    Q_OBJECT

    static constexpr auto counter = "function S:update() self.n = (self.n or 0) + 1 print(self.n) end";

    static void addEscapes() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("cause");
        const char* instructions = "instructions for one call";
        const char* memory = "limit on memory";
        const char* text = "a text is longer";
        const char* absent = "there is no \"";
        const char* missing = "a nil value";
        for (const auto& [code, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"while true do end", instructions},
                 {"coroutine.wrap(function() while true do end end)()", absent},
                 {"string.rep('x', 1e9)", instructions},
                 {"local s = 'x' while true do s = s .. s end", text},
                 {"local function f() return 1 + f() end f()", memory},
                 {"local function f(...) return f(1, ...) end f()", "it ran past the limit"},
                 {"local t = {} for i = 1, 1e9 do t[i] = {} end", "it ran past the limit"},
                 {"while true do pcall(function() while true do end end) end", absent},
                 {"local x <close> = setmetatable({}, {__close = function() while true do end end})", absent},
                 {"xpcall(error, function() while true do end end)", absent},
                 {"setmetatable({}, {__gc = function() while true do end end})", absent},
                 {"assert(('a'):rep(2000):find('.-.-.-.-b'), 'no pattern')", "no pattern"},
                 {"local s = ('a'):rep(2000) while true do s:find(s:sub(1000) .. 'b') end", instructions},
                 {"('a'):rep(3000):match('.-.-.-.-b')", text},
                 {"('a'):gsub('.', 'b')", missing},
                 {"('a'):rep(4e6):upper()", instructions},
                 {"local s = ('a'):rep(2000) while true do s:upper() end", instructions},
                 {"string.rep('', 1e15)", instructions},
                 {"table.move({}, 1, 1e15, 2)", missing},
                 {"table.insert(setmetatable({}, {__len = function() return 1e15 end}), 1, 1)", absent},
                 {"local t = {} for i = 50, 0, -1 do t[1 << i] = 1 end while true do table.insert(t, 1, 1) end",
                  instructions},
                 {"table.concat({}, '', 1, 1e15)", instructions},
                 {"table.unpack({}, 1, 1e7)", "at most 200 values"},
                 {"local t = {} for i = 1, 99 do t[i] = i end while true do table.sort(t, function() return true end) "
                  "end",
                  instructions},
                 {"local t = {} for i = 1, 7 do t = {t, t, t, t, t, t, t, t, t} end self.t = t", "self.t: "},
                 {"while true do game.spawn('coin', 0, 0) end", instructions},
                 {"while true do game.raycast(0, 0, 8000, 1) end", instructions},
                 {"for i = 1, 999 do hud.text('' .. i, {}) end", "at most 128"},
                 {"string.format('%p', {})", "no %p"},
                 {"io.open('x')", absent},
                 {"os.execute('true')", absent},
                 {"require('socket')", absent},
                 {"load('return 1')", absent},
                 {"dofile('x')", absent},
                 {"debug.sethook()", absent},
                 {"collectgarbage()", absent},
                 {"rawset(S, 1, 1)", absent},
                 {"getmetatable('').__index = nil", absent},
                 {"_G.x = 1", absent},
                 {"('').dump(print)", missing}})
            QTest::newRow(code) << code << cause;
    }

private slots:
    void anEscapeIsStoppedWithinItsCallAndOthersGoOn_data() { addEscapes(); }
    void anEscapeIsStoppedWithinItsCallAndOthersGoOn() {
        QFETCH(QString, code);
        QFETCH(QString, cause);
        Map map = withScript(roomMap(), "function S:update() do end; " + code.toUtf8() + " end");
        map.files["good.lua"] = scriptOf(counter);
        addObject(map, "a", "thing", {3, 4}, {{"scripts", "good"}});
        ScriptedGame game(map);
        QCOMPARE(game.play(1).errors.size(), 1);
        VERIFY_CONTAINS(game.errors.front(), cause);
        QCOMPARE(game.play(2).takePrinted(), "1|2|3");
        QCOMPARE(game.errors.size(), 1);

        // Another match of the same map borrows the same Lua state.
        ScriptedGame other(map);
        other.content = game.content;
        QCOMPARE(stateHash(*other.content, other.play(3).world), stateHash(*game.content, game.world));
    }

    void loadingHasTheSameLimits_data() { addEscapes(); }
    void loadingHasTheSameLimits() {
        QFETCH(QString, code);
        const script::Program program({{"bad", scriptOf("; " + code.toUtf8())}, {"good", scriptOf(counter)}});
        QVERIFY(program.find("bad")->schema.fault);
        QVERIFY(!program.find("good")->schema.fault);
    }

    void bytecodeZerosAndHugeFilesAreRefused() {
        const script::Program program(
            {{"a", "\x1bLuaT"}, {"b", R"(return {"\0"})"}, {"c", QByteArray(70'000, ' ')}, {"d", "return 1"}});
        for (const auto& [name, cause] :
             {std::pair("a", "binary chunk"), {"b", "the byte 0"}, {"c", "64 KiB"}, {"d", "returning a table"}})
            VERIFY_CONTAINS(program.find(name)->schema.fault.value_or(Diagnostic()).toString(), cause);
    }

    void manyScriptsShareOneBudgetForTheTick() {
        Map map = roomMap();
        map.files["s.lua"] = scriptOf("function S:update() for _ = 1, 90000 do end print(1) end");
        for (int index = 0; index < 10; ++index)
            addObject(map, QString::number(index), "thing", {index, 1}, {{"scripts", "s"}});
        ScriptedGame game(map);
        QCOMPARE(game.play(1).takePrinted(), "1|1|1|1|1");
        VERIFY_CONTAINS(game.errors.join(u'|'), "instructions for one tick");
    }

    void whatScriptsKeepIsBounded() {
        ScriptedGame game(withScript(roomMap(), R"(
            function S:update() if not self.entity then for _ = 1, 50 do game.spawn("thing", 0, 0):add("main") end end end
            function S:init() for n = 1, 30 do self["v" .. n] = ("x"):rep(2000) end end)"));
        VERIFY_CONTAINS(game.play(30).errors.join(u'|'), "all scripts together 4 MiB");
        QVERIFY(game.world.scripts->bytes < 5 << 20);
    }

    void aServerLogsTheErrorAndItsOtherMatchesKeepTheirTicks() {
        Network net(withScript(roomMap(), "function S:update() if game.players()[1].name == 'Mal' then while true do "
                                          "end end self.n = game.tick() end"));
        GameClient& good = net.browse("Ada");
        GameClient& bad = net.browse("Mal");
        net.play({&good});
        net.play({&bad});
        const Tick before = net.world().tick;
        net.run(120);
        QCOMPARE(net.world().tick, before + 120);
        QVERIFY(net.world().scripts->behaviours.front().values.front().value ==
                ScriptValue(std::int64_t{before + 120}));
        QCOMPARE(net.log.count("main.lua:1: error: it ran past the limit"), 1);
        QCOMPARE(bad.state(), GameClient::State::Playing);
    }
};

FUSEYARD_SUITE(SandboxTest);
#include "sandbox_test.moc"
