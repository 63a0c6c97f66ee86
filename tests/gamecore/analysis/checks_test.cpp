#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/rules/game.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Tests the problems that the checks report, and their fixes.
class ChecksTest : public QObject {
    Q_OBJECT

    /// Returns the codes of the map's problems. Those of errors are in capitals.
    static QString codesOf(const Map& map, const PlayOptions& options = {}) {
        QStringList codes;
        for (const Problem& problem : validateMap(map, options).problems)
            codes << (problem.severity == Problem::Error ? QString(problem.code).toUpper() : QString(problem.code));
        return codes.join(u' ');
    }

    static Map solo(Map map) {
        map.settings["match.capacity"] = "1";
        return map;
    }

    static Map changed(Map map, const std::function<void(Map&, Level&)>& change) {
        change(map, map.levels.front());
        return map;
    }

    /// Returns a map with a coin on a ledge that is `height` tiles up.
    static Map ledge(int height) {
        std::vector<std::string_view> rows(3, "........");
        rows.emplace_back(".......c");
        rows.insert(rows.end(), static_cast<std::size_t>(height - 1), "....####");
        rows.emplace_back("P...####");
        return solo(platformerMap(rows));
    }

private slots:
    void builtInMapsHaveNoProblems() {
        for (const QString& name : builtin::mapNames())
            QCOMPARE(name + ':' + codesOf(must(openMap(name)).map), name + ':');
        for (const Game* game : allGames())
            for (const Mode* mode : game->modes())
                QCOMPARE(validateMap(builtin::starterMap(mode->name).value_or(must(builtin::starterMap(game->name()))),
                                     {mode->name})
                             .errorCount(),
                         0);
    }

