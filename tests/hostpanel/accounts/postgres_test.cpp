#include "hostpanel/accounts/postgres_url.h"
#include "tests/support/databases.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"
#include "tests/support/program.h"

#include <QJsonArray>
#include <QUrl>

using namespace fuseyard;
using namespace fuseyard::test;

/// Tests what only a shared PostgreSQL database can do or suffer. The suites of the store and of accounts also run on
/// it.
class PostgresTest : public QObject {
    Q_OBJECT

    Databases m_databases;

    static Map arena() { return platformerMap({"P...P"}); }

private slots:
    void cleanup() { m_databases.thaw(); }

    void serversShareAccountsBansAndResults() {
        const ServerConfig config{.database = m_databases.freshPostgres()};
        Network north(arena(), config), south(arena(), config);
        north.visit("Ada", protocol::Register).close();
        GameClient& ada = south.visit("Ada");
        south.play({&ada});
        south.run(30);
        north.addAccount("Bo");
        north.runCommand("ban", {{"target", "Bo"}});
        VERIFY_CONTAINS(south.errors[&south.visit("Bo")].reason, "banned");
        south.runCommand("end", {{"match", 1}});
        QTRY_COMPARE(north.runCommand("profile", {{"name", "Ada"}})["modes"][0][u"matches"].toInt(), 1);
        north.runCommand("ban", {{"target", "Ada"}});
        south.runUntil([&] { return south.errors.contains(&ada); });
        QVERIFY(!QFile::exists(north.data.filePath(databaseName)));
    }

    void playGoesOnAndNoResultIsLostWhileTheDatabaseIsDown() {
        Network net(arena(), {.database = m_databases.freshPostgres()});
        GameClient& ada = net.visit("Ada", protocol::Register);
        net.play({&ada});
        m_databases.stop();
        net.run(200);
        QCOMPARE(net.world().roster.size(), 1U);
        VERIFY_CONTAINS(net.errors[&net.visit("Bo", protocol::Register)].reason, "trouble with its database");
        QCOMPARE(net.browse("Guest").accepted().name, "Guest");
        net.runCommand("end", {{"match", 1}});
        m_databases.start();
        QTRY_COMPARE(net.runCommand("results")["results"].toArray().size(), 1);
        QCOMPARE(net.visit("Bo", protocol::Register).accepted().role, 1);
        VERIFY_CONTAINS(net.log, "cannot be used");
        QVERIFY2(!net.log.contains("sesame"), qPrintable(net.log));
    }

    void aQueryThatGetsNoAnswerEndsAndTheNextConnectsAnew() {
        AccountStore store({}, m_databases.freshPostgres());
        m_databases.freeze();
        VERIFY_CONTAINS(errorOf(attempt([&] { store.snapshot(); })), "does not answer");
        m_databases.thaw();
        QVERIFY(store.addAccount({0, "Ada", Role::Player, "hash"}));
    }

    void aWriterThatFreezesInATransactionLosesItAndBlocksNobody() {
        const QString url = m_databases.freshPostgres();
        AccountStore frozen({}, url);
        AccountStore other({}, url);
        bool added = false;
        const auto standStill = [&] {
            frozen.database().run("UPDATE roll SET revision = 100");
            added = other.addAccount({0, "Ada", Role::Player, "hash"});
        };
        QVERIFY(!attempt([&] { frozen.database().transaction(standStill); }));
        QVERIFY(added);
        QCOMPARE(frozen.snapshot()->revision(), 1);
    }

    void everyUrlOfLibpqIsTaken_data() {
        QTest::addColumn<QString>("form");
        QTest::newRow("several hosts") << "postgresql://tester:open%20sesame@127.0.0.1:PORT,127.0.0.1:PORT/NAME";
        QTest::newRow("a socket's folder first") << "postgres://tester:open%20sesame@FOLDER:1,127.0.0.1:PORT/NAME";
        QTest::newRow("only parameters")
            << "postgresql://?host=127.0.0.1&port=PORT&dbname=NAME&user=tester&password=open%20sesame";
        QTest::newRow("a semicolon and a hash")
            << "postgresql://tester:open%20sesame@127.0.0.1:PORT/NAME?application_name=a;b#c&ssl%6dode=disable";
        QTest::newRow("capitals, as release 1.0 took") << "POSTGRESQL://tester:open%20sesame@127.0.0.1:PORT/NAME";
    }
    void everyUrlOfLibpqIsTaken() {
        QFETCH(QString, form);
        const Folder home;
        const QUrl plain(m_databases.freshPostgres());
        form.replace("PORT", QString::number(plain.port()));
        form.replace("NAME", plain.path().mid(1));
        form.replace("FOLDER", QUrl::toPercentEncoding(home.path()));
        home.write("config.yaml", "database: \"" + form.toUtf8() + '"');
        const ServerConfig config = must(loadServerConfig(home.path(), {}));
        QVERIFY(AccountStore(home.path(), config.database).addAccount({0, "Ada", Role::Player, "hash"}));
        QVERIFY(AccountStore({}, plain.toString(QUrl::FullyEncoded)).snapshot()->find("Ada"));
        QVERIFY(!redactedPostgresUrl(form).contains("sesame"));
    }

