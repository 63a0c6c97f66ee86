#include "tests/support/authority.h"
#include "tests/support/home_router.h"
#include "tests/support/program.h"
#include "tests/support/user.h"

#include <QClipboard>
#include <QRegularExpression>
#include <QScopeGuard>

using namespace fuseyard;
using namespace fuseyard::test;

/// Hosts open their servers to the internet, with `serve` and in the window, and a friend joins through the router.
class InternetTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static Invite inviteOf(Served& server) {
        const auto hasInvite = [&] {
            server.log += server.process.readAllStandardError();
            return server.log.contains(QRegularExpression("invite: .*\n"));
        };
        if (!QTest::qWaitFor(hasInvite, patience))
            throw std::runtime_error(server.log.toStdString());
        return must(parseInvite(server.log));
    }

    /// Returns the rules for a server's two ports, which must be the only ones.
    static QStringList rulesFor(int tcpPort, int udpPort) {
        return {QString("tcp %1 192.168.77.2:%1").arg(tcpPort), QString("udp %1 192.168.77.2:%1").arg(udpPort)};
    }

    static void startForTheInternet(User& host) {
        host.click("Host");
        host.click("The internet");
        host.click("Start the server");
    }

private slots:
    void initTestCase() {
        if (!isInHomeNetwork())
            QSKIP("It runs only in the closed network that CTest makes for it");
    }

    void aFriendJoinsThroughTheRouterUntilTheServerIsTerminated() {
        const HomeRouter router({});
        runOn("home", {"ip", "address", "add", "2001:db8::2/64", "dev", "eth0", "nodad"});
        const auto removeAddress =
            qScopeGuard([] { QProcess::execute("ip", {"address", "del", "2001:db8::2/64", "dev", "eth0"}); });
        const Folder home;
        Served server(home, "--open-port --metrics-port 0");
        Invite invite = inviteOf(server);
        const quint16 port = invite.address.port;
        const QList<Address> all{{HomeRouter::publicAddress, port}, {"192.168.77.2", port}, {"2001:db8::2", port}};
        QCOMPARE(invite.addresses(), all);
        QCOMPARE(router.forwarded(), rulesFor(port, port));
        QVERIFY2(server.metricsAddress.startsWith("127.0.0.1:"), qPrintable(server.metricsAddress));

        invite.address.host = HomeRouter::outerAddress;
        const auto playOn = [&](const QString& computer) {
            const QString report = runOn(computer, {programPath(), "bots", invite.toString(), "--matches", "1",
                                                    "--players", "2", "--seconds", "1"});
            return QJsonDocument::fromJson(report.toUtf8())["connected"].toInt();
        };
        QCOMPARE(playOn("friend"), 2);
        // This router does not forward from the inside, so players at home need a further address.
        QCOMPARE(playOn("home"), 2);
        invite.alternatives.removeFirst();
        QCOMPARE(playOn("home"), 2);

        server.process.terminate();
        QVERIFY(server.process.waitForFinished(patience));
        QCOMPARE(server.process.exitCode(), 0);
        QCOMPARE(router.forwarded(), QStringList());
    }

    void aServerWithASharedAddressSaysSoAndStillServesItsNetwork() {
        const HomeRouter router({.reportedAddress = {}});
        const Folder home;
        Served server(home, "--open-port --bind 192.168.77.2");
        QCOMPARE(inviteOf(server).addresses(), QList{must(parseAddress(server.address))});
        VERIFY_CONTAINS(server.log, "your provider shares one address");
    }

    void anAddressThatNoRouterForwardsToIsRefused() {
        const Folder home;
        for (const QString address : {"127.0.0.1", "::1", "2001:db8::2"}) {
            const Outcome outcome = runProgram(home, "serve --open-port --bind " + address);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.error, "--open-port cannot be used with --bind " + address);
        }
    }

    void aCertifiedNameComesFirstInTheInvite() {
        Authority authority;
        authority.install();
        const Folder home;
        home.write("own.yaml", "certificate: " + authority.issue("game.test", "key").toUtf8());
        Served server(home, "--bind 0.0.0.0 --config own.yaml");
        const Invite invite = inviteOf(server);
        const QList<Address> both{{"game.test", invite.address.port}, {"192.168.77.2", invite.address.port}};
        QCOMPARE(invite.addresses(), both);
    }

    void theRouterHearsNothingUnlessTheHostChoosesTheInternet() {
        const HomeRouter router({});
        const auto packetsSoFar = [] { return runOn("router", {"nft", "list counter inet filter heard"}); };
        runOn("router", {"nft", "add counter inet filter heard; add chain inet filter input { type filter hook input "
                                "priority 0; }; add rule inet filter input ip saddr 192.168.77.2 meta l4proto "
                                "{ tcp, udp } counter name heard"});
        const Folder home;
        Served server(home, "--bind ::");
        QCOMPARE(inviteOf(server).address.host, "192.168.77.2");
        server.process.terminate();
        QVERIFY(server.process.waitForFinished(patience));
        {
            User host;
            host.click("Host");
            host.click("The network");
            host.click("Start the server");
            QTRY_VERIFY_WITH_TIMEOUT(host.sees("Running at 192.168.77.2:7643"), patience);
        }
        VERIFY_CONTAINS(packetsSoFar(), "packets 0 ");

        Served opened(home, "--open-port");
        inviteOf(opened);
        QVERIFY(!packetsSoFar().contains("packets 0 "));
    }

    void thePanelOpensThePortsUntilItStopsOrTheWindowCloses() {
        const HomeRouter router({});
        User host;
        startForTheInternet(host);
        QTRY_VERIFY_WITH_TIMEOUT(host.sees("The router forwards 11.0.0.1:7643"), patience);
        QCOMPARE(router.forwarded(), rulesFor(7643, 7644));
        host.click("Copy invite");
        const QList<Address> both{{HomeRouter::publicAddress, 7643}, {"192.168.77.2", 7643}};
        QCOMPARE(must(parseInvite(QGuiApplication::clipboard()->text())).addresses(), both);
        QCOMPARE(host.window().shell().host()->localServer().ownInvite().addresses(),
                 (QList<Address>{{"127.0.0.1", 7643}}));

        host.click("Stop");
        QTRY_COMPARE_WITH_TIMEOUT(router.forwarded(), QStringList(), patience);
        QTRY_VERIFY(!host.sees("The router forwards"));

        host.restart();
        host.click("Host");
        host.click("Start the server");
        QTRY_COMPARE_WITH_TIMEOUT(router.forwarded(), rulesFor(7643, 7644), patience);
        host.restart();
        QCOMPARE(router.forwarded(), QStringList());
    }

    void aDrainClosesThePorts() {
        const HomeRouter router({});
        User host;
        startForTheInternet(host);
        QTRY_COMPARE_WITH_TIMEOUT(router.forwarded(), rulesFor(7643, 7644), patience);
        host.window().shell().host()->run("drain", {{"seconds", 1}});
        QTRY_COMPARE_WITH_TIMEOUT(router.forwarded(), QStringList(), patience);
    }

    void thePanelSaysWhatToDoWithoutARouter() {
        User host;
        startForTheInternet(host);
        QTRY_VERIFY_WITH_TIMEOUT(host.sees("No router answered"), patience);
        QVERIFY(host.sees("forward TCP port 7643 and UDP port 7644"));
        QVERIFY(host.sees("Running at 192.168.77.2:7643"));
    }
};

FUSEYARD_SUITE(InternetTest);
#include "internet_test.moc"