    void eachFaultHasItsCodeAndAWorkingFix_data() {
        QTest::addColumn<Map>("map");
        QTest::addColumn<QString>("codes");
        const auto row = [](const char* codes, const Map& map, int variant = 0) {
            QTest::addRow("%s %d", codes, variant) << map << codes;
        };
        const Map plain = solo(platformerMap({"......", "......", "P.c..."}));
        row("NO-SPAWN", solo(platformerMap({"...", "..."})));
        row("few-spawns", platformerMap({"...", "P.P"}));
        row("NO-GOAL", changed(plain, [](Map& map, Level&) { map.mode = "race"; }));
        row("OUTSIDE-LEVEL", changed(plain, [](Map&, Level& level) { level.objects.edit().front().x = 900; }));
        row("IN-WALL unreachable", changed(solo(platformerMap({"...##", "P.c##"})),
                                           [](Map&, Level& level) { level.objects.edit().back().x = 128; }));
        row("patrol-without-floor", solo(platformerMap({"...", ".H.", "...", "...", "...", "...", "P.."})));
        row("MISSING-PREFAB",
            changed(plain, [](Map&, Level& level) { level.objects.edit().back().prefab = "dragon"; }));
        row("bad-property",
            changed(plain, [](Map&, Level& level) { level.objects.edit().back().properties["amount"] = "lots"; }));
        row("unknown-setting", changed(plain, [](Map& map, Level&) { map.settings["match.colour"] = "red"; }));
        row("unknown-backdrop", changed(plain, [](Map&, Level& level) { level.backdrop = "moon"; }));
        row("MISSING-TILE", changed(plain, [](Map&, Level& level) { level.layers.back().tiles.set({4, 0}, 900'000); }));
        row("unreachable", solo(platformerMap({"..###", "..#c#", "P.###"})));
        row("unreachable", ledge(10), 1);
        row("needs-special", ledge(7));
        row("UNREACHABLE", solo(platformerMap({"...#..", "...#..", "P..#.F"})));

        row("no-spawn", bombeirbMap({{"..Q"}}), 1);
        row("NO-PRINCESS", bombeirbMap({{"P..", "..."}}));
        row("DOOR-TO-NOWHERE", bombeirbMap({{"P.2", "..Q"}}));
        row("no-door-back", bombeirbMap({{"P.1"}, {"....", "...Q"}}));
        row("monster-beside-door", bombeirbMap({{"P...M1", "......"}, {"0.Q"}}));
        row("undefined-cell",
            changed(bombeirbMap({{"P.Q", "..."}}), [](Map&, Level& level) { level.layers[0].tiles.set({0, 1}, 250); }));
        row("IN-WALL",
            changed(bombeirbMap({{"P.Q", "..."}}), [](Map&, Level& level) { level.layers[0].tiles.set({0, 0}, 16); }),
            1);
        row("unreachable", bombeirbMap({{"P.Q#k", "...##"}}), 2);
        row("UNREACHABLE", bombeirbMap({{"P.#Q", "..##"}}), 1);
        row("UNREACHABLE",
            changed(bombeirbMap({{"PcQ"}}), [](Map& map, Level&) { map.settings["bombeirb.lives"] = "1"; }), 2);
        row("TOO-FEW-KEYS UNREACHABLE unreachable unreachable", bombeirbMap({{"P..y"}, {"0k.Q"}}));

        const Map yard = solo(topdownMap({"P....", "....G"}));
        row("NO-SPAWN", solo(topdownMap({"....", "...G"})), 2);
        row("NO-GATE", changed(solo(topdownMap({"....", "...P"})), [](Map& map, Level&) { map.mode = "defence"; }));
        row("UNREACHABLE", solo(topdownMap({"P..#.", "...#G"})), 3);
        // Monsters cut no corners.
        row("UNREACHABLE", solo(topdownMap({"P..#.", "..#.G"})), 4);
        row("BAD-WAVES", changed(yard, [](Map& map, Level&) { map.properties["waves"] = "2/1/1, 3/many/1"; }));
        row("IN-WALL",
            changed(yard,
                    [](Map& map, Level& level) { level.layers[0].tiles.set({4, 1}, map.idOf("island", "rock")); }),
            2);
    }
    void eachFaultHasItsCodeAndAWorkingFix() {
        QFETCH(Map, map);
        QFETCH(QString, codes);
        QCOMPARE(codesOf(map), codes);
        const Problem first = validateMap(map).problems.front();
        QVERIFY(first.fix.apply);
        QVERIFY(!first.fix.label.isEmpty());
        first.fix.apply(map);
        QCOMPARE(codesOf(map), "");
    }

    void aBombeirbLevelThatNoDoorLeadsToIsUnused() {
        QCOMPARE(codesOf(bombeirbMap({{"P.Q"}, {"..."}})), "unused-level");
        // Doors between such levels do not help, but a door that is only out of reach does.
        QCOMPARE(codesOf(bombeirbMap({{"P.Q"}, {"2.."}, {"1.."}})), "unused-level unused-level");
        QCOMPARE(codesOf(bombeirbMap({{"P.Q#1"}, {"0.."}})), "unreachable unreachable");
    }

    void aMissingImageAndAWrongSettingAreErrors() {
        Map map = solo(platformerMap({"..", "P."}));
        map.levels[0].layers[0].image = LayerImage{{"/nowhere/sky.png"}};
        VERIFY_CONTAINS(validateMap(map).problems.at(0).message, "sky.png");
        map.settings["match.seconds"] = "soon";
        QCOMPARE(codesOf(map), "UNPLAYABLE");
    }

    void reachAllowsForTheMapsSettingsAndObjects() {
        QCOMPARE(codesOf(ledge(4)), "");
        QCOMPARE(codesOf(ledge(10), {.settings = {{"platformer.jump-speed", "20"}}}), "");
        QCOMPARE(codesOf(changed(ledge(8), [](Map&, Level& level) { level.addObject({{}, "spring", 64, 368}, 1); })),
                 "");
        QCOMPARE(codesOf(changed(ledge(12),
                                 [](Map&, Level& level) {
                                     level.addObject(
                                         {{}, "platform", 32, 480, 0, 0, {{"travel-x", "0"}, {"travel-y", "-350"}}}, 1);
                                 })),
                 "");
        QCOMPARE(codesOf(solo(platformerMap({"..B..", "..B..", "P.B.c"}))), "");
        QCOMPARE(codesOf(solo(platformerMap({"..###..", "..###..", "P.....c"}))), "");
        QCOMPARE(codesOf(solo(platformerMap({"......", "P.....", "###.##", "......", "......", "c....."}))), "");
        QCOMPARE(codesOf(solo(platformerMap({"##########", "..........", "P.^^^^^^.c"}))), "");
    }

    void aPitIsMarkedUnlessItKills() {
        std::vector<std::string_view> rows{"........", "P......F"};
        rows.insert(rows.end(), 10, "###..###");
        const ValidationReport report = validateMap(solo(platformerMap(rows)));
        QCOMPARE(report.problems.size(), 1U);
        QCOMPARE(QString(report.problems[0].code), "no-way-out");
        QCOMPARE(cellIndex(report.problems[0].place.bottom()), 12);
        QVERIFY(report.reach[0]->shadeOf({3, 11}) == Reach::Shade::CutOff);
        QVERIFY(report.reach[0]->shadeOf({1, 1}) == Reach::Shade::Reached);
        rows.resize(8);
        VERIFY_CONTAINS(validateMap(solo(platformerMap(rows))).problems.at(0).message, "Spaz");
        rows.back() = "###^.###";
        QCOMPARE(codesOf(solo(platformerMap(rows))), "");
    }

    void aSpawnFarFromTheItemsIsUnfair() {
        const std::string air(60, '.');
        const std::string far = std::string("Pccc").append(55, '.').append("P");
        QCOMPARE(codesOf(platformerMap({air, far}), {.settings = {{"match.capacity", "2"}}}), "unfair-spawn");
        QCOMPARE(codesOf(bombeirbMap({{std::string("P+").append(25, '.').append("P")}}),
                         {"versus", {{"match.capacity", "2"}}}),
                 "unfair-spawn");
    }

    void aCheckCanBeCancelled() {
        int reports = 0;
        const Map map = must(openMap("hilltop-dash")).map;
        QVERIFY(!catchDiagnostic(
            {}, [&] { return validateMap(map, {}, Progress([&](double) { return ++reports < 500; })); }));
        QCOMPARE(reports, 500);
    }

    void aGapThatAPlayerFitsThroughIsNoWall() {
        Map map = solo(topdownMap({"P..#..", "......", "...#.k"}));
        map.levels[0].addObject({{}, "gate", 96, 32, 32, 2}, 1);
        DrawnGame game(map, {"arena"});
        game.body().y = 35_u;
        QVERIFY(game.run(60, "right").run(60, "down").all<topdown::Kit>().empty());
        QCOMPARE(codesOf(map, {"arena"}), "undecided");
    }

    void anArenaIgnoresMonsterGates() { QCOMPARE(codesOf(solo(topdownMap({"P..#.", "...#G"})), {"arena"}), ""); }
};

FUSEYARD_SUITE(ChecksTest);
#include "checks_test.moc"