    void aUrlWhosePasswordWouldBeShownAsAHostIsRefused() {
        for (const char* url : {"postgresql://a:hun@ter2@127.0.0.1/b", "postgresql://a:hunter/2@127.0.0.1/b",
                                "postgresql://a:hunter%zz@127.0.0.1/b"})
            QVERIFY2(!isValidPostgresUrl(url), url);
    }

    void writersAtOnceTakeTurns() {
        const QString url = m_databases.freshPostgres();
        std::atomic<int> added = 0;
        std::vector<std::unique_ptr<QThread>> servers;
        std::atomic<int> failed = 0;
        const auto addAda = [&] {
            const Result<bool> result =
                attempt([&] { return AccountStore({}, url).addAccount({0, "Ada", Role::Player, "hash"}); });
            if (!result)
                ++failed;
            else if (*result)
                ++added;
        };
        for (int count = 0; count < 4; ++count) {
            servers.emplace_back(QThread::create(addAda));
            servers.back()->start();
        }
        for (const auto& server : servers)
            server->wait();
        QCOMPARE(failed.load(), 0);
        QCOMPARE(added.load(), 1);
    }

    void aServersFileIsImportedWholeAndOnlyOnce() {
        const Folder home;
        const QString url = m_databases.freshPostgres();
        runProgram(home, "account add Gone --data d", "a long password");
        runProgram(home, "account add Ada --data d --role administrator", "a long password");
        runProgram(home, "account remove Gone --data d");
        AccountStore file(home.filePath("d"));
        const AccountId ada = file.snapshot()->find("Ada")->id;
        file.add(
            HistoryEntry::of(MatchResult{"m", "M", "race", 9, "won", false, {{1, "Ada", ada, 7}, {2, "Guest"}}}, 5));
        file.add(HistoryEntry::of(CareerUpdate{ada, "defence", {{"level", 3}}}, 5));
        file.addBan({0, Ban::Entry, "192.0.2.1", "why", "Ada"});
        VERIFY_CONTAINS(runProgram(home, "account import --data d").error, "no database");
        home.write("d/config.yaml", "database: " + url.toUtf8());
        QCOMPARE(runProgram(home, "account import --data d").status, 0);
        QCOMPARE(runProgram(home, "account import --data d").status, 1);

        AccountStore shared({}, url);
        QVERIFY(shared.accounts({}) == file.accounts({}));
        QVERIFY(shared.results({}) == file.results({}));
        QVERIFY(shared.audit({}) == file.audit({}));
        QVERIFY(shared.profile(ada) == file.profile(ada));
        QCOMPARE(shared.snapshot()->bans().size(), 1U);
        QCOMPARE(runProgram(home, "account add Bo --data d", "a long password").status, 0);
        QVERIFY(shared.snapshot()->find("Bo")->id > ada);
        QVERIFY(!file.snapshot()->find("Bo"));
        VERIFY_CONTAINS(runProgram(home, "backup copy --data d").error, "pg_dump");
    }

    void aWrongSettingIsNamedWithoutItsPassword() {
        const Folder home;
        for (const auto& [url, cause] :
             {std::pair<QString, QString>("mysql://a:hunter2@127.0.0.1/b", "config.yaml:1"),
              {m_databases.freshPostgres().replace("open%20sesame", "hunter2"), "authentication failed"}}) {
            home.write("d/config.yaml", "database: " + url.toUtf8());
            const Outcome served = runProgram(home, "serve --port 0 --data d");
            QCOMPARE(served.status, 2);
            VERIFY_CONTAINS(served.error, cause);
            QVERIFY2(!served.error.contains("hunter2"), qPrintable(served.error));
        }
    }
};

FUSEYARD_SUITE(PostgresTest);
#include "postgres_test.moc"
