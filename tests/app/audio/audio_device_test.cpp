#include "app/audio/game_audio.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QStandardPaths>

using namespace fuseyard;
using namespace fuseyard::test;

/// Tests the choice of the audio device against a private PulseAudio server, whose devices discard their sound.
class AudioDeviceTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    QProcess m_server;

    /// Returns what pactl prints, or nothing if it fails.
    static std::optional<QString> runPactl(const QString& command) {
        QProcess pactl;
        pactl.start("pactl", command.split(u' '));
        if (!pactl.waitForFinished() || pactl.exitCode() != 0)
            return std::nullopt;
        return QString(pactl.readAllStandardOutput()).trimmed();
    }

    /// The second column of each line of the list is the number of the device.
    static QString deviceInUse() { return runPactl("list short sink-inputs").value_or("").section(u'\t', 1, 1); }

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty() || QStandardPaths::findExecutable("pactl").isEmpty())
            QSKIP("PulseAudio is not installed");
        const QString socket = m_folder.filePath("socket");
        qputenv("PULSE_SERVER", "unix:" + socket.toUtf8());
        for (const char* variable : {"PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"})
            qputenv(variable, m_folder.path().toUtf8());
        qputenv("PULSE_COOKIE", m_folder.filePath("cookie").toUtf8());
        m_server.start("pulseaudio",
                       {"-n", "--exit-idle-time=60", "--use-pid-file=no", "--load",
                        "module-native-protocol-unix auth-anonymous=1 auth-cookie-enabled=0 socket=" + socket});
        QTRY_VERIFY(runPactl("info"));
    }

    void cleanupTestCase() {
        m_server.terminate();
        m_server.waitForFinished();
    }

    /// The server has no device until this test adds the one that the later tests use.
    void aGameThatBeganWithoutADeviceTakesTheFirstThatComes() {
        audio::GameAudio sound;
        sound.open();
        QCOMPARE(sound.deviceId(), "");
        QVERIFY(runPactl("load-module module-null-sink sink_name=speakers"));
        QTRY_COMPARE(sound.deviceId(), "speakers");
        QTRY_VERIFY(!deviceInUse().isEmpty());
    }

    void soundFollowsTheDefaultDevice() {
        audio::GameAudio sound;
        sound.open();
        sound.playMusic({"meadow"});
        QCOMPARE(sound.deviceId(), "speakers");
        QTRY_COMPARE(deviceInUse(), "0");

        const std::optional<QString> headset = runPactl("load-module module-null-sink sink_name=headset");
        QVERIFY(headset);
        QVERIFY(runPactl("set-default-sink headset"));
        QTRY_COMPARE(sound.deviceId(), "headset");
        QTRY_COMPARE(deviceInUse(), "1");

        QVERIFY(runPactl("unload-module " + headset.value_or("")));
        QTRY_COMPARE(sound.deviceId(), "speakers");
        QTRY_COMPARE(deviceInUse(), "0");
    }

    void soundReturnsAfterTheLastDeviceWasRemoved() {
        if constexpr (QT_VERSION >= QT_VERSION_CHECK(6, 8, 0))
            QSKIP("This version of Qt goes on reporting the last device after it was removed");
        audio::GameAudio sound;
        sound.open();
        QVERIFY(runPactl("unload-module module-null-sink"));
        QTRY_COMPARE(sound.deviceId(), "");
        sound.close();
        sound.open();
        QVERIFY(runPactl("load-module module-null-sink sink_name=late"));
        QTRY_COMPARE(sound.deviceId(), "late");
        QTRY_VERIFY(!deviceInUse().isEmpty());
    }
};

FUSEYARD_SUITE(AudioDeviceTest);
#include "audio_device_test.moc"
