#include "gamecore/analysis/bots.h"
#include "gamecore/analysis/validation_report.h"
#include "gamecore/world/components/health.h"
#include "tests/support/random_levels.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Tests that the checks, the solver and the bots can use each part of a platformer level.
class PartsTest : public QObject {
    Q_OBJECT

    /// Returns a bottomless race. Its specials are of no use, so that only the drawn parts lead to the goal.
    static Map race(const Drawing& rows) {
        Map map = platformerMap(rows);
        map.settings = {{"match.capacity", "1"}};
        for (const QString character : {"jazz", "spaz", "lori"})
            for (const char* property : {".special-lift", ".special-speed"})
                map.settings[character + property] = "0";
        map.levels[0].settings["bottomless"] = "true";
        return map;
    }

    static Map linked(Map map, const QString& from, const QString& property, const QString& to, int target = 0,
                      Properties more = {}) {
        more[property] = objectOf(map, to, target).id;
        objectOf(map, from).properties = more;
        return map;
    }

    static Map changed(Map map, const QString& prefab, const Properties& properties, int index = 0) {
        objectOf(map, prefab, index).properties.insert(properties.begin(), properties.end());
        return map;
    }

    static void addMovementRows() {
        QTest::newRow("ladder") << race({"........", "......cF", "###|####", "...|....", "...|....", "...|....",
                                         "...|....", "...|....", "P..|....", "########"});
        QTest::newRow("ladder down") << race({"........", "P.......", "###|####", "...|....", "...|...F", "########"});
        QTest::newRow("hanging ladders") << race({"......|.....|.........", "......|.....|.........",
                                                  "......|.....|....|....", "......|.....|....|....",
                                                  "P................|...F", "##..................##"});
        QTest::newRow("water") << race({"....####......", "....####......", "P...####.....F", "##~~####~~####",
                                        "##~~####~~####", "##~~~~~~~~####", "##~~~c~~~~####", "##############"});
        QTest::newRow("flooded shaft") << race({".......", "......F", "####~##", "####~##", "####~##", "####~##",
                                                "####~##", "~~~~~~~", "P~~~~~~", "#######"});
        QTest::newRow("lava") << race({"................", "................", "................", "P..............F",
                                       "###%%%%#%%%%%###", "################"});
        QTest::newRow("ice") << race({"........................", "........................",
                                      "........................", "P......................F",
                                      "______.....__.....______"});
        QTest::newRow("conveyors") << race({"....................", "....................", "....................",
                                            "P..................F", "##<<<<<....>>>...<<#"});
        QTest::newRow("double jump") << race({"........", "........", ".......F", ".....###", ".....###", ".....###",
                                              ".....###", ".....###", ".....###", "J..P.###", "########"});
        Drawing chimney{".........", "........F", "...#...##"};
        chimney.insert(chimney.end(), 10, "...#...##");
        chimney.insert(chimney.end(), {".......##", "W.P....##", "#########"});
        QTest::newRow("wall jump") << race(chimney);
        QTest::newRow("crumbling bridge") << race(
            {"......................", "......................", "P....................F", "##...u....u....u....##"});
        QTest::newRow("crumbling floor") << race(
            {"......", "P.....", "##.u.#", "......", "......", ".....F", "######"});
    }

    static void addDangerRows() {
        const Map corridor = race({"######.####.######", "######.####.######", "######.####.######",
                                   "..................", "P.....o....o.....F", "##################"});
        const Properties upAndDown{{"travel-x", "0"}, {"travel-y", "-120"}, {"travel-ticks", "50"}, {"deadly", "true"}};
        QTest::newRow("saws") << changed(changed(changed(corridor, "saw", {{"head-start", "30"}}, 1), "saw", upAndDown),
                                         "saw", upAndDown, 1);
        QTest::newRow("hazard") << changed(race({"..........", "..........", "..........", "P...x....F", "##########"}),
                                           "hazard", {{"deadly", "true"}});
        QTest::newRow("platform on a path")
            << changed(race({"......................", "......................", "......................",
                             "......................", "P....................F", "##..M...............##"}),
                       "platform", {{"path", "200,-64 420,0"}, {"travel-ticks", "200"}});
        const Map arena =
            race({"......................####", "......................####", "......................####",
                  "......................####", "......................####", "......................####",
                  "..........................", "..........................", "P...........Z.........A..F",
                  "##########################"});
        QTest::newRow("boss") << linked(arena, "boss", "gate", "gate");
    }

