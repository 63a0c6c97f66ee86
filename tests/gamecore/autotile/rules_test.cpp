#include "gamecore/analysis/validation_report.h"
#include "gamecore/autotile/baking.h"
#include "gamecore/autotile/rule_cache.h"
#include "gamecore/autotile/rule_dice.h"
#include "gamecore/autotile/tile_names.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/replay/saved_game.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/scene/world_scene.h"
#include "tests/support/rule_maps.h"
#include "tests/support/scripted_game.h"

#include <QPainter>

using namespace fuseyard;
using namespace fuseyard::test;

/// What rule layers derive, and how the scene and the game use it.
class RulesTest : public QObject {
    Q_OBJECT

    SpriteCache m_sprites;

    static constexpr auto flowersOnTop = R"(
  - pattern: ".\nempty\nground"
    outputs: [{tile: meadow/decor-a}])";

    static Map emptyMap(GridSize size) {
        Map map = platformerMap({"."});
        map.resizeLevel(0, size, {});
        return map;
    }

    static void scribble(TileGrid& grid, Random& random) {
        const Cell corner{random.below(grid.size().width), random.below(grid.size().height)};
        const auto value = static_cast<TileValue>(random.below(5));
        const int length = 1 + random.below(6);
        for (int row = random.below(4); row >= 0; --row)
            grid.fill(corner + Cell{0, row}, length, value);
    }

    static Map randomMap(Random& random) {
        Map map = emptyMap({40, 35});
        Level& level = map.levels[0];
        level.layers.push_back({"More", TileGrid(level.size)});
        for (int stroke = 0; stroke < 90; ++stroke)
            scribble(level.layers[stroke % 5 == 0 ? 1 : 0].tiles, random);
        return withRuleLayer(map, randomRules(random, 70, 4));
    }

    /// Tests a pattern of `randomRules` in the plainest way.
    static bool plainlyMatches(const Level& level, const TileRule& rule, Cell cell, int mirror) {
        return std::ranges::all_of(rule.pattern, [&](const RuleCondition& condition) {
            const Cell at = cell + Cell{condition.offset.x * (mirror % 2 == 1 ? -1 : 1),
                                        condition.offset.y * (mirror >= 2 ? -1 : 1)};
            std::set<TileValue> values{level.layers[0].tiles.at(level.size.clamped(at)),
                                       level.layers[1].tiles.at(level.size.clamped(at))};
            if (!level.size.contains(at) && rule.outside == Outside::Unmatched)
                return false;
            if (!level.size.contains(at) && rule.outside != Outside::Continued)
                values = {rule.outside == Outside::Kind ? 1U : 0U};
            static const std::map<QString, std::set<TileValue>> members{
                {"", {1, 2, 3, 4}}, {"a", {1}}, {"b", {2, 3}}, {"c", {1, 2}}};
            const auto belongs = [&](TileValue value) { return members.at(condition.kind).contains(value); };
            return std::ranges::any_of(values, belongs) != condition.negated;
        });
    }

    static std::vector<RuleMatch> plainMatchesOf(const Map& map) {
        const std::vector<TileRule>& rules = map.ruleSets.at("test")->rules;
        std::vector<RuleMatch> matches;
        forEachCell(map.levels[0].size, [&](Cell cell) {
            bool isCovered = false;
            for (int index = 0; index < countOf(rules) && !isCovered; ++index) {
                const TileRule& rule = at(rules, index);
                for (int mirror = 0; mirror < 4; ++mirror) {
                    const RuleRoll roll = rollFor(rule, 0, cell, mirror);
                    if ((mirror % 2 == 1 && !rule.flipX) || (mirror >= 2 && !rule.flipY) || roll.output < 0 ||
                        !isOnPeriod(rule.period, cell) || !plainlyMatches(map.levels[0], rule, cell, mirror))
                        continue;
                    matches.push_back({cell, index, roll.output, mirror, roll.jitter});
                    isCovered |= at(rule.outputs, roll.output).opaque;
                    if (rule.stops)
                        return;
                }
            }
        });
        sortForDrawing(matches);
        return matches;
    }

    QImage rendered(const Map& map) {
        const GridSize size = map.levels[0].size;
        return renderLevel(m_sprites, map, 0, {0, 0, size.width * 32.0, size.height * 32.0}, 1);
    }

    static QImage cellOf(LevelScene& scene, Cell cell) {
        QImage image(32, 32, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        scene.render(&painter, image.rect(), {cell.x * 32.0, cell.y * 32.0, 32, 32});
        return image;
    }

private slots:
    void theFirstRuleThatMatchesWins() {
        const Map map = withRuleLayer(platformerMap({".....", ".###.", ".###."}), R"(
  - {pattern: ". empty .\nempty ground .\n. . .", flip-x: true, outputs: [{tile: meadow/decor-a}]}
  - {pattern: "empty\nground\n.", outputs: [{tile: meadow/decor-b}]}
  - {pattern: ground, outputs: [{tile: meadow/wall}]})");
        QCOMPARE(ruleSketch(map), ".....|.010.|.222.");
        QCOMPARE(derivedTilesOf(map).back().value, map.idOf("meadow", "decor-a") | tile::flippedHorizontally);
    }

    void eachRuleSaysWhatLiesOutside() {
        const auto sketchWith = [](const QByteArray& outside, const QByteArray& pattern) {
            return ruleSketch(withRuleLayer(platformerMap({"#.", ".."}), "  - {outside: " + outside + ", pattern: \"" +
                                                                             pattern +
                                                                             "\", outputs: [{tile: meadow/wall}]}"));
        };
        QCOMPARE(sketchWith("continued", "ground . ."), "00|..");
        QCOMPARE(sketchWith("empty", "ground . ."), ".0|..");
        QCOMPARE(sketchWith("ground", "ground . ."), "00|0.");
        QCOMPARE(sketchWith("empty", "empty . ."), "0.|00");
        QCOMPARE(sketchWith("unmatched", "empty . ."), "..|.0");
    }

    void periodsRepeatAndStagger() {
        const auto sketchWith = [](const QByteArray& period) {
            return ruleSketch(withRuleLayer(emptyMap({6, 3}), "  - {pattern: empty, period: " + period +
                                                                  ", outputs: [{tile: meadow/wall}]}"));
        };
        QCOMPARE(sketchWith("{x: 3, y: 2, first-x: 1}"), ".0..0.|......|.0..0.");
        QCOMPARE(sketchWith("{x: 2, stagger: rows}"), "0.0.0.|.0.0.0|0.0.0.");
    }

    void chanceWeightsAndNoiseGiveTheSharesThatTheyName() {
        const auto matchesWith = [](const QByteArray& keys) {
            return matchesOf(withRuleLayer(emptyMap({200, 200}),
                                           "  - {pattern: empty, " + keys +
                                               ", outputs: [{tile: meadow/wall, weight: 3}, {tile: meadow/ice}]}"));
        };
        const std::vector<RuleMatch> scattered = matchesWith("chance: 30");
        QVERIFY(std::abs(countOf(scattered) - 12'000) < 400);
        QVERIFY(std::abs(std::ranges::count(scattered, 1, &RuleMatch::output) - 3000) < 200);
        const std::vector<RuleMatch> patches = matchesWith("noise: {size: 6, cover: 30}");
        QVERIFY(std::abs(countOf(patches) - 12'000) < 1600);
        const auto joined = [](const std::vector<RuleMatch>& matches) {
            int count = 0;
            for (std::size_t index = 1; index < matches.size(); ++index)
                count += int{matches[index].cell == matches[index - 1].cell + Cell{1, 0}};
            return count;
        };
        QVERIFY(joined(patches) > 2 * joined(scattered));
    }

    /// Rules place objects, so saved games and recordings depend on these choices.
    void theRandomChoicesNeverChange() {
        const Map map = withRuleLayer(emptyMap({12, 3}), R"(
  - {pattern: empty, chance: 30, outputs: [{tile: meadow/wall}]}
  - {pattern: empty, noise: {size: 3}, outputs: [{tile: meadow/wall}]})");
        QCOMPARE(ruleSketch(map), ".1110..00.0.|.00011..0.0.|..1011101.00");
    }

    void theTableMatchesWhatPlainTestsFind() {
        for (std::uint32_t seed = 1; seed <= 4; ++seed) {
            Random random{seed};
            const Map map = randomMap(random);
            QVERIFY(matchesOf(map).size() > 1000);
            QVERIFY(matchesOf(map) == plainMatchesOf(map));
        }
    }

    void updatingAfterEditsEqualsStartingAnew() {
        for (std::uint32_t seed = 1; seed <= 6; ++seed) {
            Random random{seed};
            Map map = randomMap(random);
            Level& level = map.levels[0];
            RuleCache cache(map, {"test"}, level.size);
            for (int edit = 0; edit < 40; ++edit) {
                scribble(at(level.layers, random.below(2)).tiles, random);
                cache.setSources(sourceGridsOf(level, {}));
                QVERIFY(cache.matchesIn({0, 0, 40, 35}) == matchesOf(map));
            }
        }
    }

    void anEditRecomputesOnlyTheChunksNearIt() {
        Map map = withRuleLayer(emptyMap({160, 160}), flowersOnTop);
        RuleCache cache(map, {"test"}, {160, 160});
        const auto chunksAfterPainting = [&](Cell cell) {
            map.levels[0].layers[0].tiles.set(cell, 1);
            const std::int64_t before = cache.computedChunks();
            cache.setSources(sourceGridsOf(map.levels[0], {}));
            cache.matchesIn({0, 0, 160, 160});
            return cache.computedChunks() - before;
        };
        QCOMPARE(chunksAfterPainting({5, 5}), 100);
        QCOMPARE(chunksAfterPainting({40, 40}), 1);
        QCOMPARE(chunksAfterPainting({48, 48}), 4);
        QCOMPARE(chunksAfterPainting({48, 48}), 0);
    }

    void resizingALevelKeepsItsRandomTiles() {
        Map map = withRuleLayer(platformerMap({"........", "########"}), R"(
  - {pattern: ".\nempty\nground", chance: 50, period: {x: 2}, outputs: [{tile: meadow/wall}, {tile: meadow/ice}]})");
        std::vector<RuleMatch> before = matchesOf(map);
        QVERIFY(!before.empty());
        map.resizeLevel(0, {11, 7}, {3, 5});
        for (RuleMatch& match : before)
            match.cell = match.cell + Cell{3, 5};
        QVERIFY(matchesOf(map) == before);
    }

    void bakedLayersLookTheSame() {
        Random random{9};
        Map map = randomMap(random);
        map.ruleSets["test"].edit().rules.resize(12);
        map.levels[0].layers.back().tiles.set({3, 3}, map.idOf("castle", "decor-c"));
        const Map baked = must(withRulesBaked(map, {}));
        QVERIFY(baked.ruleSets.empty());
        QVERIFY(baked.levels[0].layers.size() > map.levels[0].layers.size());
        QCOMPARE(rendered(baked), rendered(map));
    }

    void rulesPlaceObjectsThatPlay() {
        const Map map = withRuleLayer(platformerMap({"........", "P.......", "########"}), R"(
  - {pattern: ".\nempty\nground", period: {x: 3, first-x: 2}, outputs: [{prefab: coin}]})");
        DrawnGame game(map);
        const auto coins = game.all<platformer::Item>();
        QCOMPARE(coins.size(), 2U);
        QCOMPARE(cellAt(coins[1]->body().box().centre()), (Cell{5, 1}));
        Warnings warnings;
        DrawnGame client(must(parseNative(packForPlay(map), warnings)));
        QVERIFY(game.run(90, "right").seat().points > 0);
        QVERIFY(client.run(90, "right").world == game.world);
        const SavedGame saved = must(readSavedGame(writeSavedGame(*game.content, game.world)));
        QCOMPARE(saved.content->placed.size(), 2U);
        QCOMPARE(rendered(map), rendered(must(withRulesBaked(map, game.content->prefabs))));

        const Map crowded = withRuleLayer(emptyMap({200, 200}), "  - {pattern: empty, outputs: [{prefab: coin}]}");
        VERIFY_CONTAINS(errorOf(buildContent(crowded)), "place more objects than the limit");
    }

    void theChecksSeeTheObjectsOfRules() {
        const Map map = withRuleLayer(platformerMap({"......", "......", "P.....", "######"}), R"(
  - {pattern: ".\nempty\nground", period: {x: 6, first-x: 5}, outputs: [{prefab: goal}]}
  - {pattern: ground, period: {x: 6, first-x: 2}, outputs: [{prefab: coin}]})");
        const std::vector<Problem> problems = validateMap(map, {"race"}).problems;
        const auto withCode = [&](const char* code) {
            return std::ranges::find(problems, std::string_view(code), &Problem::code);
        };
        QVERIFY(withCode("no-goal") == problems.end());
        QVERIFY(withCode("in-wall") != problems.end());
        // The designer's map has no such object to move.
        QVERIFY(!withCode("in-wall")->fix.apply);
    }

    void derivedTilesFollowTheWorldOfAClientAndChangeNoHash() {
        const Map plain = platformerMap({"P....", "#####"});
        const QByteArray script = "function S.update(self) level.setTile(3, 1, 0) end";
        ScriptedGame game(withScript(withRuleLayer(plain, flowersOnTop), script));
        Warnings warnings;
        const ContentPtr content = must(buildContent(must(parseNative(packForPlay(game.content->source), warnings))));
        const LocalSession session(content, game.world, LocalSession::Cheats::Allowed);
        WorldScene scene(m_sprites);
        World seen = blankWorld(*content);
        const auto receive = [&] {
            QVERIFY(applySnapshot(seen, writeSnapshot(seen, game.world, {})));
            scene.show(session, {seen, seen}, 0);
        };
        receive();
        const QImage flower = cellOf(scene, {3, 0});
        const QImage neighbour = cellOf(scene, {2, 0});
        game.play(2);
        QCOMPARE(game.errors, QStringList());
        receive();
        QVERIFY(cellOf(scene, {3, 0}) != flower);
        QCOMPARE(cellOf(scene, {2, 0}), neighbour);
        QVERIFY(game.world.tiles[0].back() == TileGrid({5, 2}));
    }

    void aBrokenBlockLosesItsDecoration() {
        const Map map = withRuleLayer(platformerMap({"....", "P..B", "####"}), R"(
  - {pattern: ".\nempty\nany", outputs: [{tile: meadow/decor-a}]})");
        DrawnGame game(map, {}, {"spaz"});
        const LocalSession session(game.content, game.world, LocalSession::Cheats::Allowed);
        WorldScene scene(m_sprites);
        scene.show(session, {game.world, game.world}, 0);
        const QImage before = cellOf(scene, {3, 0});
        QCOMPARE(game.run(10).run(1, "special").run(30).countEvents(EventKind::Break), 1);
        scene.show(session, {game.world, game.world}, 0);
        QVERIFY(cellOf(scene, {3, 0}) != before);
    }

    void everyThemeDecoratesItsGroundAndNothingUnderWater() {
        QCOMPARE(builtin::ruleSetNames(), builtin::tilesetNames());
        for (const QString& name : builtin::ruleSetNames()) {
            Map map = emptyMap({120, 12});
            map.tilesets = {{1, {}}};
            map.tilesets[0].tileset.edit() = must(builtin::tileset(name));
            map = withRuleLayer(map, must(builtin::ruleSet(name)));
            QCOMPARE(missingTilesets(map, *map.ruleSets["test"]), QStringList());
            Level& level = map.levels[0];
            level.layers[0].tiles.fill({0, 11}, 120, 1);
            QVERIFY2(derivedTilesOf(map).size() >= 10, qPrintable(name));
            const TileValue water = map.idOf(name, "water");
            if (water == 0)
                continue;
            level.layers.insert(level.layers.begin(), {"Water", TileGrid(level.size)});
            level.layers[0].tiles.fill({0, 10}, 120, water);
            QVERIFY2(derivedTilesOf(map).empty(), qPrintable(name));
        }
    }

    void earthUnderALiquidHasNoGrass() {
        const auto greenPixelsIn = [this](const Drawing& rows) {
            const QImage image = rendered(platformerMap(rows)).copy(0, 32, 64, 32);
            int count = 0;
            forEachCell(GridSize{64, 32},
                        [&](Cell pixel) { count += int{image.pixel(pixel.x, pixel.y) == 0xff43b05c}; });
            return count;
        };
        QVERIFY(greenPixelsIn({"..", "##"}) > 0);
        QCOMPARE(greenPixelsIn({"~%", "##"}), 0);
        QVERIFY(greenPixelsIn({"..", "/\\"}) > greenPixelsIn({"~~", "/\\"}));
    }
};

FUSEYARD_SUITE(RulesTest);
#include "rules_test.moc"
