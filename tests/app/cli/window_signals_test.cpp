#include "hostpanel/accounts/journal.h"
#include "hostpanel/client/game_client.h"
#include "tests/support/suite.h"
#include "tests/support/usage.h"

#include <QLibraryInfo>
#include <linux/input.h>

#include <csignal>

using namespace fuseyard;
using namespace fuseyard::test;

/// Runs the real program with its window, hosts a match in it, and ends it with a signal.
///
/// The window needs no display, because it uses Qt's offscreen platform. It still gets keys, because Qt's evdev plugin
/// is told to read its keyboard events from the program's standard input.
class WindowSignalsTest : public QObject {
    Q_OBJECT

    static void startHostPanel(QProcess& program, const Folder& home) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
            environment.insert(name, home.path());
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("QT_QPA_GENERIC_PLUGINS", "evdevkeyboard:/dev/stdin");
        environment.remove("QT_QPA_EVDEV_KEYBOARD_PARAMETERS");
        program.setProcessEnvironment(environment);
        // The tests themselves may run under nohup.
        program.setChildProcessModifier([] { std::ignore = std::signal(SIGHUP, SIG_DFL); });
        program.start(programPath(), {"host"});
    }

    static void pressEnter(QProcess& program) {
        for (const int isDown : {1, 0}) {
            input_event event{};
            event.type = EV_KEY;
            event.code = KEY_ENTER;
            event.value = isDown;
            program.write(reinterpret_cast<const char*>(&event), sizeof event);
        }
    }

private slots:
    void initTestCase() {
        if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::PluginsPath) + "/generic/libqevdevkeyboardplugin.so"))
            QSKIP("Qt's evdev keyboard plugin is not installed");
    }

    void theResultOfARunningMatchIsKept_data() {
        QTest::addColumn<int>("signalNumber");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
    }

    void theResultOfARunningMatchIsKept() {
        QFETCH(const int, signalNumber);
        const Folder home;
        const QString serverFolder = home.filePath("Fuseyard/server");
        home.write("Fuseyard/settings.ini", "[host]\nport=0\n");
        QProcess program;
        startHostPanel(program, home);
        // The panel opens the server's folder when it appears. "Start the server" then has the focus.
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(serverFolder), 60'000);
        pressEnter(program);
        QTRY_VERIFY_WITH_TIMEOUT(listeningPortOf(program) != 0, 30'000);

        GameClient ada;
        ada.open({must(parseInvite(QString("127.0.0.1:%1").arg(listeningPortOf(program)))), "Ada"});
        QTRY_VERIFY_WITH_TIMEOUT(!ada.listing().maps.empty(), 30'000);
        ada.create({ada.listing().maps.front().hash});
        QTRY_COMPARE(ada.state(), GameClient::State::InLobby);
        ada.start();
        QTRY_VERIFY_WITH_TIMEOUT(ada.world().tick > 0, 30'000);

        QCOMPARE(::kill(static_cast<pid_t>(program.processId()), signalNumber), 0);
        QVERIFY(program.waitForFinished());
        // After cleaning up, the program lets the signal end it.
        QCOMPARE(program.exitStatus(), QProcess::CrashExit);
        QCOMPARE(program.exitCode(), signalNumber);
        AccountStore store(serverFolder);
        Journal(serverFolder).moveInto(store);
        QCOMPARE(store.results({}).size(), 1);
    }
};

FUSEYARD_SUITE(WindowSignalsTest);
#include "window_signals_test.moc"
