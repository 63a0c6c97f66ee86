#include "gamecore/formats/storage/files.h"
#include "hostpanel/accounts/journal.h"
#include "tests/support/suite.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks that a data folder with version 2 of the schema opens without loss. Never change its files.
class SecondSchemaTest : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(const QString& name) { return must(readFile(dataPath("format-2/" + name))); }

    static void createDatabase(const QString& path) {
        Database database(path);
        for (const QString& statement : QString(bytesOf("accounts.sql")).split(";\n", Qt::SkipEmptyParts))
            database.run(statement);
    }

private slots:
    void itsTimesAndLeaversAreRead() {
        const Folder data;
        data.write("journal/race.json", bytesOf("journal/race.json"));
        createDatabase(data.filePath(databaseName));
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
};

FUSEYARD_SUITE(SecondSchemaTest);
#include "second_schema_test.moc"
