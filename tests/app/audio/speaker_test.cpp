#include "app/audio/speaker.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QStandardPaths>

using namespace fuseyard;
using namespace fuseyard::test;

/// Against a PulseAudio server of its own, whose devices play to nowhere.
class SpeakerTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    QProcess m_server;

    /// What it prints; nothing when it fails.
    static std::optional<QString> control(const QString& command) {
        QProcess pactl;
        pactl.start("pactl", command.split(u' '));
        if (!pactl.waitForFinished() || pactl.exitCode() != 0)
            return std::nullopt;
        return QString(pactl.readAllStandardOutput()).trimmed();
    }

    /// The second column of each line of the list is the number of the device.
    static QString deviceInUse() { return control("list short sink-inputs").value_or("").section(u'\t', 1, 1); }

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
                        "module-native-protocol-unix auth-anonymous=1 auth-cookie-enabled=0 socket=" + socket, "--load",
                        "module-null-sink sink_name=speakers"});
        QTRY_VERIFY(control("info"));
    }

    void cleanupTestCase() {
        m_server.terminate();
        m_server.waitForFinished();
    }

    void soundFollowsTheDefaultDevice() {
        audio::Speaker speaker;
        speaker.open();
        speaker.playMusic("meadow");
        QCOMPARE(speaker.deviceId(), "speakers");
        QTRY_COMPARE(deviceInUse(), "0");

        const std::optional<QString> headset = control("load-module module-null-sink sink_name=headset");
        QVERIFY(headset);
        QVERIFY(control("set-default-sink headset"));
        QTRY_COMPARE(speaker.deviceId(), "headset");
        QTRY_COMPARE(deviceInUse(), "1");

        QVERIFY(control("unload-module " + headset.value_or("")));
        QTRY_COMPARE(speaker.deviceId(), "speakers");
        QTRY_COMPARE(deviceInUse(), "0");
    }

    void aGameThatBeganWithoutADeviceTakesTheFirstThatComes() {
        audio::Speaker speaker;
        speaker.open();
        QVERIFY(control("unload-module module-null-sink"));
        QTRY_COMPARE(speaker.deviceId(), "");
        speaker.close();
        speaker.open();
        QVERIFY(control("load-module module-null-sink sink_name=late"));
        QTRY_COMPARE(speaker.deviceId(), "late");
        QTRY_VERIFY(!deviceInUse().isEmpty());
    }
};

FUSEYARD_SUITE(SpeakerTest);
#include "speaker_test.moc"
