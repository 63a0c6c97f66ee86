#include "gamecore/replay/input_script.h"
#include "gamecore/replay/recording_file.h"
#include "gamecore/replay/saved_game.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/game.h"
#include "gamecore/session/playback.h"
#include "tests/faults/failing_disk.h"
#include "tests/support/drawn_game.h"
#include "tests/support/formats.h"

#include <QThreadPool>

using namespace fuseyard;
using namespace fuseyard::test;

/// Recordings, saved games and input scripts.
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
        m_recording = throughFile(session.recording());
        QCOMPARE(m_recording.finalHash, stateHash(*m_game.content, session.world()));
    }

    void rerunningTheInputsGivesTheRecordedHash() { QCOMPARE(must(rerun(m_recording)), m_recording.finalHash); }

    void seekingShowsTheWorldOfThatStep() {
        QVERIFY(m_recording.segments.size() > 1);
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
        other = throughFile(other);
        VERIFY_CONTAINS(errorOf(rerun(other)), "rules");
        Playback playback(other);
        playback.seek(1000);
        QCOMPARE(view(playback.frame().earlier), m_seen[1000]);
    }

    void playingOnCrossesFromOneSegmentIntoTheNext() {
        Playback playback(m_recording);
        playback.seek(590);
        for (int tick = 0; tick < 20; ++tick)
            playback.tick({});
        QCOMPARE(view(playback.frame().earlier), m_seen[610]);
    }

    void aRecordingOfSixtyMegabytesIsWhole() {
        // Long names make each step's inputs large, and cost the simulation nothing.
        const std::array inputs{PlayerInput{1, actionsOf("right"), {ClickCommand{QString(30'000, u'x')}}}};
        const Folder folder;
        World world = m_game.world;
        Recorder recorder(m_game.content, world, 1, Recorder::Source::Simulation, {folder.path()});
        constexpr int steps = 2000;
        for (int tick = 0; tick < steps; ++tick) {
            const Events events = step(*m_game.content, world, inputs);
            recorder.addStep(inputs, world, events);
        }
        must(saveRecording(recorder.recording(world), folder.filePath("long")));
        const Recording recording = must(openRecording(folder.filePath("long")));
        QCOMPARE(recording.stepCount, steps);
        QCOMPARE(Playback(recording).length(), steps);
        QCOMPARE(must(rerun(recording)), stateHash(*m_game.content, world));
    }

    void segmentsMoveToTheDiskAndStayInMemoryWhileItIsFull() {
        const Folder folder;
        const auto store = std::make_shared<SegmentStore>(Spooling{
            folder.path(), [](std::function<void()> work) { QThreadPool::globalInstance()->start(std::move(work)); }});
        const auto add = [&](char letter) {
            store->add(QByteArray(300'000, letter));
            QThreadPool::globalInstance()->waitForDone();
        };
        add('a');
        QCOMPARE(store->bytesInMemory(), 0);
        {
            const FailingDisk disk(folder.path(), 0, FailingDisk::Fault::ForGood);
            add('b');
            QCOMPARE(store->bytesInMemory(), 300'000);
            QCOMPARE(must(store->read(0)), QByteArray(300'000, 'a'));
        }
        add('c');
        QCOMPARE(store->bytesInMemory(), 0);
        QCOMPARE(must(store->read(0)), QByteArray(300'000, 'a'));
        QCOMPARE(must(store->read(1)), QByteArray(300'000, 'b'));
        QCOMPARE(must(store->read(2)), QByteArray(300'000, 'c'));
    }

    void aDamagedRecordingIsRefusedWhereverTheDamageIs() {
        const Folder folder;
        must(saveRecording(m_recording, folder.filePath("game")));
        const QByteArray bytes = folder.read("game");
        QCOMPARE(bytes.size(), fileSizeOf(m_recording));
        for (qsizetype index = 24; index < bytes.size(); index += 211) {
            QByteArray flipped = bytes;
            flipped[index] = static_cast<char>(~flipped[index]);
            VERIFY_CONTAINS(errorOf(readRecording(flipped)), "damaged");
            VERIFY_CONTAINS(errorOf(readRecording(bytes.first(index))), "damaged");
        }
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

    void anInputScriptCanNameItsCharacter() {
        const auto actions = m_game.content->game->actions();
        const InputScript plain{{5, actionsOf("right")}};
        QCOMPARE(writeInputScript(withCharacter(plain, {})), "5 right\n");
        const QByteArray text = writeInputScript(withCharacter(plain, "spaz"));
        QCOMPARE(text, "0 character=spaz\n5 right\n");
        QCOMPARE(characterOf(must(parseInputScript(text, actions))), "spaz");
        VERIFY_CONTAINS(errorOf(parseInputScript("1 character=", actions)), "names no character");
        QCOMPARE(parseInputScript("1 left\n1 character=spaz", actions).error().line, 2);
    }
};

FUSEYARD_SUITE(ReplayTest);
#include "replay_test.moc"
