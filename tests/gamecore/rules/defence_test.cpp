#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/ground.h"
#include "gamecore/games/topdown/rules/skills.h"
#include "gamecore/games/topdown/rules/waves.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::topdown;

/// The rules of the top-down game's defence mode.
class DefenceTest : public QObject {
    Q_OBJECT

    static DrawnGame defence(const Drawing& rows, const Properties& settings = {}, const QStringList& players = {""}) {
        return DrawnGame(topdownMap(rows), {.mode = "defence", .settings = settings}, players);
    }
    static Pilot& pilotOf(DrawnGame& game, PlayerId id = 1) { return game.player(id).get<Pilot>(); }
    static topdown::Monster& monsterOf(DrawnGame& game) {
        return game.first<topdown::Monster>().get<topdown::Monster>();
    }
    /// Stops all monsters from walking and attacking.
    static DrawnGame& immobilise(DrawnGame& game) {
        for (Entity* entity : game.all<topdown::Monster>()) {
            entity->get<topdown::Monster>().speed = 0_u;
            entity->get<topdown::Monster>().reach = 0_u;
        }
        return game;
    }
    static QString whyRefused(DrawnGame& game, const OrderCommand& order) {
        return game.content->game->whyRefused(*game.content, game.world, game.player(), order);
    }
    /// Measures an entity's speed over the next second, in tiles a second.
    static double speedOf(DrawnGame& game, const QString& held, EntityId id) {
        const Vec start = centreOf(*game.world.find(id));
        return std::round(lengthOf(centreOf(*game.run(60, held).world.find(id)) - start).toDouble() / 3.2) / 10;
    }

private slots:
    void aPlayerBeginsWithHealthMoneyAndSpeed() {
        DrawnGame game = defence({"P........."});
        QCOMPARE(pilotOf(game).health, 100);
        QCOMPARE(pilotOf(game).money, 60);
        QCOMPARE(speedOf(game, "right", game.player().id), 6.0);
    }

    void theGunDealsTwentyEveryNineTicksAndSparesFriends() {
        DrawnGame game = defence({"P.P..t"}, {}, {"", ""});
        immobilise(game).run(90, "shoot").run(30);
        QCOMPARE(game.countEvents(EventKind::Shoot), 10);
        QCOMPARE(monsterOf(game).health, 100);
        QCOMPARE(pilotOf(game, 2).health, 100);
    }

    void monstersHaveTheirHealthSpeedAndRewards_data() {
        QTest::addColumn<char>("letter");
        QTest::addColumn<int>("health");
        QTest::addColumn<double>("speed");
        QTest::addColumn<QList<int>>("rewards");
        QTest::newRow("runner") << 'r' << 100 << 4.0 << QList{20, 5, 10};
        QTest::newRow("brute") << 'b' << 150 << 3.0 << QList{20, 5, 10};
        QTest::newRow("thrower") << 't' << 300 << 3.0 << QList{50, 15, 30};
    }
    void monstersHaveTheirHealthSpeedAndRewards() {
        QFETCH(char, letter);
        const std::string row = std::string("P").append(24, '.').append(1, letter);
        DrawnGame game = defence({row});
        QTEST(monsterOf(game).health, "health");
        QTEST(speedOf(game, {}, game.first<topdown::Monster>().id), "speed");
        QVERIFY(game.runUntil([&] { return game.all<topdown::Monster>().empty(); }, "shoot") > 0);
        QTEST((QList{game.seat().points, pilotOf(game).money - 60, pilotOf(game).experience}), "rewards");
    }

    void runnersAndBrutesStrikeForTenEveryHalfSecondFromOneAway() {
        for (const char* row : {"P...r", "P...b"}) {
            DrawnGame game = defence({row});
            QVERIFY(game.runUntil([&] { return pilotOf(game).health == 90; }) > 0);
            const Fixed distance = centreOf(game.first<topdown::Monster>()).x - centreOf(game.player()).x;
            QVERIFY(distance <= tileLength);
            QVERIFY(distance > 29_u);
            QCOMPARE(game.runUntil([&] { return pilotOf(game).health == 80; }), 30);
        }
    }

    void aThrowerThrowsForTenFromFifteenAwayEveryThreeSeconds() {
        DrawnGame game = defence({"P...................t"});
        QVERIFY(game.runUntil([&] { return pilotOf(game).health == 90; }) > 0);
        const Fixed distance = centreOf(game.first<topdown::Monster>()).x - centreOf(game.player()).x;
        QVERIFY(distance <= tileLength * 15);
        QVERIFY(distance > tileLength * 13);
        QCOMPARE(game.runUntil([&] { return pilotOf(game).health == 80; }), 180);

        DrawnGame walled = defence({"P.#.t"});
        QCOMPARE(walled.run(600).countEvents(EventKind::Shoot), 0);
    }

