#include "hostpanel/accounts/account_store.h"
#include "tests/support/program.h"

#include <QJsonArray>

using namespace fuseyard;
using namespace fuseyard::test;

/// `account`, `admin` and `backup`, against a real `serve`.
class HostingTest : public QObject {
    Q_OBJECT

    static constexpr auto password = "correct horse";

    static Outcome admin(const Served& server, const QString& words, const QByteArray& input = {}) {
        return runProgram(server.folder, "admin " + server.address + ' ' + words + " --user Root", password, input);
    }

private slots:
    void accountsAreMadeWithoutAServer() {
        const Folder home;
        VERIFY_CONTAINS(runProgram(home, "account add Root --data d").error, "FUSEYARD_PASSWORD");
        QCOMPARE(runProgram(home, "account add Root --data d --role king", password).status, 2);
        QCOMPARE(runProgram(home, "account add Root --data d --role administrator", password).status, 0);
        QCOMPARE(runProgram(home, "account add ROOT --data d", password).status, 1);
        QCOMPARE(runProgram(home, "account add Bo --data d", {}, "typed in\r\n").status, 0);
        QCOMPARE(runProgram(home, "account role Bo moderator --data d").status, 0);
        QCOMPARE(runProgram(home, "account list --data d").out.simplified(), "administrator Root moderator Bo");
        QCOMPARE(runProgram(home, "account remove Bo --data d").status, 0);
        QCOMPARE(runProgram(home, "account reset Bo --data d", password).status, 1);
        QCOMPARE(runProgram(home, "account list --json --data d").json()["accounts"].toArray().size(), 1);
        QCOMPARE(runProgram(home, "account list --data nowhere").status, 2);
    }

    void aScriptManagesAServerAndAKillLosesNothing() {
        const Folder home;
        runProgram(home, "account add Root --data d --role administrator", password);
        {
            const Served server(home, "--data d");
            QCOMPARE(runProgram(home, "admin " + server.address + " status --user Root", "guess").status, 1);
            QCOMPARE(admin(server, "explode").status, 2);
            QCOMPARE(admin(server, "ban").status, 2);
            QCOMPARE(admin(server, "end 5").status, 1);
            QCOMPARE(admin(server, "create-match sunny-meadow").json()["id"].toInt(), 1);
            const QJsonValue match = admin(server, "status").json()["matches"][0];
            QVERIFY(match[u"map"] == "sunny-meadow");
            QVERIFY(match[u"mode"] == "deathmatch");
            QVERIFY(match[u"players"].isArray());
            runProgram(home, "new bombeirb mine.fuse.yaml");
            QCOMPARE(admin(server, "add-map mine.fuse.yaml yes").json()["offered"], true);
            QCOMPARE(admin(server, "add-account Bo moderator", "a long password\n").status, 0);
            QCOMPARE(admin(server, "ban 2001:db8::1 7d =too much noise").status, 0);
        }
        Served server(home, "--data d");
        VERIFY_CONTAINS(admin(server, "bans --csv").out, "\"'=too much noise\",\"2001:db8::/64\"");
        QCOMPARE(admin(server, "accounts").json()["accounts"][0][u"role"].toString(), "moderator");
        QCOMPARE(admin(server, "audit --limit 1").json()["audit"][0][u"command"].toString(), "ban");
        QCOMPARE(admin(server, "maps").json()["maps"][0][u"name"].toString(), "mine");
        QCOMPARE(admin(server, "drain").status, 0);
        QVERIFY(server.process.waitForFinished());
        QCOMPARE(server.process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(server.process.exitCode(), 0);
    }

    void aBackupOfARunningServerStartsWithItsCertificate() {
        const Folder home;
        home.write("d/config.yaml", "name: Attic\n");
        Served server(home, "--data d");
        runProgram(home, "account add Root --data d --role administrator", password);
        const QString inner = admin(server, "backup").json()["folder"].toString();
        Database writer(home.filePath("d/accounts.sqlite"));
        writer.run("BEGIN IMMEDIATE");
        QCOMPARE(runProgram(home, "backup copy --data d").status, 0);
        VERIFY_CONTAINS(runProgram(home, "backup copy --data d").error, "exists already");
        QVERIFY(!QFile::exists(home.filePath("copy/backups")));
        for (const QString& copy : {QString("copy"), inner}) {
            Served restored(home, "--data " + copy);
            QCOMPARE(admin(restored, "status").json()["name"].toString(), "Attic");
            QCOMPARE(restored.fingerprint().size(), 43);
            QCOMPARE(restored.fingerprint(), server.fingerprint());
        }
    }
};

FUSEYARD_SUITE(HostingTest);
#include "hosting_test.moc"
