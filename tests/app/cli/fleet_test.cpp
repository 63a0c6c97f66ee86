#include "gamecore/formats/storage/files.h"
#include "hostpanel/server/operations/agones.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"
#include "tests/support/program.h"

#include <QStandardPaths>

using namespace fuseyard;
using namespace fuseyard::test;

namespace {

/// A stand-in for the Agones sidecar. It answers the REST calls, and records the states that they lead to.
class MockSidecar final : public QTcpServer {
public:
    MockSidecar() {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            while (QTcpSocket* socket = nextPendingConnection())
                connect(socket, &QTcpSocket::readyRead, this, [this, socket] { answer(*socket); });
        });
    }

    bool up = true;
    int healthPings = 0;
    QString state = "Scheduled";
    QStringList history;

private:
    void answer(QTcpSocket& socket) {
        const QByteArray received = socket.peek(1 << 16);
        if (!received.endsWith(received.startsWith("POST") ? "\r\n\r\n{}" : "\r\n\r\n"))
            return;
        const QString call = QString(socket.readAll()).section(u' ', 0, 1);
        const QMap<QString, QString> states{
            {"POST /ready", "Ready"}, {"POST /allocate", "Allocated"}, {"POST /shutdown", "Shutdown"}};
        const bool taken = up && (states.contains(call) || call == "POST /health" || call == "GET /gameserver");
        if (taken && call == "POST /health")
            ++healthPings;
        if (taken && states.contains(call)) {
            state = states[call];
            history << state;
        }
        const QByteArray body = R"({"status": {"state": ")" + state.toUtf8() + R"("}})";
        socket.write((taken ? "HTTP/1.1 200 OK" : "HTTP/1.1 503 Later") + QByteArray("\r\nContent-Length: ") +
                     QByteArray::number(body.size()) + "\r\n\r\n" + body);
    }
};

} // namespace

