#include "hostpanel/server/admin/restore.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QJsonArray>

using namespace fuseyard;
using namespace fuseyard::test;

/// Going back to a backup.
class RestoreTest : public QObject {
    Q_OBJECT

    const Map m_map = platformerMap({"P..P"});

    static QStringList namesIn(Network& net, const QString& list) {
        QStringList names;
        for (const QJsonValue row : net.runCommand(list)[list].toArray())
            names << row[u"name"].toString();
        names.sort();
        return names;
    }

private slots:
    void aRunningServerGoesBackKeepsItsNameAndLosesNothing() {
        Network net(m_map);
        net.addAccount("Root", "administrator");
        net.runCommand("set", {{"key", "most-players"}, {"value", 50}});
        net.runCommand("reload");
        net.runCommand("create-match", {{"map", "sunny-meadow"}});
        net.runCommand("backup");
        const QString backup = namesIn(net, "backups").at(0);
        const QDateTime madeAt = QFileInfo(net.data.filePath("backups/" + backup)).lastModified();
        net.addAccount("Later");
        net.runCommand("configure", {{"values", QJsonObject{{"name", "The Club"}, {"most-players", 9}}}});
        net.runCommand("end", {{"match", 1}});
        net.data.write("notes.txt", "mine");
        GameClient& guest = net.browse("Guest");

        must(net.call(net.console("Root").rpc(), "restore", {{"backup", backup}}));
        VERIFY_CONTAINS(net.errors[&guest].reason, "restoring a backup");
        QCOMPARE(namesIn(net, "accounts"), QStringList{"Root"});
        QCOMPARE(net.server.config().name, "The Club");
        QCOMPARE(net.server.config().mostPlayers, 50);
        QCOMPARE(net.browse("Guest").listing().matches.size(), 1U);
        QCOMPARE(net.data.read("notes.txt"), "mine");
        QCOMPARE(net.runCommand("audit")["audit"][0][u"command"], "restore");

        QCOMPARE(QFileInfo(net.data.filePath("backups/" + backup)).lastModified(), madeAt);
        const QString undo = namesIn(net, "backups").at(1);
        QVERIFY(undo.endsWith("-before-restore"));
        net.runCommand("restore", {{"backup", undo}});
        QCOMPARE(namesIn(net, "accounts"), (QStringList{"Later", "Root"}));
    }

    void aBackupThatIsMissingOrDamagedChangesNothing() {
        Network net(m_map);
        GameClient& guest = net.browse("Guest");
        net.data.write("backups/bad/accounts.sqlite", "This is not a database, though it is long enough for one.");
        for (const char* name : {"..", "../..", "absent", "bad"})
            QVERIFY2(!net.call(net.ownerRpc, "restore", {{"backup", name}}), name);
        QCOMPARE(guest.state(), GameClient::State::Browsing);
        QCOMPARE(QDir(net.data.filePath("backups")).entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"bad"});
    }

    void aRestoreThatACrashInterruptedIsCompletedAtTheNextStart() {
        const Folder data;
        {
            Network net(m_map, {}, data.path());
            net.addAccount("Ada");
            const QString backup = net.runCommand("backup")["folder"].toString();
            net.addAccount("Later");
            must(stageRestore(data.path(), backup, {}));
        }
        QDir(data.path()).mkpath("backups/.restore-departing");
        QVERIFY(QFile::rename(data.filePath("identity.pem"), data.filePath("backups/.restore-departing/identity.pem")));
        Network net(m_map, {}, data.path());
        QCOMPARE(namesIn(net, "accounts"), QStringList{"Ada"});
        QCOMPARE(data.read("identity.pem"), data.read("backups/" + namesIn(net, "backups").at(1) + "/identity.pem"));
    }
};

FUSEYARD_SUITE(RestoreTest);
#include "restore_test.moc"
