#include "gamecore/analysis/bot_matches.h"
#include "gamecore/generation/generate.h"
#include "gamecore/rules/game.h"
#include "tests/support/formats.h"
#include "tests/support/verdicts.h"

#include <QCryptographicHash>

using namespace fuseyard;
using namespace fuseyard::generation;
using namespace fuseyard::test;

/// Tests the platformer's generators, and the refusal of recipes that cannot be met.
class PlatformerGenerationTest : public QObject {
    Q_OBJECT

    static Recipe recipeOf(const QString& mode, std::uint32_t seed, int difficulty = 3) {
        return {.game = "platformer", .mode = mode, .seed = seed, .difficulty = difficulty};
    }

    static int countOfPrefab(const Level& level, const QString& prefab) {
        return static_cast<int>(std::ranges::count(*level.objects, prefab, &Object::prefab));
    }

    /// Returns the names of all prefabs and collisions that the map uses.
    static std::set<QString> partsIn(const Map& map) {
        std::set<QString> names;
        for (const Level& level : map.levels) {
            for (const Object& object : *level.objects)
                names.insert(object.prefab);
            for (const Layer& layer : level.layers)
                layer.tiles.forEachDifference(TileGrid(level.size), [&](Cell cell) {
                    const Collision collision = map.tileOf(layer.tiles.at(cell)).tile->collision;
                    names.insert(layer.fades ? "secret" : at(collisionNames, static_cast<int>(collision)));
                });
        }
        return names;
    }

    static bool collides(const Map& map, Cell cell) {
        return std::ranges::any_of(map.levels[0].layers,
                                   [&](const Layer& layer) { return layer.solid && layer.tiles.at(cell) != 0; });
    }

private slots:
    void aSavedMapHasNoProblemAndTheAskedDifficulty_data() {
        QTest::addColumn<QString>("mode");
        for (const QString& mode : generatedModes("platformer"))
            QTest::newRow(qPrintable(mode)) << mode;
    }

    void aSavedMapHasNoProblemAndTheAskedDifficulty() {
        QFETCH(QString, mode);
        const Folder folder;
        for (int difficulty = easiest; difficulty <= hardest; difficulty += mode == u"adventure" ? 3 : 1) {
            const GeneratedMap generated =
                must(generateMap(recipeOf(mode, 40U + static_cast<unsigned>(difficulty), difficulty)));
            const Map map = throughFile(generated.map, Format::Native, folder.filePath("map.fuse.yaml"));
            const ValidationReport report = validateMap(map);
            QCOMPARE(codesOf(report), QStringList());
            QCOMPARE(findGenerator(mode)->rate(map, report, std::nullopt).difficulty(), difficulty);
            QVERIFY(!findGenerator(mode)->hasGoal() || solverWins(map, {}));
        }
    }

    void everyModeHasAGenerator() {
        for (const Game* game : allGames())
            for (const Mode* mode : game->modes())
                QVERIFY2(generatedModes(game->name()).contains(mode->name), mode->name);
    }

    /// Friends share seeds, and the level of the day is one. Change these only together with a release.
    void aSeedAlwaysGivesTheSameBytes() {
        const Folder folder;
        QStringList digests;
        for (const QString& mode : generatedModes("platformer")) {
            Recipe recipe = recipeOf(mode, 7);
            recipe.levels = 1;
            must(saveMap(must(generateMap(recipe)).map, folder.filePath(mode)));
            digests << QCryptographicHash::hash(folder.read(mode), QCryptographicHash::Sha256).toHex().left(8);
        }
        QCOMPARE(digests.join(u' '), "9b3935a8 be938cc6 5b25e16b 4449e9ad 70682f65");
    }

    void theSolversTightestJumpNarrowsWithEachDifficulty() {
        constexpr std::uint32_t seeds = 4;
        Tick easierSum = widestWindow * seeds + 1;
        for (int difficulty = easiest; difficulty <= hardest; ++difficulty) {
            Tick sum = 0;
            for (std::uint32_t seed = 0; seed < seeds; ++seed) {
                Recipe recipe = recipeOf("race", seed, difficulty);
                recipe.size = {128, 24};
                sum += solve(must(buildContent(must(generateMap(recipe)).map)), 1).tightestTicks.value_or(0);
            }
            QVERIFY2(sum < easierSum, qPrintable(QString::number(difficulty)));
            easierSum = sum;
        }
    }

