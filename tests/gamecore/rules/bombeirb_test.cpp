#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/board.h"
#include "gamecore/games/bombeirb/rules/bombers.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::bombeirb;

/// The rules of a Bombeirb campaign: walking, boxes, doors, bombs and monsters.
class BombeirbTest : public QObject {
    Q_OBJECT

    static DrawnGame play(const Drawing& rows, const Properties& settings = {}) {
        return DrawnGame(bombeirbMap({rows}), {.settings = settings});
    }
    /// Taps a key for each letter: l, r, u and d step in that direction, and b lays a bomb.
    static DrawnGame& walk(DrawnGame& game, const QString& steps) {
        const std::map<QChar, QString> actions{
            {'l', "left"}, {'r', "right"}, {'u', "up"}, {'d', "down"}, {'b', "bomb"}};
        for (const QChar step : steps)
            game.run(1, actions.at(step)).run(11);
        return game;
    }
    static QString after(const Drawing& rows, const QString& steps) {
        DrawnGame game = play(rows);
        return sketch(walk(game, steps).world);
    }
    /// Lays a bomb of range 3 where the player stands, and waits until its flames are out.
    static QString blast(const Drawing& rows) {
        DrawnGame game = play(rows, {{"bombeirb.range", "3"}, {"bombeirb.monster-ticks", "1000"}});
        return sketch(game.run(1, "bomb").run(270).world);
    }
    static Bomber& bomber(DrawnGame& game, PlayerId id = 1) { return game.player(id).get<Bomber>(); }

private slots:
    void thePlayerStartsWhereTheCampaignSaysWithTwoLivesAndOneBomb() {
        Map map = bombeirbMap({{"P.."}, {"..."}});
        map.levels[1].addObject({{}, "start", 64, 0}, 0);
        DrawnGame game(map);
        QCOMPARE(sketch(game.world, 1), "..P");
        QCOMPARE((std::array{bomber(game).lives, bomber(game).bombs, bomber(game).range, game.world.match.teamItems}),
                 (std::array{2, 1, 1, 0}));
    }

    void thePrincessWinsTheGame() {
        DrawnGame game = play({"PQ"});
        QCOMPARE(walk(game, "r").world.match.status, Status::Won);
    }

    void withNoLifeLeftTheGameIsLost() {
        DrawnGame game = play({"P"});
        QCOMPARE(game.run(1, "bomb").run(310).world.match.status, Status::Playing);
        QCOMPARE(game.run(1, "bomb").run(240).world.match.status, Status::Lost);
    }

    void aTapMovesOneCellSmoothlyWithinTwelveTicks() {
        DrawnGame game = play({"P..."});
        const Fixed halfway = game.run(1, "right").run(5).body().x;
        QVERIFY(halfway > 8_u);
        QVERIFY(halfway < 24_u);
        QCOMPARE(game.run(6).body().x, 32_u);
        QCOMPARE(sketch(game.run(60).world), ".P..");
    }

    void holdingKeepsWalking() { QCOMPARE(sketch(play({"P....."}).run(30, "right").run(20).world), "...P.."); }

    void theEdgeStonesAndTreesBlock() { QCOMPARE(after({"P#", "T."}, "lurd"), "P#|T."); }

    void aBombCanBeSteppedOffButNotOnto() { QCOMPARE(after({"P."}, "brl"), "oP"); }

    void aBoxIsPushedWithItsContents() { QCOMPARE(after({"PC.."}, "rr"), "..PC"); }

    void anythingBehindABoxBlocksThePush() {
        for (const char* row : {"Pcc.", "Pc+.", "Pck.", "Pc0.", "PcM#", "Pc#.", "PcQ.", "Pc"})
            QCOMPARE(after({row}, "r"), row);
        QCOMPARE(after({".cP", "..."}, "bdllur"), "Pco|...");
        QCOMPARE(sketch(DrawnGame(bombeirbMap({{"PcP."}}), {"versus"}, {"", ""}).run(20, "right").world), "PcP.");
    }

    void walkingOntoKeysAndBonusesTakesThem() {
        DrawnGame game = play({"Pk++->><L"});
        QCOMPARE(sketch(walk(game, "rrrrrrrr").world), "........P");
        QCOMPARE((std::array{game.world.match.teamItems, bomber(game).range, bomber(game).bombs, bomber(game).lives}),
                 (std::array{1, 2, 2, 3}));
    }

