#include "hostpanel/accounts/account_service.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/revision_log.h"
#include "tests/support/databases.h"

#include <QRandomGenerator>

using namespace fuseyard;
using namespace fuseyard::test;

/// How programs that share a database follow each other's changes to accounts and bans.
class SnapshotsTest : public QObject {
    Q_OBJECT

    static constexpr int nameCount = 40;

    Databases m_databases;

    static QString nameNumber(int number) { return "Name " + QString::number(number); }
    static QString addressNumber(int number) { return "192.0.2." + QString::number(number); }

    /// Lists what a snapshot holds, and what it answers when asked for each name and address.
    static QStringList describe(const AccountSnapshot& snapshot) {
        QStringList lines;
        for (const Account& account : snapshot.accounts())
            lines << account.name + nameOf(account.role) + account.passwordHash;
        for (const Ban& ban : snapshot.bans())
            lines << ban.target + ban.reason;
        for (int number = 0; number < nameCount; ++number) {
            const Account* account = snapshot.find(nameNumber(number).toUpper());
            const Ban* ban = snapshot.banOf(Ban::Entry, confusableSkeleton(nameNumber(number)),
                                            QHostAddress(addressNumber(number)), 0);
            lines << QString("%1 %2").arg(account ? account->id : 0).arg(ban ? ban->id : 0);
        }
        return lines;
    }

    static void changeAtRandom(AccountStore& store, QRandomGenerator& random, UnixTime now) {
        const int number = random.bounded(nameCount);
        const QString target = random.bounded(2) == 0 ? nameNumber(number) : addressNumber(number);
        const AccountSnapshotPtr snapshot = store.snapshot();
        const Account* account = snapshot->find(nameNumber(number));
        const Ban* ban = snapshot->findBan(Ban::Entry, target);
        const int choice = random.bounded(5);
        if (choice == 0 && ban)
            store.removeBan(ban->id);
        else if (choice <= 1)
            store.addBan({0, Ban::Entry, target, QString::number(now), "Root", now, now + random.bounded(1, 100)});
        else if (!account)
            store.addAccount({0, nameNumber(number), Role::Player, "hash", now});
        else if (choice == 2)
            store.setRole(account->id, Role::Moderator);
        else if (choice == 3)
            store.setPasswordHash(account->id, QString::number(now));
        else
            store.removeAccount(account->id);
    }

private slots:
    void initTestCase_data() { Databases::addRows(); }

    void answersFromBeforeARestoreDoNotBringBackTheOldAccounts() {
        const Folder data;
        AccountService service(data.path());
        must(service.open(m_databases.fresh()));
        int answers = 0;
        const auto addAda = [](AccountStore& store) {
            store.addAccount({0, "Ada", Role::Player, "hash", 1});
            return true;
        };
        service.write(addAda, [&](const Result<bool>&) { ++answers; });
        service.refresh([&](const Result<>&) { ++answers; });
        must(service.open(m_databases.freshPostgres()));
        QTRY_COMPARE(answers, 2);
        QVERIFY(!service.snapshot()->find("Ada"));
    }

    void followingTheChangesGivesWhatReadingEverythingGives() {
        const Folder data;
        const QString url = m_databases.fresh();
        AccountStore one(data.path(), url);
        AccountStore other(data.path(), url);
        AccountStore follower(data.path(), url);
        QRandomGenerator random(1);
        for (int round = 0; round < 12; ++round) {
            const AccountSnapshotPtr earlier = follower.snapshot();
            const QStringList asItWas = describe(*earlier);
            for (int step = 1; step <= 20; ++step)
                changeAtRandom(step % 2 == 0 ? one : other, random, round * 20 + step);
            const QStringList expected = describe(*AccountStore(data.path(), url).snapshot());
            for (AccountStore* store : {&one, &other, &follower})
                QCOMPARE(describe(*store->snapshot()), expected);
            QCOMPARE(describe(*earlier), asItWas);
        }
    }

    void aChangeReadsNoOtherAccount() {
        const Folder data;
        const QString url = m_databases.fresh();
        AccountStore writer(data.path(), url);
        AccountStore reader(data.path(), url);
        writer.addAccount({0, "Ada", Role::Player, "as read", 1});
        QVERIFY(reader.snapshot()->find("Ada"));
        // Only a store that reads this row again can notice.
        writer.database().run("UPDATE accounts SET password_hash = 'unannounced'");

        writer.addAccount({0, "Bo", Role::Player, "hash", 1});
        QVERIFY(!writer.addAccount({0, "BO", Role::Player, "hash", 1}));
        const AccountId bo = reader.snapshot()->find("Bo")->id;
        writer.setRole(bo, Role::Moderator);
        writer.setPasswordHash(bo, "new");
        writer.addBan({0, Ban::Chat, "Bo", {}, {}});
        writer.removeBan(reader.snapshot()->findBan(Ban::Chat, "bo")->id);
        writer.removeAccount(bo);
        QVERIFY(!reader.snapshot()->find("Bo"));
        QCOMPARE(reader.snapshot()->find("Ada")->passwordHash, "as read");
    }

    void aStoreThatTheLogHasLeftBehindReadsEverything() {
        const Folder data;
        const QString url = m_databases.fresh();
        AccountStore writer(data.path(), url);
        AccountStore reader(data.path(), url);
        QVERIFY(reader.snapshot()->accounts().empty());
        writer.addAccount({0, "Ada", Role::Player, "hash", 1});
        writer.database().run("UPDATE roll SET revision = revision + ?", {RevisionLog::keptRevisions});
        writer.addAccount({0, "Bo", Role::Player, "hash", 1});
        QCOMPARE(writer.database().valueOf("SELECT COUNT(*) FROM revisions").toInt(), 1);
        QCOMPARE(reader.snapshot()->accounts().size(), 2U);

        // A server of release 1.0 that is still running raises the revision without saying what it has changed.
        writer.database().run("DELETE FROM accounts WHERE name = 'Ada'");
        writer.database().run("UPDATE roll SET revision = revision + 1");
        writer.addAccount({0, "Cy", Role::Player, "hash", 1});
        QVERIFY(!reader.snapshot()->find("Ada"));
        QVERIFY(reader.snapshot()->find("Cy"));
    }

    void aTrieAndItsCopiesStayApart() {
        QRandomGenerator random(2);
        HashTrie<qint64, int> trie;
        std::map<qint64, int> model;
        std::vector<std::pair<HashTrie<qint64, int>, std::map<qint64, int>>> versions;
        for (int step = 1; step <= 20'000; ++step) {
            const qint64 key = random.bounded(5000);
            if (step % 3 == 0) {
                trie.remove(key);
                model.erase(key);
            } else {
                trie.edit(key) = step;
                model[key] = step;
            }
            if (step % 2000 == 0)
                versions.emplace_back(trie, model);
        }
        for (const auto& [copy, expected] : versions) {
            std::map<qint64, int> visited;
            copy.forEach([&](qint64 key, int value) { visited[key] += value; });
            QVERIFY(visited == expected);
            for (qint64 key = 0; key < 5000; ++key)
                QCOMPARE(copy.find(key) ? *copy.find(key) : 0, expected.contains(key) ? expected.at(key) : 0);
        }
    }
};

FUSEYARD_SUITE(SnapshotsTest);
#include "snapshots_test.moc"