    void wavesFollowTheTableOneASecondAndTheLastRepeats() {
        DrawnGame game = defence({"P#G"});
        for (const QString expected : {"2/1/1", "2/2/1", "3/3/1", "4/3/2", "5/5/2", "5/5/2"}) {
            QCOMPARE(game.runUntil([&] { return !game.all<topdown::Monster>().empty(); }),
                     expected == "2/1/1" ? 1 : 600);
            for (std::size_t count = 2; game.first<Director>().get<Director>().toCome > 0; ++count)
                QCOMPARE(game.runUntil([&] { return game.all<topdown::Monster>().size() == count; }), 60);
            Wave wave{};
            for (const Entity* monster : game.all<topdown::Monster>())
                ++at(wave, monster->get<topdown::Monster>().fullHealth / 150);
            QCOMPARE(formatWaves({&wave, 1}), expected);
            step(*game.content, game.world, std::array{PlayerInput{1, Actions::None, {CheatCommand{Cheat::KillAll}}}});
        }
    }

    void aSavedGameWithMonstersToComeBeforeTheFirstWavePlaysOn() {
        DrawnGame game = defence({"P#G.G"});
        game.first<Director>().get<Director>() = {.wave = 0, .toCome = 1};
        QCOMPARE(game.run(1).all<topdown::Monster>().size(), 1U);
    }

    void aThrowerIgnoresASavedTargetThatIsNoPlayer() {
        DrawnGame game = defence({"P#t.t"});
        for (int tick = 0; tick < 3; ++tick) {
            monsterOf(game).target = game.all<topdown::Monster>().back()->id;
            QCOMPARE(monsterOf(game.run(1)).target, 0);
        }
        QCOMPARE(game.countEvents(EventKind::Shoot), 0);
    }

    void aMapHasItsOwnTable() {
        Map map = topdownMap({"P#G"});
        map.properties["waves"] = " 0 / 3 / 0 ;\n";
        DrawnGame game(map);
        QCOMPARE(game.run(900).all<topdown::Monster>().size(), 3U);
        QCOMPARE(monsterOf(game).health, 150);
        VERIFY_CONTAINS(errorOf(parseWaves("1/1/1, 2/2")), "wave 2 must be runners/brutes/throwers");
    }

    void theDeadReturnBetweenWavesAndTheMatchIsLostWhenAllAreDead() {
        Map map = topdownMap({"P#P.G"});
        map.properties["waves"] = "1/0/0";
        DrawnGame game(map, {}, {"", ""});
        QVERIFY(game.runUntil([&] { return game.seat(2).out; }) > 0);
        QVERIFY(game.run(900).seat(2).out);
        QCOMPARE(game.world.match.status, Status::Playing);
        game.command(1, CheatCommand{Cheat::KillAll});
        QCOMPARE(pilotOf(game.run(2), 2).health, 100);

        DrawnGame alone = defence({"P.G"});
        QVERIFY(alone.runUntil([&] { return alone.world.match.status == Status::Lost; }) > 0);
        QCOMPARE(pilotOf(alone).health, 0);
    }

    void aMonsterGoesRoundWallsToThePlayerWhoIsNearestByItsRoute() {
        DrawnGame game = defence({"P#r....P", ".#####.#", ".......#"}, {}, {"", ""});
        QVERIFY(game.runUntil([&] { return game.seat(2).out; }) > 0);
        QCOMPARE(pilotOf(game).health, 100);
        const Terrain terrain = Ground(*game.content, game.world).terrain();
        QVERIFY(game.runUntil([&] {
            return pilotOf(game).health < 100 || terrain.blocks(game.first<topdown::Monster>().body().box());
        }) > 0);
        QCOMPARE(pilotOf(game).health, 90);
    }

    void aCrowdGetsThroughADoorway() {
        DrawnGame game = defence({"...#rbrb", "P...brbr", "...#rbrb"});
        game.command(1, CheatCommand{Cheat::Invincible});
        game.run(1, "left");
        QVERIFY(game.runUntil([&] {
            return std::ranges::all_of(game.all<topdown::Monster>(),
                                       [](const Entity* each) { return each->body().x < 96_u; });
        }) > 0);
    }

    void aMonsterWithNoRouteWaitsAndCutsNoCorner() {
        DrawnGame game = defence({"P.#..", ".#..r"});
        const Body before = game.first<topdown::Monster>().body();
        QVERIFY(game.run(300).first<topdown::Monster>().body() == before);
    }

