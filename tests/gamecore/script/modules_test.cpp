#include "gamecore/formats/assets/nearby_files.h"
#include "gamecore/script/lint.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Files that scripts share through `require`.
class ModulesTest : public QObject {
    Q_OBJECT

    static Map mapWith(const QByteArray& main, const PackedFiles& modules) {
        Map map = withScript(roomMap(), main);
        map.files.insert(modules.begin(), modules.end());
        return map;
    }

    static QString errorsOf(const QByteArray& main, const PackedFiles& modules) {
        return ScriptedGame(mapWith(main, modules)).play(2).errors.join(u'|');
    }

    static QString findingsOf(const Map& map) {
        const script::Scripts scripts(map);
        QStringList findings;
        for (const auto& [name, schema] : scripts.schemas())
            for (const script::Finding& finding : lint(schema, scripts.sources()))
                findings << finding.diagnostic.toString();
        return findings.join(u'|');
    }

private slots:
    void scriptsShareOneCopyOfAModulesFunctionsAndData() {
        ScriptedGame game(
            mapWith(R"(local tools = require("lib/tools")
            function S:init() print(tools.double(2), tools.sizes == require "sizes.lua", #tools.sizes) end)",
                    {{"lib/tools.lua", "return {double = function(n) return n * 2 end, sizes = require('sizes')}"},
                     {"sizes.lua", "return {8, 16, 32}"}}));
        QCOMPARE(game.play(1).takePrinted(), "4 true 3");
    }

    void aModuleKeepsNothingBetweenCalls() {
        const PackedFiles counter{{"zed.lua", "local n = 0 return {count = function() n = n + 1 end, list = {}}"}};
        VERIFY_CONTAINS(errorsOf("require('zed').list[1] = 1", counter), "cannot change once the script has loaded");
        VERIFY_CONTAINS(errorsOf("require('zed').count()", counter), "the local \"n\" of the file was changed");
        VERIFY_CONTAINS(errorsOf("function S:update() require('zed').count() end", counter),
                        "zed.lua:1: error: the local");
    }

    void aCycleIsRefusedWithItsFiles() {
        VERIFY_CONTAINS(errorsOf("require('a')", {{"a.lua", "return require('b')"}, {"b.lua", "return require('a')"}}),
                        "in a cycle: a → b → a");
        VERIFY_CONTAINS(errorsOf("require('main')", {}), "in a cycle: main → main");
    }

    void aMissingBrokenOrComputedModuleIsAClearError() {
        VERIFY_CONTAINS(errorsOf("require('a')", {}), "main.lua:1: error: there is no \"a.lua\"");
        VERIFY_CONTAINS(errorsOf("require('a')", {{"a.lua", "\nerror('oops')"}}), "a.lua:2");
        VERIFY_CONTAINS(errorsOf("require('a' .. '')", {{"a.lua", "return {}"}}), "as one quoted string");
    }

    void aScriptMayKeepItsOwnFunctionOfThatName() {
        const Map map =
            mapWith("local function require(item) print(item) end function S:init() require('key') end", {});
        QCOMPARE(ScriptedGame(map).play(1).takePrinted(), "key");
        QCOMPARE(findingsOf(map), "");
    }

    void theLinterAcceptsAModulesFunctionsAndFindsAMissingModule() {
        const PackedFiles tools{{"tools.lua", "return {unit = function(self) return self.size end}"}};
        QCOMPARE(findingsOf(mapWith("local tools = require('tools')", tools)), "");
        VERIFY_CONTAINS(findingsOf(mapWith("function S:init()\nrequire('tool') end", tools)),
                        "there is no \"tool.lua\"");
    }

    void modulesArePackedWithTheMap() {
        const Folder folder;
        folder.write("near.lua", "return require 'far'");
        folder.write("far.lua", "return {}");
        folder.write("unused.lua", "return {}");
        QStringList names;
        for (const auto& [name, bytes] : readUsedFiles(mapWith("require('near')", {}), folder.path()))
            names << name;
        QCOMPARE(names.join(u' '), "far.lua main.lua near.lua");
    }
};

FUSEYARD_SUITE(ModulesTest);
#include "modules_test.moc"
