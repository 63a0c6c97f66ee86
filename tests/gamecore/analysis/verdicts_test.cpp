#include "gamecore/formats/builtin.h"
#include "gamecore/games/platformer/analysis/bound/fine_bound.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "tests/support/escape_search.h"
#include "tests/support/random_levels.h"
#include "tests/support/verdicts.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

/// Compares the platformer's verdicts on random levels with brute force in the real game.
class VerdictsTest : public QObject {
    Q_OBJECT

    static int rounds(int usual) { return qEnvironmentVariableIsSet("FUSEYARD_THOROUGH") ? 10 * usual : usual; }

    static Map smallRace(int seed) {
        Random random{static_cast<std::uint32_t>(seed)};
        return randomSmallRace(random);
    }

    static Map withLowJumps(Map map, int seed) {
        map.settings["platformer.jump-speed"] = QString::number(7 + seed % 4);
        disarmSpecials(map);
        return map;
    }

    static Map raceOfKind(const QString& kind, int seed) {
        if (kind == "plain") {
            Random random{static_cast<std::uint32_t>(seed)};
            return randomPlainRace(random, {40, 12});
        }
        if (kind == "puzzle") {
            Random random{static_cast<std::uint32_t>(seed)};
            return randomPuzzles(random, 1, {28, 12});
        }
        return kind == "low" ? withLowJumps(smallRace(seed), seed) : smallRace(seed);
    }

    static bool bruteForceWins(const Content& content, const World& start, int ticks) {
        const auto isWon = [](const World& world) { return world.match.status == Status::Won; };
        return EscapeSearch(content, start, 1).find(ticks, isWon).has_value();
    }

    static bool routeWins(const Map& map, const ValidationReport& report) {
        const Object& goal = *std::ranges::find(*map.levels[0].objects, "goal", &Object::prefab);
        const Cell centre = cellAt({Fixed::nearest(goal.x + 16), Fixed::nearest(goal.y + 32)});
        const std::optional<Route> route = report.reach.at(0)->routeTo(centre);
        return route &&
               replay(*route->content, route->start, route->inputs).findPlayer(1)->get<Player>().finishedAt > 0;
    }

    static bool solverWins(const ContentPtr& content) {
        const Solution solution = solve(content, 1);
        const World start = soloWorld(*content, 1, solution.character);
        return replay(*content, start, solution.inputs).match.status == Status::Won;
    }