/// The features for those who run many servers: metrics, the JSON log and Agones.
class FleetTest : public QObject {
    Q_OBJECT

private slots:
    void metricsCountWhatTheServerDoes() {
        const Folder home;
        Served server(home, "--data d --metrics-port 0");
        QCOMPARE(runProgram(home, "bots " + server.address + " --players 2 --seconds 0.3 --map sunny-meadow").status,
                 0);
        QTRY_COMPARE(server.metric("fuseyard_players"), 0);
        QCOMPARE(server.metric("fuseyard_matches{phase=\"playing\"}"), 1);
        QVERIFY(server.metric("fuseyard_ticks_total") > 18);
        QVERIFY(server.metric("fuseyard_sent_bytes_total") > 1000);
        QVERIFY(server.metric("fuseyard_log_lines_total{topic=\"players\"}") >= 4);

        const QString taken = server.metricsAddress.section(u':', 1);
        VERIFY_CONTAINS(runProgram(home, "serve --port 0 --data e --metrics-port " + taken).error,
                        "another program is using it");
        QVERIFY(server.metricsAddress.startsWith("127.0.0.1:"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, dial({"127.0.0.2", taken.toUShort()}));
    }

    void metricsPassPromtool() {
        if (QStandardPaths::findExecutable("promtool").isEmpty())
            QSKIP("promtool is not installed");
        const Folder home;
        const Served server(home, "--data d --metrics-port 0");
        QProcess check;
        check.setStandardInputFile(home.write("metrics", server.metrics()));
        check.start("promtool", {"check", "metrics"});
        QVERIFY(check.waitForFinished());
        QVERIFY2(check.exitCode() == 0, check.readAllStandardError().constData());
        QVERIFY(home.read("metrics").contains("fuseyard_build_info"));
    }

    void everyLineOfAJsonLogIsAnObject() {
        const Folder home;
        home.write("d/maps/a\"b\n.txt", "no map");
        const Outcome served = runProgram(home, "serve --port 0 --data d --log-format json", {}, "q\n");
        const Outcome failed = runProgram(home, "serve --port 0 --data d --log-format json --maps nowhere");
        QStringList levels;
        for (const QString& line : (served.error + failed.error).split(u'\n', Qt::SkipEmptyParts)) {
            const QJsonObject entry = QJsonDocument::fromJson(line.toUtf8()).object();
            QCOMPARE(entry.keys(), (QStringList{"level", "message", "time", "topic"}));
            levels << entry["level"].toString();
        }
        QCOMPARE(levels, (QStringList{"warning", "info", "error"}));
        QCOMPARE(served.status, 0);
        QCOMPARE(failed.status, 2);
    }

    void underAgonesItIsAllocatedWhilePlayersAreConnectedAndWaitsForALateSidecar() {
        MockSidecar sidecar;
        sidecar.up = false;
        Network net(platformerMap({"P..P"}));
        const Agones agones(net.fullServer, {sidecar.serverPort(), 20, 5});
        QTRY_VERIFY(net.log.contains("failed, and will be repeated"));
        sidecar.up = true;
        QTRY_COMPARE(sidecar.state, "Ready");
        QTRY_VERIFY(sidecar.healthPings > 2);
        GameClient& ada = net.browse("Ada");
        net.run(10);
        QTRY_COMPARE(sidecar.state, "Allocated");
        net.play({&ada});
        ada.leave();
        net.run(10);
        const int pingsAtLeaving = sidecar.healthPings;
        QTRY_VERIFY(sidecar.healthPings > pingsAtLeaving + 10);
        QCOMPARE(sidecar.state, "Allocated");
        ada.close();
        net.run(10);
        QTRY_COMPARE(sidecar.history, (QStringList{"Ready", "Allocated", "Ready"}));
        // A server that is allocated for players who never come becomes ready again.
        const int healthPings = sidecar.healthPings;
        sidecar.state = "Allocated";
        QTRY_COMPARE(sidecar.state, "Ready");
        QVERIFY(sidecar.healthPings - healthPings >= 3);
    }

    void underAgonesItStaysAllocatedUntilItsResultsAreInTheDatabase() {
        MockSidecar sidecar;
        Network net(platformerMap({"P..P"}));
        const Agones agones(net.fullServer, {sidecar.serverPort(), 20, 5});
        GameClient& ada = net.browse("Ada");
        net.play({&ada});
        net.run(10);
        QTRY_COMPARE(sidecar.state, "Allocated");
        Database other(net.data.filePath(databaseName));
        other.begin();
        net.runCommand("end", {{"match", 1}});
        ada.close();
        net.run(10);
        const int healthPings = sidecar.healthPings;
        QTRY_VERIFY(sidecar.healthPings > healthPings + 10);
        QCOMPARE(sidecar.state, "Allocated");
        other.commit();
        QTRY_COMPARE(sidecar.state, "Ready");
        QCOMPARE(other.valueOf("SELECT COUNT(*) FROM results").toInt(), 1);
    }

    void underAgonesAStoppingServerWaitsForItsDatabase() {
        MockSidecar sidecar;
        const Folder home;
        qputenv("AGONES_SDK_HTTP_PORT", QByteArray::number(sidecar.serverPort()));
        Served server(home, "--data d --agones --set match.countdown-ticks=0");
        GameClient ada;
        ada.open({must(parseInvite(server.address)), "Ada"});
        QTRY_VERIFY(!ada.listing().maps.empty());
        ada.create({ada.listing().maps.front().hash});
        QTRY_COMPARE(ada.state(), GameClient::State::InLobby);
        ada.start();
        QTRY_VERIFY(ada.world().tick > 0);
        Database other(home.filePath("d/accounts.sqlite"));
        other.begin();
        ada.leave();
        server.process.terminate();
        QTRY_COMPARE(ada.state(), GameClient::State::Offline);
        const int healthPings = sidecar.healthPings;
        QTRY_VERIFY(sidecar.healthPings > healthPings);
        other.commit();
        QTRY_COMPARE(sidecar.state, "Shutdown");
        QCOMPARE(other.valueOf("SELECT COUNT(*) FROM results").toInt(), 1);
    }

    void metricsAreBoundLikeTheServerAndOutlastSilentCallers() {
        if (!QTcpServer().listen(QHostAddress::LocalHostIPv6))
            QSKIP("this machine has no IPv6 loopback");
        const Folder home;
        const Served server(home, "--data d --bind ::1 --metrics-port 0");
        std::array<QTcpSocket, 40> silent;
        for (QTcpSocket& socket : silent) {
            socket.connectToHost(QHostAddress::LocalHostIPv6, server.metricsAddress.section(u':', -1).toUShort());
            QVERIFY(socket.waitForConnected());
        }
        QCOMPARE(server.metric("fuseyard_players"), 0);
    }

    void underAgonesSigtermDrainsAndThenShutsDown() {
        MockSidecar sidecar;
        const Folder home;
        qputenv("AGONES_SDK_HTTP_PORT", QByteArray::number(sidecar.serverPort()));
        Served server(home, "--data d --agones");
        QTRY_COMPARE(sidecar.state, "Ready");
        GameClient ada;
        ada.open({must(parseInvite(server.address)), "Ada"});
        QTRY_VERIFY(!ada.listing().maps.empty());
        ada.create({ada.listing().maps.front().hash});
        QTRY_COMPARE(ada.state(), GameClient::State::InLobby);
        ada.start();
        QTRY_VERIFY(ada.replica());
        QTRY_COMPARE(sidecar.state, "Allocated");
        bool told = false;
        connect(&ada, &GameClient::announced, this, [&] { told = true; });
        server.process.terminate();
        QTRY_VERIFY(told);
        const int steps = ada.world().steps;
        QTRY_VERIFY(ada.world().steps > steps + 30);
        ada.leave();
        QTRY_COMPARE_WITH_TIMEOUT(server.process.state(), QProcess::NotRunning, 20'000);
        QCOMPARE(sidecar.history, (QStringList{"Ready", "Allocated", "Shutdown"}));
        QCOMPARE(server.process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(server.process.exitCode(), 0);
    }
};

FUSEYARD_SUITE(FleetTest);
#include "fleet_test.moc"
