#include "gamecore/games/bombeirb/components.h"
#include "gamecore/replay/recording_file.h"
#include "gamecore/session/playback.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// What a lost game is like once it is continued.
class ContinuingTest : public QObject {
    Q_OBJECT

    static PlayOptions withOneLife() { return {.settings = {{"bombeirb.lives", "1"}, {"match.countdown-ticks", "0"}}}; }
    static DrawnGame& walk(DrawnGame& game, const QString& direction, int cells) {
        for (int cell = 0; cell < cells; ++cell)
            game.run(1, direction).run(20);
        return game;
    }
    static void loseAndContinue(DrawnGame& game) {
        game.run(1, "bomb");
        QVERIFY(game.runUntil([&] { return game.world.match.status == Status::Lost; }) > 0);
        step(*game.content, game.world, std::array{continuingInput()});
        QCOMPARE(game.world.match.status, Status::Playing);
    }

private slots:
    void aCampaignGoesOnAtTheDoorOfTheLevelReachedWithItsKeysAndEquipment() {
        DrawnGame game(bombeirbMap({{"P+k1"}, {"0...zQ"}, {"1Q"}}), withOneLife());
        walk(game, "right", 5);
        QCOMPARE(sketch(game.world, 1), "0.P.zQ");
        loseAndContinue(game);
        QCOMPARE(sketch(game.world, 1), "P...zQ");
        QCOMPARE(game.content->mode->levelReached(game.world), 1);
        QCOMPARE(game.world.match.teamItems, 1);
        QCOMPARE(game.player().get<bombeirb::Bomber>().lives, 1);
        QCOMPARE(game.player().get<bombeirb::Bomber>().range, 2);
        QVERIFY(game.all<bombeirb::Flame>().empty());
        QCOMPARE(walk(game, "right", 5).world.match.status, Status::Won);
    }

    void playersWhoFellOnEarlierLevelsJoinTheLeader() {
        DrawnGame game(bombeirbMap({{"P1.P"}, {"0..Q"}}), withOneLife(), {"", ""});
        walk(game, "right", 2).run(1, "", "bomb").run(30);
        loseAndContinue(game);
        QCOMPARE(game.body(2).level, 1);
        QVERIFY(!game.seat(2).out);
    }

    void nobodyIsPutBehindAWallThatTheyHadNotPassed() {
        // The door to level 0 is in the left half, and the player comes into the right half from level 2.
        DrawnGame game(bombeirbMap({{"P2"}, {"0.#2..Q"}, {"0.1"}}), withOneLife());
        walk(game, "right", 4);
        QCOMPARE(sketch(game.world, 1), "0.#2P.Q");
        loseAndContinue(game);
        QCOMPARE(sketch(game.world, 1), "0.#2P.Q");
    }

    void playersWhoWastedTheirLastKeyGetAnother() {
        DrawnGame game(bombeirbMap({{"zPky"}, {"0.."}, {"0Q"}}), withOneLife());
        walk(game, "right", 3);
        QCOMPARE(game.world.match.teamItems, 0);
        loseAndContinue(game);
        QCOMPARE(game.world.match.teamItems, 1);
    }

    void aKeyThatCanStillBeFoundIsNotGivenAway() {
        DrawnGame game(bombeirbMap({{"kc.P..y"}, {"0Q"}}), withOneLife());
        loseAndContinue(game);
        QCOMPARE(game.world.match.teamItems, 0);
    }

    void playersInALevelWithNoWayOutGoBackToTheStart() {
        DrawnGame game(bombeirbMap({{"Q.P1"}, {"....."}}), withOneLife());
        walk(game, "right", 1);
        QCOMPARE(game.body().level, 1);
        loseAndContinue(game);
        QCOMPARE(sketch(game.world), "Q.P1");
    }

    void aRecordingPlaysAndVerifiesAcrossAContinue_data() {
        QTest::addColumn<bool>("adventure");
        QTest::newRow("adventure") << true;
        QTest::newRow("campaign") << false;
    }
    void aRecordingPlaysAndVerifiesAcrossAContinue() {
        QFETCH(bool, adventure);
        const DrawnGame game(adventure ? platformerCampaign({{".......", ".......", "F..P..%"}})
                                       : bombeirbMap({{"Q.P.."}}),
                             {.settings = {{adventure ? "platformer.lives" : "bombeirb.lives", "1"}}});
        LocalSession session(game.content, game.world, LocalSession::Cheats::Forbidden);
        const auto hold = [&](const char* actions) {
            for (int tick = 0; tick < 600; ++tick)
                session.tick(std::array{Controls(actionsOf(actions))});
        };
        hold(adventure ? "right" : "bomb");
        QCOMPARE(session.world().match.status, Status::Lost);
        session.continueMatch();
        hold("left");
        QCOMPARE(session.world().match.status, Status::Won);

        const Folder folder;
        must(saveRecording(session.recording(), folder.filePath("r.fusereplay")));
        const Recording recording = must(openRecording(folder.filePath("r.fusereplay")));
        QCOMPARE(must(rerun(recording)), stateHash(*game.content, session.world()));
        Playback playback(recording);
        for (int tick = 0; tick < 1200; ++tick)
            playback.tick({});
        QCOMPARE(playback.world().match.status, Status::Won);
    }
};

FUSEYARD_SUITE(ContinuingTest);
#include "continuing_test.moc"
