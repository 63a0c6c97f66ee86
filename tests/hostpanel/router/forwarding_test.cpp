#include "hostpanel/router/nat_pmp_router.h"
#include "hostpanel/router/port_forwarder.h"
#include "hostpanel/router/upnp_router.h"
#include "tests/support/home_router.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace std::chrono_literals;
using ForwardingState = Forwarding::State;

/// A PortForwarder talks to the real miniupnpd, in a closed network.
class ForwardingTest : public QObject {
    Q_OBJECT

    using Protocol = PortMapping::Protocol;
    static constexpr int patience = 60'000;

    static Forwarding ask(PortForwarder& forwarder, const ForwardedPorts& ports) {
        forwarder.open(ports);
        if (!QTest::qWaitFor([&] { return forwarder.forwarding().state != ForwardingState::Asking; }, patience))
            throw std::runtime_error("the forwarder has not finished asking");
        return forwarder.forwarding();
    }

    static void addProtocolRows() {
        QTest::addColumn<bool>("upnp");
        QTest::newRow("UPnP") << true;
        QTest::newRow("NAT-PMP") << false;
    }

    static HomeRouter::Options protocolOfRow() {
        QFETCH(const bool, upnp);
        return {.upnp = upnp, .natPmp = !upnp};
    }

    /// Forwards an outer port to another program, and leaves it so.
    static bool take(Protocol protocol, quint16 outerPort) {
        QFETCH(const bool, upnp);
        const std::unique_ptr<Router> router = upnp ? findUpnpRouter({}) : findNatPmpRouter();
        return router && router->add({protocol, 9000, outerPort, 600s});
    }

private slots:
    void initTestCase() {
        if (!isInHomeNetwork())
            QSKIP("It runs only in the closed network that CTest makes for it");
    }

    void bothPortsAreForwardedRenewedAndRemoved_data() { addProtocolRows(); }
    void bothPortsAreForwardedRenewedAndRemoved() {
        const HomeRouter::Options options = protocolOfRow();
        const HomeRouter router(options);
        PortForwarder forwarder(4s);
        const Forwarding forwarding = ask(forwarder, {7643, 7644});
        QCOMPARE(forwarding.state, ForwardingState::Open);
        VERIFY_CONTAINS(forwarding.description(), "forwards 11.0.0.1:7643");
        const QStringList both{"tcp 7643 192.168.77.2:7643", "udp 7644 192.168.77.2:7644"};
        QTRY_COMPARE_WITH_TIMEOUT(router.forwarded(), both, patience);

        // Four rounds of two requests outlast the first lease.
        const QString request = options.upnp ? "AddPortMapping: ext port" : "NAT-PMP port mapping request";
        QTRY_VERIFY_WITH_TIMEOUT(router.log().count(request) >= 8, patience);
        QTRY_COMPARE_WITH_TIMEOUT(router.forwarded(), both, patience);

        forwarder.close();
        QTRY_COMPARE_WITH_TIMEOUT(router.forwarded(), QStringList(), patience);
        // This lease is too long to run out during the test.
        auto lasting = std::make_unique<PortForwarder>();
        QCOMPARE(ask(*lasting, {7643, 7644}).state, ForwardingState::Open);
        QCOMPARE(router.forwarded(), both);
        lasting.reset();
        QCOMPARE(router.forwarded(), QStringList());
    }

    void aTakenPortMovesBothPortsAndIsLeftAlone_data() {
        QTest::addColumn<bool>("upnp");
        QTest::addColumn<bool>("isTcp");
        QTest::newRow("UPnP, TCP") << true << true;
        QTest::newRow("UPnP, UDP") << true << false;
        QTest::newRow("NAT-PMP, TCP") << false << true;
        QTest::newRow("NAT-PMP, UDP") << false << false;
    }

