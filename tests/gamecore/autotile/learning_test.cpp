#include "gamecore/autotile/learning.h"
#include "tests/support/drawn_game.h"
#include "tests/support/rule_maps.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Rules that are learned from an example, and what they do elsewhere.
class LearningTest : public QObject {
    Q_OBJECT

    static constexpr TileValue firstLetter = 101;

    /// `painted` has a letter for each tile, and a space for each cell that is no part of the example.
    static RuleSet learned(const Drawing& ground, const Drawing& painted) {
        const Map map = platformerMap(ground);
        RuleExample example{{map.levels[0].layers[0].tiles}, TileGrid(map.levels[0].size), {}};
        forEachCell(example.painted.size(), [&](Cell cell) {
            const char letter = at(at(painted, cell.y), cell.x);
            if (letter != ' ')
                example.cells.push_back(cell);
            if (letter >= 'a')
                example.painted.set(cell, firstLetter + static_cast<TileValue>(letter - 'a'));
        });
        RuleSet rules;
        learnRules(map, example, rules);
        return rules;
    }

    static QString drawnBy(const RuleSet& rules, const Drawing& ground) {
        QStringList rows(countOf(ground), QString(countOf(ground[0]), u'.'));
        for (const DerivedTile& tile : derivedTilesOf(withRuleLayer(platformerMap(ground), rules)))
            rows[tile.cell.y][tile.cell.x] = QChar('a' + static_cast<int>(tile.value - firstLetter));
        return rows.join(u'|');
    }

private slots:
    void whatHangsUnderTheMiddleOfAPlatformDoesNotHangUnderAHole() {
        const RuleSet rules =
            learned({".......", ".#####.", ".......", "......."}, {".......", ".......", "..aaa..", "......."});
        QCOMPARE(drawnBy(rules, {".......", "###.##.", ".......", "......."}), ".......|.......|aa.....|.......");
    }

    void oneBlockTeachesTheEdgesAndCornersOfAnyOther() {
        const RuleSet rules =
            learned({".....", ".###.", ".###.", ".###.", "....."}, {".....", ".abc.", ".def.", ".ghi.", "....."});
        QCOMPARE(rules.rules.size(), 9U);
        QCOMPARE(drawnBy(rules, {".......", ".#####.", "~#####.", ".#####.", ".#####.", "......."}),
                 ".......|.abbbc.|.deeef.|.deeef.|.ghhhi.|.......");
    }

    void anyExampleThatTheGroundExplainsIsGivenBackExactly() {
        Random random{3};
        for (int round = 0; round < 20; ++round) {
            std::vector<std::string> ground(12, std::string(12, '.'));
            std::vector<std::string> painted = ground;
            forEachCell(GridSize{10, 10},
                        [&](Cell cell) { at(at(ground, cell.y + 1), cell.x + 1) = random.below(3) == 0 ? '.' : '#'; });
            QStringList expected;
            forEachCell(GridSize{12, 12}, [&](Cell cell) {
                const auto has = [&](int dx, int dy) { return int{at(at(ground, cell.y + dy), cell.x + dx) == '#'}; };
                if (has(0, 0) == 1)
                    at(at(painted, cell.y), cell.x) =
                        static_cast<char>('a' + has(0, -1) + 2 * has(1, 0) + 4 * has(-1, 1));
            });
            for (const std::string& row : painted)
                expected << QString::fromStdString(row);
            const Drawing drawing(ground.begin(), ground.end());
            QCOMPARE(drawnBy(learned(drawing, Drawing(painted.begin(), painted.end())), drawing), expected.join(u'|'));
        }
    }

    void scatteredTilesBecomeOneRuleWithTheirChanceAndWeights() {
        const RuleSet rules =
            learned({"............", ".##########.", "............"}, {".a..a.b..a..", "............", "            "});
        QCOMPARE(rules.rules.size(), 1U);
        const TileRule& rule = rules.rules[0];
        QVERIFY(rule.chance >= 33 && rule.chance <= 40);
        QCOMPARE(rule.outputs.size(), 2U);
        QCOMPARE(rule.outputs[0].weight, 3 * rule.outputs[1].weight);
    }

    void aTightExampleDoesNotFillTheSky() {
        const RuleSet rules = learned({"....", "####"}, {"aaaa", "    "});
        QCOMPARE(drawnBy(rules, {"....", "....", ".##.", ".##."}), "....|.aa.|....|....");
    }

    void aTreeBecomesAStamp() {
        const RuleSet rules = learned({".....", ".....", ".....", "..#.."}, {".bcd.", "..e..", "..a..", "....."});
        QCOMPARE(rules.rules.size(), 1U);
        QCOMPARE(drawnBy(rules, {"......", "......", "......", "......", "....#."}),
                 "......|...bcd|....e.|....a.|......");
    }

    void anEmptyExampleTeachesNothing() { QVERIFY(learned({"..", "##"}, {"..", ".."}) == RuleSet()); }
};

FUSEYARD_SUITE(LearningTest);
#include "learning_test.moc"
