#include "hostpanel/accounts/journal.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/schema.h"
#include "tests/support/databases.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Accounts, history and the journal, on both kinds of database.
class StoreTest : public QObject {
    Q_OBJECT

    Databases m_databases;
    QString m_database;

    static AccountId add(AccountStore& store, const QString& name) {
        store.addAccount({0, name, Role::Player, "hash", 1});
        return store.snapshot()->find(name)->id;
    }

    static HistoryEntry result(std::vector<PlayerResult> players, const QString& mode = "race", bool cheats = false) {
        return HistoryEntry::of(MatchResult{"map", "Map", mode, 60, "finished", cheats, std::move(players)}, 1000);
    }

private slots:
    void initTestCase_data() { Databases::addRows(); }
    void init() { m_database = m_databases.fresh(); }

    void aNameIsAlsoTakenByLookalikesAndIsNeverRunAsSql() {
        const Folder data;
        AccountStore store(data.path(), m_database);
        const QString odd = "x'); DROP TABLE bans;%";
        QVERIFY(add(store, "Ada") != add(store, odd));
        QVERIFY(!store.addAccount({0, "\u0410DA", Role::Player, "hash"}));
        QCOMPARE(store.snapshot()->find(" ada ")->name, "Ada");
        QCOMPARE(store.accounts({.search = "%"}).size(), 1);
        QCOMPARE(store.accounts({.search = "drop"})[0][u"name"].toString(), odd);
        QVERIFY(!accountName("192.0.2.1"));
        QVERIFY(!accountName(" \u200b"));
        QVERIFY(!accountName(QString(25, u'a')));
        QVERIFY(!QFile::permissions(data.filePath(databaseName)).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        const QString quoted = "\\' ? $1 \"\U0001F600";
        store.add(HistoryEntry::of(AuditEntry{"Ada", {}, "say", quoted + QChar::Null}, 5));
        QCOMPARE(store.audit({.search = quoted})[0][u"detail"].toString(), quoted + QChar::ReplacementCharacter);
    }

    void resultsAddUpOnceAndByMode() {
        const Folder data;
        AccountStore store(data.path(), m_database);
        const AccountId ada = add(store, "Ada"), bo = add(store, "Bo");
        const HistoryEntry first = result({{1, "Ada", ada, 30, 0, true}, {2, "Guest", 0, 20}, {3, "Bo", bo, 10}});
        store.add(first);
        store.add(first);
        store.add(result({{1, "Bo", bo, 90, 0, true}, {2, "Ada", ada, 5}}));
        store.add(result({{1, "Ada", ada, 999, 0, true}}, "race", true));
        store.add(result({{1, "Ada", ada, 7}}, "defence"));
        store.add(HistoryEntry::of(CareerUpdate{ada, "defence", {{"level", 3}, {"skill.ice", 1}}}, 0));
        store.add(HistoryEntry::of(CareerUpdate{ada, "defence", {{"level", 2}, {"skill.ice", 2}}}, 0));
        const QJsonArray leaders = store.leaderboard("race", 10);
        QCOMPARE(leaders.size(), 2);
        QCOMPARE(leaders[1].toObject(), (QJsonObject{{"place", 2},
                                                     {"name", "Ada"},
                                                     {"matches", 2},
                                                     {"wins", 1},
                                                     {"points", 35},
                                                     {"best", 30},
                                                     {"finishes", 0},
                                                     {"best_ticks", 0}}));
        QCOMPARE(store.profile(ada)[0][u"progress"].toObject(), (QJsonObject{{"level", 3}, {"skill.ice", 2}}));
        QCOMPARE(store.results({}).size(), 4);
        QCOMPARE(store.results({.search = "guest"}).size(), 1);
        QVERIFY(store.results({.limit = 1, .before = 3})[0][u"id"].toInt() < 3);

        store.removeAccount(bo);
        QVERIFY(add(store, "Bo") > bo);
        store.add(result({{1, "Bo", bo, 1, 0, true}}));
        QCOMPARE(store.leaderboard("race", 10).size(), 1);
        QCOMPARE(store.results({.search = "Bo"}).size(), 0);
    }

    void racersWithEqualWinsAreRankedByFinishesAndThenByTime() {
        const Folder data;
        AccountStore store(data.path(), m_database);
        const AccountId ada = add(store, "Ada"), bo = add(store, "Bo"), cy = add(store, "Cy");
        store.add(result({{1, "Cy", cy, 0, 500}, {2, "Bo", bo, 10, 600}, {3, "Ada", ada, 900}}));
        store.add(result({{1, "Bo", bo, 10, 550}, {2, "Cy", cy, 0, 700}, {3, "Ada", ada, 900, 0, false, true}}));
        store.add(result({{1, "Cy", cy}}));
        const QJsonArray leaders = store.leaderboard("race", 10, AccountStore::Tiebreak::Times);
        QCOMPARE(leaders[0][u"best_ticks"], 500);
        QCOMPARE(leaders[1][u"best_ticks"], 550);
        QCOMPARE(leaders[1][u"finishes"], 2);
        QCOMPARE(leaders[2][u"name"], "Ada");
        QCOMPARE(store.results({})[1][u"players"][2][u"left"], true);
    }

    void migratingTheFirstSchemaComputesFinishesAndBestTimes() {
        const Folder data;
        Database database(m_database.isEmpty() ? data.filePath(databaseName) : m_database);
        database.migrate(std::vector{schemaMigrations().front()});
        for (const char* statement :
             {"INSERT INTO accounts VALUES (1, 'Ada', 'ada', 'player', 'hash', 1)",
              "INSERT INTO totals VALUES (1, 'race', 3, 1, 40, 30), (1, 'deathmatch', 1, 0, 5, 5)",
              "INSERT INTO results VALUES (1, 'a', 1, 'm', 'M', 'race', 9, 'won', 0), "
              "(2, 'b', 2, 'm', 'M', 'race', 9, 'finished', 0), (3, 'c', 3, 'm', 'M', 'race', 9, 'finished', 0), "
              "(4, 'd', 4, 'm', 'M', 'race', 9, 'won', 1)",
              "INSERT INTO placings VALUES (1, 0, 1, 'Ada', 1, 30, 700), (2, 0, 2, 'Ada', 1, 10, 650), "
              "(3, 0, 2, 'Ada', 1, 0, 0), (4, 0, 1, 'Ada', 1, 0, 5)"})
            database.run(statement);
        const QJsonArray modes = AccountStore(data.path(), m_database).profile(1);
        QCOMPARE(modes[0][u"finishes"], 0);
        QCOMPARE(modes[1][u"finishes"], 2);
        QCOMPARE(modes[1][u"best_ticks"], 650);
        QCOMPARE(modes[1][u"points"], 40);
    }

    void aMigrationKeepsTheDataOrChangesNothing() {
        const Folder data;
        {
            AccountStore store(data.path(), m_database);
            add(store, "Ada");
        }
        Database database(m_database.isEmpty() ? data.filePath(databaseName) : m_database);
        auto steps = schemaMigrations();
        steps.push_back({"ALTER TABLE accounts ADD motto TEXT", "NOT SQL"});
        QVERIFY(!attempt([&] { database.migrate(steps); }));
        QVERIFY(!attempt([&] { database.run("SELECT motto FROM accounts"); }));
        QVERIFY(AccountStore(data.path(), m_database).snapshot()->find("Ada"));

        steps.back().back() = "UPDATE accounts SET motto = name";
        database.migrate(steps);
        database.migrate(steps);
        QCOMPARE(database.valueOf("SELECT motto FROM accounts"), "Ada");
        VERIFY_CONTAINS(errorOf(attempt([&] { AccountStore older(data.path(), m_database); })), "newer Fuseyard");
    }

    void aDamagedDatabaseIsNamedAndLeftAlone() {
        const Folder data;
        const QByteArray junk(5000, 'x');
        data.write(databaseName, junk);
        VERIFY_CONTAINS(errorOf(attempt([&] { AccountStore store(data.path()); })),
                        "accounts.sqlite: the database cannot be used");
        QCOMPARE(data.read(databaseName), junk);
    }

    void theJournalKeepsWhatItCannotRead() {
        const Folder data;
        AccountStore store(data.path(), m_database);
        const Journal journal(data.path());
        must(journal.add(result({{1, "\"Ada\"\n", add(store, "Ada"), 5, 9, true}})));
        must(journal.add(HistoryEntry::of(AuditEntry{"Ada", "::1", "kick", "name: Bo"}, 5)));
        data.write("journal/0.json", "{\"format\": 2}");
        const Warnings unread = journal.moveInto(store);
        QCOMPARE(unread.size(), 1U);
        VERIFY_CONTAINS(unread[0].toString(), "newer format");
        QCOMPARE(QDir(data.filePath("journal")).entryList(QDir::Files), QStringList{"0.json"});
        QCOMPARE(store.results({})[0][u"players"][0][u"name"].toString(), "\"Ada\"\n");
        must(journal.add(HistoryEntry::of(CareerUpdate{1, "race", {{"level", 2}}}, 5)));
        journal.moveInto(store);
        QCOMPARE(store.profile(1)[0][u"progress"][u"level"].toInt(), 2);
        QCOMPARE(store.audit({})[0][u"done_at"].toString(), "1970-01-01T00:00:05Z");
    }

    void aDamagedJournalFileIsNamedAndKept() {
        const Folder data;
        AccountStore store(data.path(), m_database);
        const QByteArray whole = result({{1, "Ada"}}).toJson();
        for (const QByteArray& damaged :
             {QByteArray(), QByteArray(200, '\0'), whole.chopped(20), QByteArray(R"({"format":1,"token":"t"})")}) {
            data.write("journal/1.json", damaged);
            const Warnings unread = Journal(data.path()).moveInto(store);
            QCOMPARE(unread.size(), 1U);
            VERIFY_CONTAINS(unread[0].toString(), "1.json: the file is damaged");
            QVERIFY(QFile::exists(data.filePath("journal/1.json")));
        }
        QVERIFY(store.results({}).isEmpty());
    }
};

FUSEYARD_SUITE(StoreTest);
#include "store_test.moc"