    void rangeAndBombsNeverFallBelowOne() {
        DrawnGame game = play({"P-<"});
        walk(game, "rr");
        QCOMPARE(bomber(game).range, 1);
        QCOMPARE(bomber(game).bombs, 1);
    }

    void aDoorLeadsOntoTheDoorBackWhichOpensAndIsNotTriggered() {
        DrawnGame game(bombeirbMap({{"P1"}, {"..x."}}));
        QCOMPARE(sketch(walk(game, "r").run(60).world, 1), "..P.");
        QCOMPARE(sketch(walk(game, "r").world, 1), "..0P");
        QCOMPARE(sketch(walk(game, "l").world, 0), ".P");
    }

    void withNoDoorBackThePlayerArrivesOnTheSameCellOrTheNearestFreeOne() {
        DrawnGame same(bombeirbMap({{"P1"}, {"..."}}));
        QCOMPARE(sketch(walk(same, "r").world, 1), ".P.");
        DrawnGame nearest(bombeirbMap({{"P1"}, {"##c.."}}));
        QCOMPARE(sketch(walk(nearest, "r").world, 1), "##cP.");
    }

    void aClosedDoorBlocksUntilAKeyOpensItForGood() {
        DrawnGame game(bombeirbMap({{"kPy"}, {"0."}}));
        QCOMPARE(sketch(walk(game, "r").world), "kPy");
        QCOMPARE(walk(game, "lrr").body().level, 1);
        QCOMPARE(game.world.match.teamItems, 0);
        QCOMPARE(sketch(game.world, 0), "..1");
    }

    void levelsKeepTheirStateWhenLeft() {
        DrawnGame game(bombeirbMap({{"1Pc."}, {"0."}}));
        QCOMPARE(sketch(walk(game, "rllrl").world), "P..c");
    }

    void aBombNeedsOneInHandAndBareFloor() {
        QCOMPARE(after({"P.."}, "brbr"), "o.P");
        DrawnGame onADoor(bombeirbMap({{"P1"}, {"0."}}));
        QVERIFY(walk(onADoor, "rb").all<Bomb>().empty());
    }

    void aBombExplodesAfter240TicksAlsoOnALevelThatWasLeftAndReturnsToTheHand() {
        DrawnGame game(bombeirbMap({{"cP1"}, {"0."}}));
        game.run(1, "bomb").run(1, "right").run(238);
        QCOMPARE(sketch(game.world), "co1");
        QCOMPARE(bombsInHand(game.world, game.player()), 0);
        QCOMPARE(sketch(game.run(1).world), "..1");
        QCOMPARE(bombsInHand(game.world, game.player()), 1);
    }

    void aBombsRangeIsFixedWhenItIsLaid() {
        DrawnGame game = play({"c.P+."});
        QCOMPARE(sketch(walk(game, "brr").run(300).world), "c...P");
    }

    void aBlastCoversItsRangeInFourDirections() {
        QCOMPARE(blast({"....+....", "....+....", ".........", ".....+...", "++..P..++", ".........", ".........",
                        "....+....", "....+...."}),
                 "....+....|.........|.........|.....+...|+...P...+|.........|.........|.........|....+....");
    }

    void stonesTreesAndThePrincessStopABlastUnharmed() {
        QCOMPARE(blast({"+#PT+", "..Q..", "..+.."}), "+#PT+|..Q..|..+..");
    }

    void theFirstBoxStopsABlastAndLeavesWhatItHeld() { QCOMPARE(blast({"ccPC+", "..m.."}), "c.PL+|..M.."); }

    void aBlastDestroysBonusesAndMonstersAndPassesOverKeysAndDoors() { QCOMPARE(blast({"+xkPM+L"}), ".xkP..."); }

    void aBlastSetsOffOtherBombsAtOnce() {
        DrawnGame game = play({"P.c", "#.#", "#.."}, {{"bombeirb.bombs", "2"}});
        walk(game, "brbddr").runUntil([&] { return game.countEvents(EventKind::Explosion) > 0; });
        QCOMPARE(sketch(game.world), "...|#.#|#.P");
    }

