#include "gamecore/replay/input_script.h"
#include "gamecore/replay/saved_game.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/game.h"
#include "gamecore/session/playback.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

class ReplayTest : public QObject {
    Q_OBJECT

    const DrawnGame m_game{platformerMap({"..........", "..........", "P.c.B..H.."}), {}, {"spaz"}};
    Recording m_recording;
    std::vector<QByteArray> m_seen; ///< What a view could see, by step.

    QByteArray view(const World& world) const { return writeSnapshot(blankWorld(*m_game.content), world, {}); }

private slots:
    void initTestCase() {
        LocalSession session(m_game.content, m_game.world, LocalSession::Cheats::Allowed);
        RandomPlayer player(*m_game.content->game, 3);
        for (int tick = 0; tick < 2000; ++tick) {
            m_seen.push_back(view(session.world()));
            if (tick == 700)
                session.command(CheatCommand{Cheat::KillAll});
            session.tick(std::array{Controls(player.next())});
        }
        m_recording = must(readRecording(writeRecording(session.recording())));
        QCOMPARE(m_recording.finalHash, stateHash(*m_game.content, session.world()));
    }

    void rerunningTheInputsGivesTheRecordedHash() { QCOMPARE(must(rerun(m_recording)), m_recording.finalHash); }

    void seekingShowsTheWorldOfThatStep() {
        QVERIFY(std::ranges::count(m_recording.frames, true, &Recording::Frame::key) > 1);
        Playback playback(m_recording);
        QCOMPARE(playback.length(), 2000);
        for (const int step : {1500, 2, 1998, 600, 0}) {
            playback.seek(step);
            QCOMPARE(view(playback.frame().earlier), at(m_seen, step));
        }
    }

    void speedScalesTheWayThroughARecording() {
        Playback playback(m_recording);
        playback.setSpeed(4);
        for (int tick = 0; tick < 10; ++tick)
            playback.tick({});
        QCOMPARE(playback.position(), 40.0);
    }

    void aRecordingOfOtherRulesCanBeWatchedButNotVerified() {
        Recording other = m_recording;
        ++other.rulesVersion;
        other = must(readRecording(writeRecording(other)));
        VERIFY_CONTAINS(errorOf(rerun(other)), "rules");
        Playback playback(other);
        playback.seek(1000);
        QCOMPARE(view(playback.frame().earlier), m_seen[1000]);
    }

    void aDamagedSaveIsRefusedWhereverTheDamageIs() {
        const QByteArray bytes = writeSavedGame(*m_game.content, m_game.world);
        for (qsizetype index = 24; index < bytes.size(); index += 7) {
            QByteArray flipped = bytes;
            flipped[index] = static_cast<char>(~flipped[index]);
            VERIFY_CONTAINS(errorOf(readSavedGame(flipped)), "damaged");
            VERIFY_CONTAINS(errorOf(readSavedGame(bytes.first(index))), "damaged");
        }
    }

    void aNewerSaveAndAFileOfAnotherKindAreToldApart() {
        QByteArray bytes = writeSavedGame(*m_game.content, m_game.world);
        VERIFY_CONTAINS(errorOf(readRecording(bytes)), "not a Fuseyard recording");
        bytes[bytes.indexOf('\n') + 1] = 9;
        VERIFY_CONTAINS(errorOf(readSavedGame(bytes)), "has format 9");
    }

    void anInputScriptReadsAsPeopleTypeIt() {
        const auto actions = m_game.content->game->actions();
        const InputScript expected{{1, actionsOf("jump right")}, {299}};
        QVERIFY(must(parseInputScript("\xef\xbb\xbf# go\r\n 1\tJump  RIGHT # now\r\n\r\n299", actions)) == expected);
        const auto wrong = parseInputScript("1 left\n2 bomb\n", actions);
        VERIFY_CONTAINS(errorOf(wrong), "no action \"bomb\"");
        QCOMPARE(wrong.error().line, 2);
    }
};

FUSEYARD_SUITE(ReplayTest);
#include "replay_test.moc"
