#include "gamecore/formats/storage/files.h"
#include "hostpanel/accounts/journal.h"
#include "hostpanel/accounts/login_table.h"
#include "hostpanel/accounts/map_tables.h"
#include "hostpanel/client/remembered_logins.h"
#include "tests/support/suite.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks that data folders with the versions 2 and 3 of the schema open without loss. Never change their files.
class LaterSchemasTest : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(const QString& name) { return must(readFile(dataPath(name))); }

    static void createDatabase(const QString& path, const QString& dump) {
        Database database(path);
        for (const QString& statement : QString(bytesOf(dump)).split(";\n", Qt::SkipEmptyParts))
            database.run(statement);
    }

private slots:
    void timesAndLeaversAreRead() {
        const Folder data;
        data.write("journal/race.json", bytesOf("format-2/journal/race.json"));
        createDatabase(data.filePath(databaseName), "format-2/accounts.sql");
        AccountStore store(data.path());
        const AccountId ada = store.snapshot()->find("Ada")->id;
        QCOMPARE(store.profile(ada)[1][u"best_ticks"], 1903);
        QVERIFY(Journal(data.path()).moveInto(store).empty());
        QCOMPARE(store.profile(ada)[1][u"best_ticks"], 1850);
        QCOMPARE(store.profile(ada)[1][u"finishes"], 2);
        const QJsonArray races = store.results({.search = "race"});
        QCOMPARE(races.size(), 2);
        for (const QJsonValue race : races) {
            QCOMPARE(race[u"ranked_by"], "time");
            QCOMPARE(race[u"players"][1][u"left"], true);
        }
    }

    void recordsStatisticsAndLoginsAreRead() {
        const Folder data;
        createDatabase(data.filePath(databaseName), "format-3/accounts.sql");
        AccountStore store(data.path());
        MapTables maps(store.database());
        QCOMPARE(maps.records("course", 10)[0][u"ticks"], 300);
        QCOMPARE(maps.ghost("course", "Ada"), bytesOf("format-3/walk.fuseghost"));
        const QJsonObject statistics = maps.statistics("dash", "ab", "Guest", 10);
        QCOMPARE(statistics["finishes"], 3);
        QCOMPARE(statistics["liked"], true);
        QCOMPARE(statistics["deaths"][0][u"x"], 5);

        const RememberedLogins stored(dataPath("format-3/logins.json"));
        const Address server{"example.org", 7643};
        QVERIFY(!stored.find(server, "another certificate"));
        const QString token =
            stored.find(server, QByteArray::fromHex("abcd")).value_or(RememberedLogins::Login()).token;
        QVERIFY(LoginTable(store.database()).isValid(1, token, 1798761600));
    }
};

FUSEYARD_SUITE(LaterSchemasTest);
#include "later_schemas_test.moc"
