#include "hostpanel/accounts/store.h"
#include "tests/support/program.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace fuseyard;
using namespace fuseyard::test;

/// `account`, `admin` and `backup`, against a real `serve`.
class HostingTest : public QObject {
    Q_OBJECT

    static constexpr auto password = "correct horse";

    struct Served {
        Served(const Folder& home, const QString& data) : folder(home) {
            startProgram(process, folder, "serve --port 0 --data " + data);
            process.waitForReadyRead();
            address = QString(process.readLine()).section(u' ', 2).trimmed();
        }
        ~Served() {
            process.kill();
            process.waitForFinished();
        }
        Outcome admin(const QString& words, const QByteArray& input = {}) const {
            return runProgram(folder, "admin " + address + ' ' + words + " --user Root", password, input);
        }
        QString fingerprint() {
            process.setReadChannel(QProcess::StandardError);
            while (!log.contains("invite") && process.waitForReadyRead(process.bytesAvailable() > 0 ? 1 : 5000))
                log += process.readAll();
            return QRegularExpression("#(\\S+)").match(log += process.readAll()).captured(1);
        }

        const Folder& folder;
        QProcess process;
        QString address;
        QString log;
    };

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

    void aScriptSteersAServerAndAKillLosesNothing() {
        const Folder home;
        runProgram(home, "account add Root --data d --role administrator", password);
        {
            const Served server(home, "d");
            QCOMPARE(runProgram(home, "admin " + server.address + " status --user Root", "guess").status, 1);
            QCOMPARE(server.admin("explode").status, 2);
            QCOMPARE(server.admin("ban").status, 2);
            QCOMPARE(server.admin("end 5").status, 1);
            QCOMPARE(server.admin("create sunny-meadow").json()["id"].toInt(), 1);
            const QJsonValue match = server.admin("status").json()["matches"][0];
            QVERIFY(match[u"map"] == "sunny-meadow" && match[u"mode"] == "deathmatch" && match[u"players"].isArray());
            runProgram(home, "new bombeirb mine.fuse.yaml");
            QCOMPARE(server.admin("add-map mine.fuse.yaml yes").json()["offered"], true);
            QCOMPARE(server.admin("add-account Bo moderator", "a long password\n").status, 0);
            QCOMPARE(server.admin("ban 2001:db8::1 7d =too much noise").status, 0);
        }
        Served server(home, "d");
        VERIFY_CONTAINS(server.admin("bans --csv").out, "\"'=too much noise\",\"2001:db8::/64\"");
        QCOMPARE(server.admin("accounts").json()["accounts"][0][u"role"].toString(), "moderator");
        QCOMPARE(server.admin("audit --limit 1").json()["audit"][0][u"command"].toString(), "ban");
        QCOMPARE(server.admin("maps").json()["maps"][0][u"name"].toString(), "mine");
        QCOMPARE(server.admin("drain").status, 0);
        QVERIFY(server.process.waitForFinished() && server.process.exitStatus() == QProcess::NormalExit);
        QCOMPARE(server.process.exitCode(), 0);
    }

    void aBackupOfARunningServerStartsWithItsCertificate() {
        const Folder home;
        home.write("d/config.yaml", "name: Attic\n");
        Served server(home, "d");
        runProgram(home, "account add Root --data d --role administrator", password);
        const QString inner = server.admin("backup").json()["folder"].toString();
        Database writer(home.filePath("d/accounts.sqlite"));
        writer.run("BEGIN IMMEDIATE");
        QCOMPARE(runProgram(home, "backup copy --data d").status, 0);
        VERIFY_CONTAINS(runProgram(home, "backup copy --data d").error, "exists already");
        QVERIFY(!QFile::exists(home.filePath("copy/backups")));
        for (const QString& copy : {QString("copy"), inner}) {
            Served restored(home, copy);
            QCOMPARE(restored.admin("status").json()["name"].toString(), "Attic");
            QCOMPARE(restored.fingerprint().size(), 43);
            QCOMPARE(restored.fingerprint(), server.fingerprint());
        }
    }
};

FUSEYARD_SUITE(HostingTest);
#include "hosting_test.moc"