    void eachPartAppearsOnlyIfItIsAllowed() {
        const std::map<QString, QString> signs{{"slopes", "slope-up"},
                                               {"ledges", "one-way"},
                                               {"spikes", "spikes"},
                                               {"lava", "lava"},
                                               {"water", "water"},
                                               {"ice", "ice"},
                                               {"ladders", "ladder"},
                                               {"springs", "spring"},
                                               {"platforms", "platform"},
                                               {"crumble", "crumble"},
                                               {"conveyors", "conveyor-right"},
                                               {"saws", "saw"},
                                               {"enemies", "boss"},
                                               {"secrets", "secret"},
                                               {"keys", "key"},
                                               {"switches", "switch"}};
        for (const auto& [part, sign] : signs) {
            Recipe recipe = recipeOf("adventure", 3, 2);
            recipe.levels = 1;
            recipe.theme = "meadow";
            recipe.parts = {"gaps", part};
            const std::set<QString> used = partsIn(must(generateMap(recipe)).map);
            for (const auto& [other, otherSign] : signs)
                QVERIFY2(used.contains(otherSign) == (other == part), qPrintable(part + " and " + other));
        }
    }

    void everyKeyOfAnAdventureOpensExactlyOneLockOfItsLevel() {
        Recipe recipe = recipeOf("adventure", 11, 1);
        recipe.levels = 4;
        for (const Level& level : must(generateMap(recipe)).map.levels) {
            std::map<QString, std::multiset<QString>> colours;
            for (const Object& object : *level.objects)
                if (object.properties.contains("colour"))
                    colours[object.prefab].insert(object.properties.at("colour"));
            QCOMPARE(colours["key"], colours["lock"]);
            QCOMPARE(std::set(colours["key"].begin(), colours["key"].end()).size(), colours["key"].size());
            QVERIFY(countOfPrefab(level, "key") + countOfPrefab(level, "switch") > 0);
        }
    }

    void botsCaptureFlagsInAGeneratedArena() {
        for (std::uint32_t seed = 1; seed <= 3; ++seed) {
            const Map map = must(generateMap(recipeOf("capture-the-flag", seed))).map;
            const ContentPtr content = must(buildContent(map, {.settings = {{"platformer.captures", "1"}}}));
            QCOMPARE(runBotMatches(content, {.matches = 1, .bots = 4}).undecided, 0);
        }
    }

    void anArenaIsItsOwnMirrorImage() {
        for (const int width : {48, 61}) {
            Recipe recipe = recipeOf("capture-the-flag", 5, 4);
            recipe.size = {width, 20};
            const Map map = must(generateMap(recipe)).map;
            forEachCell(recipe.size,
                        [&](Cell cell) { QCOMPARE(collides(map, cell), collides(map, {width - 1 - cell.x, cell.y})); });
            const std::vector<Prefab> prefabs = must(buildContent(map))->prefabs;
            std::multiset<std::tuple<QString, Fixed, Fixed>> objects;
            std::multiset<std::tuple<QString, Fixed, Fixed>> mirrored;
            for (const Object& object : *map.levels[0].objects) {
                const Vec centre = map.boxOf(object, findNamed(prefabs, object.prefab)).centre();
                const QString kind = object.prefab.section(u'-', -1);
                objects.emplace(kind, centre.x, centre.y);
                mirrored.emplace(kind, tileLength * width - centre.x, centre.y);
            }
            QVERIFY(objects == mirrored);
            QCOMPARE(countOfPrefab(map.levels[0], "blue-spawn"), 4);
        }
    }

    void aConflictIsNamed() {
        const auto errorOf = [](const std::function<void(Recipe&)>& edit) {
            Recipe recipe = recipeOf("race", 1);
            edit(recipe);
            const Result<GeneratedMap> result = generateMap(recipe);
            return result ? QString() : result.error().toString();
        };
        QVERIFY(errorOf([](Recipe& recipe) { recipe.parts = {"water"}; }).contains("no gaps, spikes or lava"));
        QVERIFY(errorOf([](Recipe& recipe) { recipe.parts = {"jetpacks"}; }).contains("no part \"jetpacks\""));
        QVERIFY(errorOf([](Recipe& recipe) { recipe.size = {20, 10}; }).contains("from 64 by 20"));
        QVERIFY(errorOf([](Recipe& recipe) { recipe.levels = 2; }).contains("played on one level"));
        QVERIFY(errorOf([](Recipe& recipe) { recipe.mode = "versus"; }).contains("race, adventure"));
        QVERIFY(errorOf([](Recipe& recipe) { recipe.theme = "moon"; }).contains("meadow, caves"));
        QVERIFY(errorOf([](Recipe& recipe) { recipe.game = "chess"; }).contains("no game \"chess\""));
        QVERIFY(errorOf([](Recipe& recipe) { recipe.difficulty = 6; }).contains("from 1 to 5"));
    }

    void itCanBeCancelled() {
        const Result<GeneratedMap> result = generateMap(recipeOf("race", 1), Progress([](double) { return false; }));
        QVERIFY(!result);
        QVERIFY(result.error().cause.contains("cancelled"));
    }
};

FUSEYARD_SUITE(PlatformerGenerationTest);
#include "platformer_generation_test.moc"