    /// Returns a speck at the outermost corners that the hero's body had in each cell.
    static std::vector<Box> extremesOfRandomPlay(const Content& content, const World& start, std::uint32_t seed) {
        std::map<std::array<int, 4>, Box> extremes;
        const auto note = [&](const World& world) {
            const Entity& hero = *world.findPlayer(1);
            const Box box = hero.body().box();
            const Cell cell = cellAt(box.centre());
            for (const Cell corner : {Cell{-1, -1}, Cell{1, -1}, Cell{-1, 1}, Cell{1, 1}}) {
                const Box speck{corner.x < 0 ? box.x : box.right() - 1_u, corner.y < 0 ? box.y : box.bottom() - 1_u,
                                1_u, 1_u};
                if (!inPlay(hero))
                    break;
                Box& kept = extremes.try_emplace({cell.x, cell.y, corner.x, corner.y}, speck).first->second;
                if ((speck.x - kept.x) * corner.x + (speck.y - kept.y) * corner.y > 0_u)
                    kept = speck;
            }
            return false;
        };
        EscapeSearch(content, start, seed).find(8'000, note);
        std::vector<Box> specks;
        specks.reserve(extremes.size());
        for (const auto& [key, speck] : extremes)
            specks.push_back(speck);
        return specks;
    }

    static void verifyVerdicts(const QString& kind, int levels, int mostPercentUnknown) {
        std::array<int, verdictNames.size()> counts{};
        for (int seed = 1; seed <= levels; ++seed) {
            const Map map = raceOfKind(kind, seed);
            const ValidationReport report = validateMap(map);
            const Solution::Verdict verdict = verdictIn(map, report);
            const QByteArray where = "seed " + QByteArray::number(seed);
            ++at(counts, verdict);
            // A way that takes a script is not among the routes.
            if (verdict == Solution::Solved)
                QVERIFY2(routeWins(map, report) || solverWins(must(buildContent(map, {.peaceful = true}))), where);
            const ContentPtr content = must(buildContent(map));
            const std::vector<const Prefab*> characters = charactersOf(*content);
            const QString character = at(characters, seed % countOf(characters))->name;
            if (verdict == Solution::Impossible)
                QVERIFY2(!bruteForceWins(*content, soloWorld(*content, 1, character), 5'000), where);
            for (const Problem& problem : report.problems) {
                if (problem.code != std::string_view("dead-end"))
                    continue;
                const Route route = problem.demonstration();
                QVERIFY2(!bruteForceWins(*route.content, replay(*route.content, route.start, route.inputs), 10'000),
                         where);
            }
        }
        qInfo("Of %d levels, %d are solved, %d impossible and %d unknown", levels, counts[Solution::Solved],
              counts[Solution::Impossible], counts[Solution::Unknown]);
        QVERIFY(counts[Solution::Solved] > levels / 4);
        QVERIFY(counts[Solution::Impossible] > 0);
        QVERIFY(counts[Solution::Unknown] * 100 <= levels * mostPercentUnknown);
    }

private slots:
    void plainTilesGetRightVerdicts() { verifyVerdicts("plain", rounds(1000), 2); }
    void ledgesWithGadgetsGetRightVerdicts() { verifyVerdicts("puzzle", rounds(200), 2); }
    /// Most of what stays unknown here has a script, a crate inside a wall, a teleporter that leads to an enemy, or a
    /// way round a ledge that depends on how fast a hero turns in the air.
    void scatteredPartsGetRightVerdicts() { verifyVerdicts("usual", rounds(400), 4); }
    /// With jumps of one to three tiles, the few units that an enemy's hit may add often decide.
    void scatteredPartsWithLowJumpsGetRightVerdicts() { verifyVerdicts("low", rounds(60), 20); }

    /// No move and no exact search wins these.
    void aWayWithManyChangesOfKeysIsFound() {
        for (const int seed : {352, 402, 729}) {
            const Map map = smallRace(seed);
            const ValidationReport report = validateMap(map);
            QCOMPARE(verdictIn(map, report), Solution::Solved);
            QVERIFY(routeWins(map, report));
        }
    }

    void theRandomRacesHaveEveryTileAndEveryObject_data() {
        QTest::addColumn<bool>("areSmall");
        QTest::newRow("for the verdicts") << true;
        QTest::newRow("for the bounds") << false;
    }
    void theRandomRacesHaveEveryTileAndEveryObject() {
        QFETCH(bool, areSmall);
        std::set<QString> prefabs;
        std::set<Collision> kinds;
        for (int seed = 1; seed <= (areSmall ? 300 : 200); ++seed) {
            Random random{static_cast<std::uint32_t>(seed)};
            const ContentPtr content =
                must(buildContent(areSmall ? smallRace(seed) : randomSparseRace(random, {48, 16})));
            for (const Object& object : *content->map.levels[0].objects)
                prefabs.insert(object.prefab);
            for (const Collision kind : SearchLevel(content, soloWorld(*content, 1)).tileKinds())
                kinds.insert(kind);
        }
        for (const Prefab& prefab : must(builtin::prefabs("platformer")))
            QVERIFY2(prefab.group.isEmpty() || prefabs.contains(prefab.name), qPrintable(prefab.name));
        for (int kind = 1; kind < countOf(collisionNames); ++kind)
            QVERIFY2(kinds.contains(static_cast<Collision>(kind)), at(collisionNames, kind));
    }

    /// These levels also have unusual settings and sizes, and are crowded with mechanisms.
    void randomPlayNeverLeavesTheFineBound() {
        int bounded = 0;
        for (int seed = 1; seed <= rounds(150); ++seed) {
            Random random{static_cast<std::uint32_t>(seed)};
            const GridSize size = seed % 2 == 0 ? GridSize{16, 32} : GridSize{48, 16};
            const Map map = seed % 5 == 0 ? randomPuzzles(random, 1, {20, 12}) : randomSparseRace(random, size);
            const ContentPtr content = must(buildContent(map));
            const int character = seed / 2 % countOf(charactersOf(*content));
            const World start =
                soloWorld(*content, 1, charactersOf(*content).at(static_cast<std::size_t>(character))->name);
            const SearchLevel level(content, start);
            const ReachUpperBound coarse(level);
            const MapLinks links(*content);
            FineBound bound(coarse, links, richestSituation(*content, links));
            if (!bound.modelOf(character))
                continue;
            const FineBound::Query query{.targets = extremesOfRandomPlay(*content, start, random.next()),
                                         .workLimit = 3'000'000};
            const FineBound::Result result = bound.search(character, query, {});
            bounded += int{!result.gaveUp};
            QVERIFY2(std::ranges::count(result.mayTouch, false) == 0, qPrintable(QString::number(seed)));
        }
        QVERIFY(bounded > rounds(150) / 2);
    }
};

FUSEYARD_SUITE(VerdictsTest);
#include "verdicts_test.moc"