    void aTakenPortMovesBothPortsAndIsLeftAlone() {
        QFETCH(const bool, isTcp);
        const HomeRouter router(protocolOfRow());
        QVERIFY(take(isTcp ? Protocol::Tcp : Protocol::Udp, isTcp ? 7643 : 7644));
        const QStringList taken = router.forwarded();
        QCOMPARE(taken.size(), 1);
        {
            PortForwarder forwarder;
            const Forwarding forwarding = ask(forwarder, {7643, 7644});
            QCOMPARE(forwarding.state, ForwardingState::Open);
            VERIFY_CONTAINS(forwarding.description(), "Port 7643 was not free");
            QStringList expected{taken.front(), QString("tcp %1 192.168.77.2:7643").arg(forwarding.outerPort),
                                 QString("udp %1 192.168.77.2:7644").arg(forwarding.outerPort + 1)};
            expected.sort();
            QCOMPARE(router.forwarded(), expected);
        }
        QCOMPARE(router.forwarded(), taken);
    }

    void aTakenPortIsNamedIfTheRouterGivesNoOther() {
        const HomeRouter router({.natPmp = false, .allowedPorts = "7643"});
        QVERIFY(findUpnpRouter({})->add({Protocol::Tcp, 9000, 7643, 600s}));
        PortForwarder forwarder;
        const Forwarding forwarding = ask(forwarder, {7643, 7644});
        QCOMPARE(forwarding.state, ForwardingState::PortTaken);
        VERIFY_CONTAINS(forwarding.description(), "Start it on another port");
    }

    void tcpAloneIsForwardedIfUdpIsRefused() {
        const HomeRouter router({.allowedPorts = "7643"});
        PortForwarder forwarder;
        VERIFY_CONTAINS(ask(forwarder, {7643, 7644}).description(), "does not forward UDP port 7644");
        QCOMPARE(router.forwarded(), QStringList{"tcp 7643 192.168.77.2:7643"});
    }

    void aRefusalSaysWhatToForwardByHand() {
        const HomeRouter router({.allowedPorts = "2000"});
        PortForwarder forwarder;
        const Forwarding forwarding = ask(forwarder, {7643, 7644});
        QCOMPARE(forwarding.state, ForwardingState::Refused);
        VERIFY_CONTAINS(forwarding.description(), "forward TCP port 7643 and UDP port 7644 to 192.168.77.2");
        QCOMPARE(router.forwarded(), QStringList());
    }

    void aSharedAddressIsRecognised_data() { addProtocolRows(); }
    void aSharedAddressIsRecognised() {
        HomeRouter::Options options = protocolOfRow();
        options.reportedAddress.clear();
        const HomeRouter router(options);
        PortForwarder forwarder;
        const Forwarding forwarding = ask(forwarder, {7643, 7644});
        QCOMPARE(forwarding.state, ForwardingState::SharedAddress);
        VERIFY_CONTAINS(forwarding.description(), "Let a friend host");
    }

    void aRouterThatComesLateOrRestartsIsAskedAgain() {
        PortForwarder forwarder(4s);
        QCOMPARE(ask(forwarder, {7643}).state, ForwardingState::NoRouter);
        for (const char* address : {"11.0.0.1", "11.0.0.2"}) {
            const HomeRouter router({.reportedAddress = address});
            QTRY_COMPARE_WITH_TIMEOUT(forwarder.forwarding().outerAddress, QHostAddress(address), patience);
            QTRY_COMPARE_WITH_TIMEOUT(router.forwarded(), QStringList{"tcp 7643 192.168.77.2:7643"}, patience);
        }
    }

    void closingWhileItAsksLeavesNothingBehind() {
        const HomeRouter router({});
        PortForwarder forwarder;
        forwarder.open({7643, 7644});
        forwarder.close();
        QCOMPARE(forwarder.forwarding().state, ForwardingState::Off);
        QCOMPARE(ask(forwarder, {8000}).outerPort, 8000);
        QCOMPARE(router.forwarded(), QStringList{"tcp 8000 192.168.77.2:8000"});
    }

    void aComputerWithAPublicAddressAsksNoRouter() {
        const HomeRouter router({});
        PortForwarder forwarder;
        QCOMPARE(ask(forwarder, {7643, 7644, QHostAddress("203.0.113.5")}).state, ForwardingState::NotNeeded);
        QVERIFY(!router.log().contains("192.168.77.2"));
    }
};

FUSEYARD_SUITE(ForwardingTest);
#include "forwarding_test.moc"