    void aMissileBlastsAllWithinThreeAndHalfHurtsPlayers() {
        DrawnGame game = defence({"P.t..t"});
        immobilise(game).run(1, "special");
        QVERIFY((game.first<Projectile>().body().vx * ticksPerSecond - tileLength * 25).abs() < 1_u);
        game.run(20);
        QCOMPARE(game.all<topdown::Monster>()[0]->get<topdown::Monster>().health, 250);
        QCOMPARE(game.all<topdown::Monster>()[1]->get<topdown::Monster>().health, 300);
        QCOMPARE(pilotOf(game).health, 75);
        pilotOf(game).missileSkill = 3;
        QCOMPARE(game.runUntil([&] { return game.countEvents(EventKind::Shoot) == 2; }, "special"), 160);
        QCOMPARE(monsterOf(game.run(20)).health, 180);
    }

    void needlesHurtMonstersEveryHalfSecondAndKeepTheirLevel() {
        DrawnGame game = defence({"P#t"}, {}, {"", ""});
        pilotOf(game).needleSkill = 10;
        game.command(1, OrderCommand{"needle", {2, 0}});
        QCOMPARE(pilotOf(game).money, 30);
        pilotOf(game).needleSkill = 1;
        game.command(1, OrderCommand{"needle", {0, 0}});
        game.command(1, LeaveCommand{});
        QCOMPARE(monsterOf(game.run(1)).health, 268);
        QCOMPARE(game.runUntil([&] { return monsterOf(game).health == 236; }), 30);
        QCOMPARE(pilotOf(game, 2).health, 100);
        QCOMPARE(effectOf({}, Skill::Needle, 1), 15);
    }

    void iceSlowsMonstersOnly() {
        DrawnGame game = defence({"Piiiiiiii........iiiir"});
        game.run(15);
        QCOMPARE(speedOf(game, {}, game.first<topdown::Monster>().id), 2.4);
        QCOMPARE(speedOf(game, "right", game.player().id), 6.0);
        QCOMPARE(effectOf({}, Skill::Ice, 10), 33);
    }

    void aTrapIsTakenInHandAndThenLaidWhereItCanStand() {
        DrawnGame game = defence({"P.#n."});
        const auto inHand = [&] { return game.content->game->orderAt(game.player(), {1, 0}).value_or(OrderCommand()); };
        QCOMPARE(inHand().name, "");
        game.run(1, "trap");
        QCOMPARE(inHand().name, "needle");
        game.run(1, "shoot").run(1, "trap");
        QCOMPARE(inHand().name, "ice");
        QCOMPARE(game.countEvents(EventKind::Shoot), 0);
        for (const Cell bad : {Cell{2, 0}, Cell{3, 0}, Cell{5, 0}, Cell{-1, 0}})
            game.command(1, OrderCommand{"ice", bad});
        QCOMPARE(game.all<Trap>().size(), 1U);
        QCOMPARE(pilotOf(game).money, 60);
        game.command(1, inHand());
        QCOMPARE(game.all<Trap>().size(), 2U);
        QVERIFY(inHand().name.isEmpty());
        pilotOf(game).money = 29;
        QCOMPARE(whyRefused(game, {"needle", {4, 0}}), "it costs 30");
    }

    void levelsComeWithExperienceAndEachGivesTwoPoints() {
        Pilot pilot;
        for (const int experience : {50, 150, 300, 500, 750, 1050, 1400, 1800, 2250}) {
            pilot.experience = experience - 1;
            const int before = levelOf(pilot);
            pilot.experience = experience;
            QCOMPARE(levelOf(pilot), before + 1);
        }
        pilot.experience = 1'000'000;
        QCOMPARE(levelOf(pilot), 10);
        QCOMPARE(unspentPoints({}, pilot), 18);

        DrawnGame game = defence({"P"});
        pilotOf(game).experience = 50;
        for (int attempt = 0; attempt < 3; ++attempt)
            game.command(1, OrderCommand{"raise-ice"});
        QCOMPARE(pilotOf(game).iceSkill, 3);
        pilotOf(game).experience = 2250;
        pilotOf(game).iceSkill = 10;
        QCOMPARE(whyRefused(game, {"raise-ice"}), "that skill is at its highest");
    }

    void aCareerKeepsAllButMoneyAndNoSkillThatItHasNotEarned() {
        DrawnGame game = defence({"P"});
        game.command(
            2, JoinCommand{"Bo", {}, {{"experience", 160}, {"best", 900}, {"skill.missile", 4}, {"skill.ice", 9}}});
        QCOMPARE(game.content->game->careerOf(*game.content, game.player(2)), (Career{{"best", 900},
                                                                                      {"experience", 160},
                                                                                      {"level", 3},
                                                                                      {"skill.missile", 4},
                                                                                      {"skill.needle", 1},
                                                                                      {"skill.ice", 2}}));
        QCOMPARE(pilotOf(game, 2).money, 60);
    }
};

FUSEYARD_SUITE(DefenceTest);
#include "defence_test.moc"
