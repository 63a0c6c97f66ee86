#include "gamecore/formats/builtin.h"
#include "gamecore/formats/merge/merge.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/native/rule_set_file.h"
#include "tests/support/editing.h"
#include "tests/support/formats.h"
#include "tests/support/rule_maps.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Rule sets in maps and in files of their own: reading, writing, sharing, packing, exporting and merging.
class RuleFilesTest : public QObject {
    Q_OBJECT

    const QByteArray m_sample = sampleFile("rules/everything.rules.yaml");
    Folder m_folder;

    QString errorWith(const QByteArray& from, const QByteArray& to) const {
        return errorOf(openRuleSet(m_folder.write("bad.rules.yaml", QByteArray(m_sample).replace(from, to))));
    }

    /// Writes a map that numbers the shared tileset from `firstId`, after a namesake of it.
    QString sharingMap(const QString& name, int firstId) const {
        m_folder.write("art/cave.png", sheetImage({2, 2}));
        for (const char* file : {"art/cave.tileset.yaml", "art/other.tileset.yaml"})
            m_folder.write(file, "format: 1\nname: Cave\nimage: cave.png\ntile-width: 8\ntile-height: 8\n");
        m_folder.write("art/cave.rules.yaml", "format: 1\ntilesets: {Cave: cave.tileset.yaml}\n"
                                              "rules: [{pattern: any, outputs: [{tile: Cave/257}]}]");
        const QString text = R"(format: 2
game: platformer
tilesets: [{first-id: 1, source: art/other.tileset.yaml}, {first-id: %1, source: art/cave.tileset.yaml}]
rule-sets: [{id: cave, source: art/cave.rules.yaml}]
levels: [{width: 2, height: 1, layers: [{name: a, tiles: 1 0}, {name: b, solid: false, rules: {set: cave, source: a}}]}]
)";
        return m_folder.write(name, text.arg(firstId).toUtf8());
    }