    void flamesLastTwentyTicksAndHurtWhoeverEnters() {
        for (const auto& [wait, lives] : {std::pair(18, 1), std::pair(19, 2)}) {
            DrawnGame game = play({"P.."});
            walk(game, "brr").runUntil([&] { return !game.all<Flame>().empty(); });
            game.run(wait).run(1, "left").run(30);
            QCOMPARE(bomber(game).lives, lives);
        }
    }

    void aHitCostsOneLifeAndLeavesThePlayerInPlaceInvulnerableForSixtyTicks() {
        DrawnGame game = play({"PM"}, {{"bombeirb.lives", "5"}, {"bombeirb.monster-ticks", "1000"}});
        QCOMPARE(bomber(game.run(1, "right")).lives, 4);
        QCOMPARE(game.runUntil([&] { return bomber(game).lives == 3; }), 60);
        QCOMPARE(cellOf(game.player()), (Cell{1, 0}));
    }

    void monstersStepSoonerOnEachLevelDownToEighteenTicks() {
        const Map map = bombeirbMap(std::vector<Drawing>(9, {"P#M."}));
        for (int level = 0; level < 9; ++level) {
            DrawnGame game(map, {.level = level});
            const int period = std::max(18, 60 - 6 * level);
            QCOMPARE(game.runUntil([&] { return sketch(game.world, level) == "P#.M"; }), period);
            QCOMPARE(game.runUntil([&] { return sketch(game.world, level) == "P#M."; }), period);
        }
    }

    void aMonsterFreedFromABoxWaitsOnePeriod() {
        DrawnGame game = play({"..Pm"});
        walk(game, "bll").runUntil([&] { return !game.all<bombeirb::Monster>().empty(); });
        QCOMPARE(game.runUntil([&] { return sketch(game.world) == "P.M."; }), 60);
    }

    void huntingMonstersTakeTheShortestWay() {
        Map map = bombeirbMap({{"P#M..", ".#.#.", "....."}});
        map.levels[0].settings = {{"monsters-hunt", "true"}};
        DrawnGame game(map);
        QCOMPARE(game.runUntil([&] { return bomber(game).lives == 1; }), 6 * 60);
    }

    void monstersWalkOverBonusesAndKeysAndLeaveThem() {
        DrawnGame game = play({"P#Mk+."});
        QVERIFY(game.runUntil([&] { return sketch(game.world) == "P#.k+M"; }, {}, 6000) > 0);
    }

    void monstersKeepOutOfSceneryBoxesThePrincessDoorsAndTheCellsBesideDoors() {
        DrawnGame game = play({"P#T..", "#cM.0", "..Q.."});
        for (int period = 0; period < 20; ++period)
            QCOMPARE(sketch(game.run(60).world), "P#T..|#cM.0|..Q..");
    }

    void monstersKeepOutOfBombs() {
        DrawnGame game = play({".PM"});
        QCOMPARE(sketch(walk(game, "bl").run(200).world), "PoM");
    }

    void monstersRestWhileNoPlayerIsOnTheirLevel() {
        QCOMPARE(sketch(DrawnGame(bombeirbMap({{"P"}, {"M."}})).run(70).world, 1), "M.");
    }

    void togetherKeysAreSharedAndPlayersMayBeOnDifferentLevels() {
        DrawnGame game(bombeirbMap({{"kP.", ".y."}, {"0Q"}}), {}, {"", ""});
        placeOnCell(game.player(2), 0, {2, 1});
        game.run(1, "left").run(11).run(1, "", "left").run(11);
        QCOMPARE(game.body(1).level, 0);
        QCOMPARE(game.body(2).level, 1);
        QCOMPARE(game.run(12, "", "right").world.match.status, Status::Won);
    }

    void togetherLivesAreEachOnesOwnAndTheDeadReturnOnANewLevel() {
        DrawnGame game(bombeirbMap({{"1P...."}, {"0."}}), {.settings = {{"bombeirb.lives", "1"}}}, {"", ""});
        placeOnCell(game.player(2), 0, {5, 0});
        game.run(1, "", "bomb").run(300);
        QVERIFY(game.seat(2).out);
        QVERIFY(!game.seat(1).out);
        QCOMPARE(sketch(walk(game, "l").world, 1), "PP");
    }
};

FUSEYARD_SUITE(BombeirbTest);
#include "bombeirb_test.moc"
