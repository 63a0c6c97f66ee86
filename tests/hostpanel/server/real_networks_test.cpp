#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QNetworkProxy>
#include <QSignalSpy>
#include <QUdpSocket>

using namespace fuseyard;
using namespace fuseyard::test;

/// Datagrams, lag compensation and the traffic of the listing, with a real server and real clients.
class RealNetworksTest : public QObject {
    Q_OBJECT

    static Map arena() { return platformerMap({"....................", "P..................P"}); }
    static void verifyInStep(Network& net, const GameClient& client) {
        const Fixed before = net.world().findPlayer(client.player())->body().x;
        net.held[&client] = actionsOf(before < 100_u ? "right" : "left");
        net.run(40);
        QVERIFY(net.world().findPlayer(client.player())->body().x != before);
        QVERIFY(net.world().steps - client.world().steps <= 4);
    }
    static void hostCopies(Network& net, int count) {
        std::vector<HostedMapPtr> maps{net.hostedMap};
        Map map = arena();
        for (int index = 1; index < count; ++index) {
            map.name = QString("Copy %1").arg(index);
            maps.push_back(must(makeHostedMap(QString("copy-%1").arg(index), map)));
        }
        net.server.setRotation(maps);
    }

private slots:
    void playGoesByDatagramAndOnAfterARematch() {
        Network net(arena());
        GameClient& ada = net.browse("Ada");
        GameClient& bo = net.browse("Bo");
        net.play({&ada, &bo});
        QVERIFY(ada.linkQuality().usesDatagrams);
        verifyInStep(net, ada);
        net.server.findMatch(ada.match().id)->finishNow();
        net.runUntil([&] { return !ada.finish().choices.empty(); });
        QCOMPARE(ada.world().match.status, Status::Finished);
        ada.vote(1);
        bo.vote(1);
        net.runUntil([&] { return ada.replica() && ada.world().match.status == Status::Playing; });
        verifyInStep(net, ada);
        QVERIFY(ada.linkQuality().usesDatagrams);
        QVERIFY(net.errors.empty());
    }

    void behindAProxyThatPassesOnlyTcpPlayGoesOn() {
        Network net(arena());
        net.delay(0, 0);
        GameClient& ada = net.browse("Ada");
        net.play({&ada});
        QVERIFY(!ada.linkQuality().usesDatagrams);
        verifyInStep(net, ada);
    }

    void theSearchPortIsLeftToTheBeacons() {
        DatagramRouter first;
        DatagramRouter second;
        DatagramRouter third;
        quint16 port = 20000;
        for (; port < 20100 && !first.open(QHostAddress::LocalHost, port, port); ++port) {
        }
        QCOMPARE(first.port(), port + 1);
        QVERIFY(!second.open(QHostAddress::LocalHost, port, port));
        first.close();
        QVERIFY(third.open(QHostAddress::LocalHost, port, port));
    }

    void aServerWithoutTlsTakesNoDatagrams() {
        Network net(arena(), {.tls = false});
        QCOMPARE(net.server.datagramPort(), 0);
        QCOMPARE(net.browse("Ada").accepted().datagrams, protocol::NoDatagrams);
    }

    void junkOnTheDatagramPortGetsNoAnswer() {
        Network net(arena());
        GameClient& ada = net.browse("Ada");
        net.play({&ada});
        QUdpSocket stranger;
        stranger.setProxy(QNetworkProxy::NoProxy);
        QVERIFY(stranger.bind(QHostAddress::LocalHost));
        for (const int size : {0, 1, 4, 21, 29, 1200, 1201, 9000})
            stranger.writeDatagram(QByteArray(size, 'x'), QHostAddress::LocalHost, net.server.datagramPort());
        verifyInStep(net, ada);
        QVERIFY(!stranger.hasPendingDatagrams());
    }

    void theServerKnowsWhichTickAShooterSees_data() {
        QTest::addColumn<int>("delay");
        for (const int delay : {0, 2, 4})
            QTest::addRow("%d ticks each way", delay) << delay;
    }
    void theServerKnowsWhichTickAShooterSees() {
        QFETCH(const int, delay);
        Network net(arena());
        net.delay(delay, delay);
        GameClient& ada = net.browse("Ada");
        net.play({&ada});
        net.run(5 * ticksPerSecond);
        net.held[&ada] = actionsOf("jump");
        net.run(1);
        const int shown = ada.replica()->shownStep();
        net.runUntil([&] { return net.world().findPlayer(ada.player())->get<Player>().held != Actions::None; });
        QCOMPARE(net.world().steps - net.world().lagCompensation->lagOf(ada.player()), shown);
    }

    void theMapsAreListedOnlyWhenTheyChange() {
        Network net(arena());
        hostCopies(net, 40);
        GameClient& ada = net.browse("Ada");
        net.play({&ada});
        GameClient& bo = net.browse("Bo");
        const QSignalSpy listed(&bo, &GameClient::listingChanged);
        const qint64 before = bo.bytesReceived();
        net.run(10 * ticksPerSecond);
        QVERIFY(listed.size() >= 9);
        QVERIFY(bo.bytesReceived() - before < 3000);
        QCOMPARE(bo.listing().maps.size(), 40U);
        hostCopies(net, 3);
        net.runUntil([&] { return bo.listing().maps.size() == 3; }, 20);
    }

    void aClientOfTheFirstReleaseGetsWholeListingsButFewer() {
        Network net(arena());
        hostCopies(net, 100);
        net.play({&net.browse("Ada")});
        RawClient& old = net.raw();
        old.channel.send(protocol::Hello{.version = protocol::version, .name = "Old"});
        net.run(20);
        old.received.clear();
        for (int second = 0; second < 20; ++second) {
            old.channel.send(protocol::Ping{});
            net.run(ticksPerSecond);
        }
        const auto listings = old.all<protocol::Listing>();
        QVERIFY(!listings.empty() && listings.size() <= 3);
        QCOMPARE(listings.back().maps.size(), 100U);
        net.browse("Bo");
        net.runUntil([&] { return old.all<protocol::Listing>().back().online == 3; }, 20);
    }
};

FUSEYARD_SUITE(RealNetworksTest);
#include "real_networks_test.moc"