private slots:
    void anyRulesAreWrittenAndReadUnchanged() {
        Random random{2};
        for (RuleSet rules : {must(parseRuleSet(m_sample, {})), randomRules(random, 100, 4)}) {
            Map map = withRuleLayer(platformerMap({"P.", "##"}), rules);
            map.levels[0].layers.back().rules = LayerRules{"test", "Ground", 5, {-2, 3}, {"Plants", "a, b"}};
            QVERIFY(throughFile(map, Format::Native, m_folder.filePath("map.fuse.yaml")) == map);
            rules.path = m_folder.filePath("own.rules.yaml");
            must(saveRuleSet(rules));
            QVERIFY(must(openRuleSet(rules.path)) == rules);
        }
    }

    void savingKeepsComments() {
        const QString path = m_folder.write(
            "noted.rules.yaml", QByteArray(m_sample).replace("  - id: 7", "  # Keep these rare.\n  - id: 7"));
        RuleSet rules = must(openRuleSet(path));
        std::swap(rules.rules[0], rules.rules[2]);
        must(saveRuleSet(rules));
        VERIFY_CONTAINS(m_folder.read("noted.rules.yaml"), "  # Keep these rare.\n  - id: 7");
    }

    void aFaultIsNamedWithItsLine() {
        VERIFY_CONTAINS(errorWith("!wet ", "!damp"), "bad.rules.yaml:12: the pattern names \"damp\"");
        VERIFY_CONTAINS(errorWith("ground .\n", "ground\n"), ":13: this row of the pattern has 2 cells");
        VERIFY_CONTAINS(errorWith("pattern: empty", "pattern: empty any"), "must be an odd number");
        VERIFY_CONTAINS(errorWith("decor-a", "daisy"), ":25: the tileset \"meadow\" has no tile \"daisy\"");
        VERIFY_CONTAINS(errorWith("name: wet", "name: any"), "cannot be the name of a kind");
        VERIFY_CONTAINS(errorWith("name: Coins", "id: 7"), "another rule has the id 7");
        VERIFY_CONTAINS(errorWith("chance: 60", "chance: 0.6"), "\"chance\" must be a whole number");
        VERIFY_CONTAINS(errorWith("outside: ground", "outside: rock"), "\"outside\"");
        VERIFY_CONTAINS(errorWith("format: 1", "format: 2"), "newer Fuseyard");
    }

    void mapsShareAFileWhateverTheirTileIds() {
        for (const int firstId : {100'000, 300'000}) {
            const OpenedMap opened = must(openMap(sharingMap("shared.fuse.yaml", firstId)));
            QVERIFY(opened.warnings.empty());
            const std::vector<DerivedTile> expected{{.value = static_cast<TileValue>(firstId + 257)}};
            QVERIFY(derivedTilesOf(opened.map) == expected);
            Warnings warnings;
            const QByteArray packed = packForPlay(opened.map);
            QVERIFY(!packed.contains(".rules.yaml"));
            QVERIFY(derivedTilesOf(must(parseNative(packed, warnings))) == expected);
            QVERIFY(throughFile(opened.map, Format::Native, m_folder.write("deeper/copy.fuse.yaml", {})) == opened.map);
            VERIFY_CONTAINS(m_folder.read("deeper/copy.fuse.yaml"), "../art/cave.rules.yaml");
        }
    }

    void aMapFromTheNetworkReadsNoRuleFile() {
        const QByteArray text = "format: 2\ngame: platformer\nrule-sets: [{id: a, source: " +
                                m_folder.write("mine.rules.yaml", m_sample).toUtf8() +
                                "}]\nlevels: [{width: 1, height: 1}]";
        Warnings warnings;
        VERIFY_CONTAINS(errorOf(parseNative(text, warnings)), "there is no source");
    }

    void aMissingFileCostsTheMapNothing() {
        const QString path = sharingMap("lost.fuse.yaml", 100'000);
        QVERIFY(QFile::remove(m_folder.filePath("art/cave.rules.yaml")));
        const OpenedMap opened = must(openMap(path));
        VERIFY_CONTAINS(opened.warnings.at(0).toString(), "cave.rules.yaml");
        VERIFY_CONTAINS(writeNative(opened.map, m_folder.path()), "source: art/cave.rules.yaml");
        VERIFY_CONTAINS(exportTo(opened.map, {Format::Packed, m_folder.filePath("packed")}),
                        "is missing or unreadable, so it is not packed");
    }

    void otherFormatsGetTheDerivedTiles() {
        const Map map = withRuleLayer(platformerMap({"P...", "####"}), R"(
  - {pattern: ".\nempty\nground", period: {x: 2}, outputs: [{tile: meadow/decor-a}]}
  - {pattern: ".\nempty\nground", period: {x: 3}, outputs: [{prefab: coin}]})");
        VERIFY_CONTAINS(exportTo(map, {Format::Tmx, m_folder.filePath("baked.tmx")}), "rules are left out");
        const Level level = must(openMap(m_folder.filePath("baked.tmx"))).map.levels[0];
        QCOMPARE(level.layers.back().tiles.at({2, 0}), map.idOf("meadow", "decor-a"));
        QCOMPARE(level.layers.back().tiles.at({1, 0}), 0U);
        QCOMPARE(level.objects->back().prefab, "coin");
    }

    void rulesAreMergedOneByOne() {
        const Map base = withRuleLayer(platformerMap({"P.", "##"}), must(parseRuleSet(m_sample, {})));
        Map ours = base;
        ours.ruleSets["test"].edit().rules[0].chance = 10;
        ours.resizeLevel(0, {3, 2}, {1, 0});
        Map theirs = base;
        theirs.ruleSets["test"].edit().rules.pop_back();
        theirs.levels[0].layers.back().rules = LayerRules{.ruleSet = "test", .seed = 4};
        const MergeResult result = mergeMaps(base, ours, theirs);
        QCOMPARE(result.conflicts, QStringList());
        const RuleSet& merged = *result.favouringOurs.ruleSets.at("test");
        QCOMPARE(merged.rules.size(), 2U);
        QCOMPARE(merged.rules[0].chance, 10);
        QVERIFY(result.favouringOurs.levels[0].layers.back().rules ==
                (LayerRules{.ruleSet = "test", .seed = 4, .origin = {1, 0}}));

        theirs.ruleSets["test"].edit().rules[0].chance = 20;
        VERIFY_CONTAINS(mergeMaps(base, ours, theirs).conflicts.value(0), "rule \"7\": both sides changed it");
    }

    void aMergeKeepsTheSetThatALayerHasBegunToUse() {
        const Map used = withRuleLayer(platformerMap({"P.", "##"}), must(builtin::ruleSet("meadow")));
        Map base = used;
        base.levels[0].layers.pop_back();
        Map removed = base;
        removed.ruleSets.clear();
        QVERIFY(mergeMaps(base, removed, used).favouringOurs == used);
        const QByteArray text =
            writeNative(must(openMap(sharingMap("verbatim.fuse.yaml", 100'000))).map, m_folder.path());
        QCOMPARE(writeVerbatim(must(parseVerbatim(text))), text);
    }
};

FUSEYARD_SUITE(RuleFilesTest);
#include "rule_files_test.moc"
