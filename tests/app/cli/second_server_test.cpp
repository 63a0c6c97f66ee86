#include "tests/support/drawn_game.h"
#include "tests/support/network.h"
#include "tests/support/program.h"
#include "tests/support/user.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Only one server at a time uses a data folder.
class SecondServerTest : public QObject {
    Q_OBJECT

    static void kill(Served& server) {
        server.process.kill();
        server.process.waitForFinished();
    }

private slots:
    void serveIsRefusedUntilTheFirstServerIsKilled() {
        const Folder home;
        Served first(home, "--data d");
        QVERIFY(QFile::link(home.filePath("d"), home.filePath("link")));
        for (const QString name : {"d", "link"}) {
            const Outcome second = runProgram(home, "serve --port 0 --data " + name);
            QCOMPARE(second.status, 2);
            VERIFY_CONTAINS(second.error, home.filePath(name) + ": another server is using this data folder");
        }
        kill(first);
        VERIFY_CONTAINS(Served(home, "--data d").address, "127.0.0.1:");
    }

    void accountsAndBackupsWorkBesideAServer() {
        const Folder home;
        const Served server(home, "--data d");
        QCOMPARE(runProgram(home, "account add Ada --data d", "a long password").status, 0);
        QCOMPARE(runProgram(home, "backup copy --data d").status, 0);
        const Served restored(home, "--data copy");
        VERIFY_CONTAINS(runProgram(home, "account list --data copy").out, "Ada");
    }

    void aRefusedServerChangesNothingUntilTheFolderIsFree() {
        const Folder data;
        std::optional<Network> first(std::in_place, platformerMap({"P..P"}), ServerConfig(), data.path());
        Server second({data.path()});
        VERIFY_CONTAINS(errorOf(second.open()), "another server");
        VERIFY_CONTAINS(errorOf(second.openMaps()), "another server");

        const auto owner = std::make_shared<Caller>(Caller{{0, "Root", Role::Administrator}, {}, true});
        const auto rename = [&] {
            std::optional<QString> error;
            second.call(owner, {.id = 1, .command = "set", .arguments = R"({"key": "name", "value": "Attic"})"},
                        [&](const protocol::Reply& reply) { error = reply.error; });
            std::ignore = QTest::qWaitFor([&] { return error.has_value(); }, 60'000);
            return error.value_or("no answer");
        };
        VERIFY_CONTAINS(rename(), "another server");
        QVERIFY(!QFile::exists(data.filePath("config.yaml")));
        first.reset();
        QCOMPARE(rename(), "");
        VERIFY_CONTAINS(data.read("config.yaml"), "Attic");
    }

    void thePanelNamesTheFolderAndStartsOnceItIsFree() {
        User user;
        Served first(user.folder, "--data data/server");
        HostController& host = *user.window().shell().host();
        user.click("Host");
        QTRY_VERIFY(user.sees("another server is using this data folder"));
        QVERIFY(user.sees(user.folder.filePath("data/server")));
        user.fill("port", "0");
        user.click("Start the server");
        QTRY_VERIFY(!host.localServer().starting());
        QVERIFY(!host.running());

        kill(first);
        user.click("Start the server");
        QTRY_VERIFY_WITH_TIMEOUT(host.running(), 30'000);
    }
};

FUSEYARD_SUITE(SecondServerTest);
#include "second_server_test.moc"