    static void addMechanismRows() {
        QTest::newRow("key") << race({"............", "............", "y...P...L..F", "############"});
        const Map twoKeys = race({"................", "................", "y.L..y.P....L..F", "################"});
        QTest::newRow("two colours") << changed(changed(twoKeys, "key", {{"colour", "blue"}}), "lock",
                                                {{"colour", "blue"}}, 1);
        const Map lever = race({"................", "................", "w...P.......A..F", "################"});
        QTest::newRow("switch") << linked(lever, "switch", "switch.gate", "gate");
        QTest::newRow("timed switch") << linked(lever, "switch", "switch.gate", "gate", 0,
                                                {{"switch.resetTicks", "100"}});
        const Map plate = race({"................", "................", "P..C...p....A..F", "################"});
        QTest::newRow("crate on a plate") << linked(plate, "plate", "gate", "gate");
        const Map drop = race({"############....", "................", "................", "....C..P..######",
                               "...####.........", "................", ".......p....A..F", "################"});
        QTest::newRow("crate over a ledge") << linked(drop, "plate", "gate", "gate");
        QTest::newRow("crate as a step") << race(
            {"....................", "...................F", "................####", "................####",
             "................####", "................####", "P..C............####", "####################"});
        const Map blocks = race({"##############", "....O....O....", "P.w.O..w.O...F", "##############"});
        QTest::newRow("on/off blocks") << changed(changed(blocks, "on-off-block", {{"solid", "false"}}, 1),
                                                  "on-off-block", {{"solid", "false"}}, 3);
        const Map doors = race({".....#.....", ".....#.....", "P..D.#.D..F", "###########"});
        QTest::newRow("door") << linked(doors, "door", "target", "door", 1);
        const Map teleporters = race({".....#.....", ".....#.....", "P..T.#.T..F", "###########"});
        QTest::newRow("teleporter") << linked(teleporters, "teleporter", "teleporter.target", "teleporter", 1);
    }

    static void addRows() {
        QTest::addColumn<Map>("map");
        addMovementRows();
        addDangerRows();
        addMechanismRows();
    }

    /// Returns the events of a match that bots play alone, for at most three minutes.
    static Events playWithBots(const ContentPtr& content, World& world, int count, Strength strength) {
        applyCommands(*content, world, botsJoining(*content, count, strength));
        BotController bots(buildBotNavigation(content), 1);
        Events events;
        while (world.match.status == Status::Playing && world.tick < 180 * ticksPerSecond) {
            std::vector<PlayerInput> inputs;
            bots.addInputs(world, inputs);
            std::ranges::copy(step(*content, world, inputs), std::back_inserter(events));
        }
        return events;
    }

private slots:
    void aSoundLevelHasNoProblems_data() { addRows(); }
    void aSoundLevelHasNoProblems() {
        QFETCH(Map, map);
        // A player can always jump over a crate on a flat floor, and push it the wrong way.
        const bool hasACrate = std::ranges::count(*map.levels[0].objects, "crate", &Object::prefab) > 0;
        for (const Problem& problem : validateMap(map).problems)
            QVERIFY2(hasACrate && problem.code == std::string_view("dead-end"), qPrintable(problem.message));
    }

    void theSolverUsesThePart_data() { addRows(); }
    void theSolverUsesThePart() {
        QFETCH(Map, map);
        for (const bool peaceful : {true, false}) {
            const ContentPtr content = must(buildContent(map, {.peaceful = peaceful}));
            const Solution solution = solve(content, 1);
            QCOMPARE(solution.reason, "");
            QCOMPARE(replay(*content, soloWorld(*content, 1), solution.inputs).match.status, Status::Won);
        }
    }

    void aBotUsesThePart_data() { addRows(); }
    void aBotUsesThePart() {
        QFETCH(Map, map);
        const ContentPtr content = must(buildContent(map));
        for (const Strength strength : {Strength::Hard, Strength::Normal, Strength::Easy}) {
            World world = createWorld(*content, 1, Countdown::Skip);
            const Events events = playWithBots(content, world, 1, strength);
            QCOMPARE(world.match.status, Status::Won);
            const auto isBotsDeath = [](const Event& event) {
                return event.kind == EventKind::Death && event.player != 0;
            };
            QVERIFY(strength != Strength::Hard || std::ranges::none_of(events, isBotsDeath));
        }
    }

    void aBotShootsAKnightFromBehind() {
        const std::string air(20, '.');
        Map map = race({air, air, air, air, air, air, "P..........N.......F", "####################"});
        map.mode = "adventure";
        const ContentPtr content = must(buildContent(changed(map, "knight", {{"patrol", "400"}})));
        World world = createWorld(*content, 1, Countdown::Skip);
        for (Entity& entity : world.entities)
            entity.body().facing = Direction::Left;
        const Events events = playWithBots(content, world, 1, Strength::Hard);
        QCOMPARE(std::ranges::count(events, EventKind::Death, &Event::kind), 1);
        QCOMPARE(world.match.status, Status::Won);
        const Health& health = world.findPlayer(world.roster.front().id)->get<Health>();
        QCOMPARE(health.current, health.full);
    }

    void aBotFindsItsOwnWayInAStageThatWasNotSearched() {
        Map map =
            race({"....................", "....................", "y.w.w.w..P......L..F", "####################"});
        const std::array colours{"blue", "green", "yellow"};
        for (int index = 0; index < countOf(colours); ++index)
            map = changed(map, "switch", {{"colour", at(colours, index)}}, index);
        // No pick-up gives this, so no search that began at the spawn point can know the stage.
        const ContentPtr gifted = must(buildContent(map, {.settings = {{"spaz.wall-jump", "true"}}}));
        World world = createWorld(*gifted, 1, Countdown::Skip);
        playWithBots(gifted, world, 1, Strength::Hard);
        QCOMPARE(world.match.status, Status::Won);
    }

    void deathmatchBotsFetchAKeyToGetAtTheItems() {
        const ContentPtr content =
            must(buildContent(race({"..............", "..............", "y...P...L..ccc", "##############"})));
        World world = createWorld(*content, 1, Countdown::Skip);
        playWithBots(content, world, 1, Strength::Hard);
        QVERIFY(world.findPlayer(world.roster.front().id)->get<Player>().points >= 100);
    }
};

FUSEYARD_SUITE(PartsTest);
#include "parts_test.moc"
