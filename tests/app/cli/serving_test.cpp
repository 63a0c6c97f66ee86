#include "hostpanel/accounts/journal.h"
#include "tests/support/databases.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"
#include "tests/support/program.h"

#include <QRegularExpression>
#include <QSignalSpy>
#include <sys/resource.h>

#include <csignal>

using namespace fuseyard;
using namespace fuseyard::test;

/// A real `serve` under signals, with a lost config, a full disk and a database that hangs.
class ServingTest : public QObject {
    Q_OBJECT

    Databases m_databases;

    static void send(const QProcess& process, int signal) { ::kill(static_cast<pid_t>(process.processId()), signal); }

    /// Every write that would make a file longer than that fails from now on.
    static void limitFileSize(const QProcess& process, rlim_t bytes) {
        const rlimit limit{bytes, RLIM_INFINITY};
        QCOMPARE(::prlimit(static_cast<pid_t>(process.processId()), RLIMIT_FSIZE, &limit, nullptr), 0);
    }

    /// Registers, and plays a deathmatch alone.
    static void play(GameClient& client, const Served& server) {
        client.open({must(parseInvite(server.address)), "Ada", {}, {}, protocol::Register, "long enough"});
        QTRY_VERIFY_WITH_TIMEOUT(!client.listing().maps.empty(), 30'000);
        const auto& maps = client.listing().maps;
        client.create({std::ranges::find(maps, "sunny-meadow", &protocol::OfferedMap::name)->hash});
        QTRY_COMPARE(client.state(), GameClient::State::InLobby);
        client.start();
        QTRY_VERIFY_WITH_TIMEOUT(client.world().tick > 0, 30'000);
    }

    static void awaitExit(Served& server) {
        QTRY_COMPARE_WITH_TIMEOUT(server.process.state(), QProcess::NotRunning, 30'000);
        QCOMPARE(server.process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(server.process.exitCode(), 0);
    }

    /// Counts the results that the next start of the server would find.
    static qsizetype countResults(const Folder& home, const QString& url = {}) {
        AccountStore store(home.filePath("d"), url);
        Journal(home.filePath("d")).moveInto(store);
        return store.results({}).size();
    }

    static constexpr auto shortMatches = "--data d --set match.seconds=1 --set match.countdown-ticks=0";
    static inline const QVariantList savedNotice{"The result is saved"};

private slots:
    void cleanup() { m_databases.thaw(); }

    void aHangUpKeepsTheResultAlsoWhenNobodyReadsTheLog() {
        const Folder home;
        QProcess shell;
        // The reader of both outputs goes away after the first line, as a terminal would.
        shell.setWorkingDirectory(home.path());
        shell.setChildProcessModifier([] { std::ignore = std::signal(SIGHUP, SIG_DFL); });
        shell.start("bash",
                    {"-c", R"(exec "$0" serve --port 0 --data d > >(grep -m1 ^listening) 2>&1)", programPath()});
        QVERIFY(shell.waitForReadyRead(60'000));
        GameClient ada;
        ada.open({must(parseInvite(QString(shell.readLine()).section(u' ', -1).trimmed())), "Ada"});
        QTRY_VERIFY(!ada.listing().maps.empty());
        ada.create({ada.listing().maps.front().hash});
        QTRY_COMPARE(ada.state(), GameClient::State::InLobby);
        ada.start();
        QTRY_VERIFY_WITH_TIMEOUT(ada.world().tick > 0, 30'000);
        send(shell, SIGHUP);
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.exitStatus(), QProcess::NormalExit);
        QCOMPARE(countResults(home), 1);
    }

    void theSecondHangUpOfATerminalEndsNoDrain() {
        const Folder home;
        const auto inherited = std::signal(SIGHUP, SIG_DFL);
        Served server(home, "--data d --drain-seconds 600 --set match.countdown-ticks=0");
        std::ignore = std::signal(SIGHUP, inherited);
        GameClient ada;
        const QSignalSpy announced(&ada, &GameClient::announced);
        play(ada, server);
        send(server.process, SIGHUP);
        QTRY_COMPARE(announced.size(), 1);
        send(server.process, SIGHUP);
        const Tick then = ada.world().tick;
        QTRY_VERIFY(ada.world().tick > then + 30);
        server.process.terminate();
        awaitExit(server);
    }

    void underNohupAHangUpStopsNothing() {
        const Folder home;
        const auto inherited = std::signal(SIGHUP, SIG_IGN);
        const Served server(home, "--data d --set match.countdown-ticks=0");
        std::ignore = std::signal(SIGHUP, inherited);
        send(server.process, SIGHUP);
        GameClient ada;
        play(ada, server);
        QCOMPARE(server.process.state(), QProcess::Running);
    }

    void aConfigThatHasLostItsTextStartsNoServer_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("blanks") << QByteArray(" \r\n\t\n");
        QTest::newRow("zeros") << QByteArray(40, '\0');
        QTest::newRow("a byte-order mark") << QByteArray("\xef\xbb\xbf\n");
        QTest::newRow("blanks in UTF-16") << QByteArray("\xff\xfe\n\0", 4);
    }
    void aConfigThatHasLostItsTextStartsNoServer() {
        QFETCH(QByteArray, text);
        const Folder home;
        home.write("d/config.yaml", text);
        for (const char* line :
             {"serve --port 0 --data d", "serve --port 0 --data e --config d/config.yaml", "account list --data d"}) {
            const Outcome outcome = runProgram(home, line, {}, "q\n");
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.error, "config.yaml: is empty");
        }
    }

    void aConfigThatCannotBeReadStartsNoServer() {
        const Folder home;
        home.write("linked/maps/.keep", {});
        QVERIFY(QFile::link(home.filePath("unmounted/config.yaml"), home.filePath("linked/config.yaml")));
        home.write("folder/config.yaml/file", {});
        for (const QString flags : {"--data linked", "--data folder", "--data d --config missing.yaml"}) {
            const Outcome outcome = runProgram(home, "serve --port 0 " + flags, {}, "q\n");
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.error, "cannot be read");
        }
    }

    void aConfigThatWasDeletedBetweenRunsStartsNoServer() {
        const Folder home;
        const auto serve = [&] { return runProgram(home, "serve --port 0 --data d", {}, "q\n"); };
        const QString config = home.write("d/config.yaml", "password: hush\n");
        QCOMPARE(serve().status, 0);
        QVERIFY(QFile::remove(config));
        const Outcome refused = serve();
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.error, "config.yaml: is gone");
        home.write("d/config.yaml", "format: 1\n");
        QCOMPARE(serve().status, 0);
    }

    void aConfigThatACommandMadeIsMissedAtTheNextStart() {
        const Folder data;
        Network(platformerMap({"P.P"}), {}, data.path()).runCommand("set", {{"key", "password"}, {"value", "hush"}});
        QVERIFY(QFile::remove(data.filePath("config.yaml")));
        VERIFY_CONTAINS(errorOf(Server({data.path()}).open()), "config.yaml: is gone");
    }

    void aFolderThatNeverHadAConfigStartsWithoutOne() {
        const Folder home;
        home.write("elsewhere.yaml", "name: Attic\n");
        QCOMPARE(runProgram(home, "account add Root --data d", "long enough").status, 0);
        for (const QString flags : {"", " --config elsewhere.yaml", ""})
            QCOMPARE(runProgram(home, "serve --port 0 --data d" + flags, {}, "q\n").status, 0);
    }

    void aRunningServerKeepsItsPasswordWhenItsConfigIsLost() {
        const Folder data;
        data.write("config.yaml", "password: hush\n");
        Network net(platformerMap({"P.P"}), {}, data.path());
        data.write("config.yaml", "\n");
        VERIFY_CONTAINS(errorOf(net.call(net.ownerRpc, "reload")), "is empty");
        VERIFY_CONTAINS(errorOf(net.call(net.ownerRpc, "set", {{"key", "name"}, {"value", "A"}})), "is empty");
        VERIFY_CONTAINS(errorOf(net.call(net.ownerRpc, "configure", {{"text", ""}})), "is empty");
        QVERIFY(QFile::remove(data.filePath("config.yaml")));
        net.server.stop();
        VERIFY_CONTAINS(errorOf(net.fullServer.open()), "is gone");
        QCOMPARE(net.server.config().password, "hush");
        net.runCommand("configure", {{"text", "format: 1\n"}});
        must(net.fullServer.open());
        QCOMPARE(net.server.config().password, "");
    }

    void onAFullDiskAResultIsCalledSavedOnlyOnceItIs() {
        const Folder home;
        Served server(home, shortMatches);
        GameClient ada;
        const QSignalSpy notices(&ada, &GameClient::noticed);
        play(ada, server);
        limitFileSize(server.process, 10);
        QTRY_VERIFY(!notices.isEmpty());
        VERIFY_CONTAINS(notices.front().front().toString(), "cannot store the result yet");
        server.process.setReadChannel(QProcess::StandardError);
        const auto logSoFar = [&server] {
            server.log += server.process.readAll();
            return server.log;
        };
        QTRY_VERIFY(logSoFar().contains("Results wait"));
        QVERIFY(!notices.contains(savedNotice));
        limitFileSize(server.process, RLIM_INFINITY);
        QTRY_VERIFY(notices.contains(savedNotice));
        server.process.kill();
        server.process.waitForFinished();
        QCOMPARE(countResults(home), 1);
    }

    void onAFullDiskTheResultsOfAStopGoStraightIntoPostgres() {
        const Folder home;
        const QString url = m_databases.freshPostgres();
        home.write("d/config.yaml", "database: " + url.toUtf8());
        Served server(home, "--data d --set match.countdown-ticks=0");
        GameClient ada;
        play(ada, server);
        limitFileSize(server.process, 0);
        server.process.terminate();
        awaitExit(server);
        QCOMPARE(AccountStore({}, url).results({}).size(), 1);
    }

    void aResultThatNothingTakesCanBeRestoredFromTheLog() {
        const Folder home;
        Served server(home, "--data d --set match.countdown-ticks=0");
        GameClient ada;
        play(ada, server);
        limitFileSize(server.process, 0);
        server.process.terminate();
        awaitExit(server);
        QCOMPARE(countResults(home), 0);
        const auto logged =
            QRegularExpression("put it into (\\S+): (.*)").match(QString(server.process.readAllStandardError()));
        QVERIFY(logged.hasMatch());
        home.write("d/" + logged.captured(1), logged.captured(2).toUtf8());
        QCOMPARE(countResults(home), 1);
    }

    void aBackupIsWholeOrAbsentWhereverTheDiskFills() {
        const Folder home;
        const QByteArray config = "password: hush\n# " + QByteArray(3000, 'x') + '\n';
        home.write("d/config.yaml", config);
        runProgram(home, "account add Root --data d --role administrator", "long enough");
        const Served server(home, "--data d");
        const QString backUp = "admin " + server.address + " backup --user Root";
        // These limits make the copy fail at once, within a small file, and within the database.
        for (const rlim_t bytes : {0U, 2000U, 8192U}) {
            limitFileSize(server.process, bytes);
            QCOMPARE(runProgram(home, backUp, "long enough").status, 1);
            QCOMPARE(QDir(home.filePath("d/backups")).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList());
        }
        limitFileSize(server.process, RLIM_INFINITY);
        const QString copy = runProgram(home, backUp, "long enough").json()["folder"].toString();
        QCOMPARE(home.read(QDir(home.path()).relativeFilePath(copy) + "/config.yaml"), config);
        QCOMPARE(QFile::permissions(copy + "/identity.pem"), QFile::permissions(home.filePath("d/identity.pem")));
    }

    void whilePostgresHangsGuestsJoinAndSigtermStopsTheServer() {
        const Folder home;
        const QString url = m_databases.freshPostgres();
        home.write("d/config.yaml", "database: " + url.toUtf8());
        Served server(home, "--data d --set match.countdown-ticks=0");
        GameClient ada;
        play(ada, server);
        m_databases.freeze();

        const Invite invite = must(parseInvite(server.address));
        GameClient guest;
        guest.open({invite, "Guest"});
        QTRY_COMPARE(guest.state(), GameClient::State::Browsing);
        GameClient member;
        QString reason;
        connect(&member, &GameClient::failed, this, [&](const ConnectionError& trouble) { reason = trouble.reason; });
        member.open({invite, "Bo", {}, {}, protocol::Register, "long enough"});
        QTRY_VERIFY_WITH_TIMEOUT(!reason.isEmpty(), 30'000);
        VERIFY_CONTAINS(reason, "trouble with its database");

        server.process.terminate();
        awaitExit(server);
        QCOMPARE(runProgram(home, "serve --port 0 --data d", {}, "q\n").status, 2);
        m_databases.thaw();
        QCOMPARE(countResults(home, url), 1);
    }
};

FUSEYARD_SUITE(ServingTest);
#include "serving_test.moc"
