#include "hostpanel/net/own_addresses.h"
#include "tests/support/authority.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QCryptographicHash>
#include <QRegularExpression>

using namespace fuseyard;
using namespace fuseyard::test;

/// A client finds the server among the addresses of an invite, and recognises it by its key or by an authority.
class InvitesTest : public QObject {
    Q_OBJECT

    const Map m_map = platformerMap({"..........", "P........P"});

    /// Returns the error with which connecting ends, which has no reason after a success. `other` runs meanwhile.
    static ConnectionError visit(Network& net, const Invite& invite, const Fingerprint& pinned = {},
                                 Network* other = nullptr) {
        const GameClient& client = net.open({invite, "Ada", {}, pinned});
        net.runUntil([&] {
            if (other)
                other->run(1);
            // Names are resolved on another thread, for which simulated time would not wait.
            if (invite.address.host == "localhost")
                QTest::qWait(5);
            return client.state() != GameClient::State::Connecting;
        });
        return net.errors[&client];
    }

    static Invite movedTo(Invite invite, const Address& address, const QList<Address>& alternatives = {}) {
        invite.address = address;
        invite.alternatives = alternatives;
        return must(parseInvite(invite.toString()));
    }

    static Address closedPort() {
        QTcpServer listener;
        listener.listen(QHostAddress::LocalHost);
        return {"127.0.0.1", listener.serverPort()};
    }

private slots:
    void anInviteHoldsSeveralAddressesAndTheKey() {
        const Invite invite{.address = {"203.0.113.5", 7645},
                            .fingerprint = protocol::hashOf("certificate"),
                            .match = 3,
                            .key = protocol::hashOf("key"),
                            .alternatives = {{"192.168.1.2", 7643}, {"2001:db8::2", 7643}}};
        const QString text = invite.toString();
        const QString encoded = QString(text).replace("[", "%5B").replace("]", "%5D");
        for (const QString& sent : QStringList{text, encoded, "Come to " + text + ".", '(' + text + "), now"}) {
            const Invite read = must(parseInvite(sent));
            QCOMPARE(read.addresses(), invite.addresses());
            QCOMPARE(read.key, invite.key);
            QCOMPARE(read.fingerprint, invite.fingerprint);
            QCOMPARE(read.match, 3);
        }
        QCOMPARE(must(parseInvite(text + "/later=1")).toString(), text);
        VERIFY_CONTAINS(errorOf(parseInvite(text.chopped(5))), "cut short");
        VERIFY_CONTAINS(errorOf(parseInvite(text.section("/also", 0, 0).chopped(1))), "cut short");
        VERIFY_CONTAINS(errorOf(parseInvite(text + QString("/also=a:1").repeated(6))), "more than 8 addresses");

        // This is the pattern with which version 1.0 reads an invite.
        const auto old = QRegularExpression("fuseyard://([^\\s/#<>\"]+)(?:/(\\d{0,9}))?(?:#([\\w-]*))?").match(text);
        QCOMPARE(old.capturedTexts().mid(1),
                 (QStringList{"203.0.113.5:7645", "3", fingerprintText(invite.fingerprint)}));
    }

    void theAddressesOfSharedNetworksAreNotPublic() {
        for (const char* address : {"10.1.2.3", "100.64.0.1", "100.127.255.254", "172.31.0.1", "192.168.0.1",
                                    "192.0.0.2", "0.0.0.0", "", "fd00::1", "fe80::1"})
            QVERIFY2(!isPublicAddress(QHostAddress(address)), address);
        for (const char* address : {"100.63.255.254", "100.128.0.1", "172.32.0.1", "2001:db8::1"})
            QVERIFY2(isPublicAddress(QHostAddress(address)), address);
    }

    void theClientPassesOverAClosedPortASilentProgramAndAnotherServer() {
        Network net(m_map);
        Network stranger(m_map);
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        const QList<Address> rest{closedPort(), {"127.0.0.1", silent.serverPort()}, net.invite.address};
        GameClient& client = net.open({movedTo(net.invite, stranger.invite.address, rest), "Ada"});
        // The stranger gets every chance to answer first.
        for (int tick = 0; tick < 30; ++tick) {
            stranger.run(1);
            client.advance(1);
        }
        QCOMPARE(client.state(), GameClient::State::Connecting);
        net.runUntil([&] { return client.state() != GameClient::State::Connecting; });
        QCOMPARE(client.state(), GameClient::State::Browsing);
        QCOMPARE(client.fingerprints().key, net.invite.key);
        stranger.run(5);
        QVERIFY(!stranger.log.contains("Ada"));
    }

    void aStrangerAtTheLocalAddressIsNotOfferedForTrust() {
        Network net(m_map);
        Network stranger(m_map);
        const Invite invite = movedTo(net.invite, closedPort(), {stranger.invite.address});
        const ConnectionError error = visit(net, invite, {}, &stranger);
        QCOMPARE(error.kind, ConnectionError::Refused);
        VERIFY_CONTAINS(error.reason, stranger.invite.address.toString() + " has another certificate");

        const Invite withoutFingerprints = movedTo({}, closedPort(), {stranger.invite.address});
        QCOMPARE(visit(net, withoutFingerprints, {}, &stranger).kind, ConnectionError::Refused);
        QVERIFY(!stranger.log.contains("Ada"));
    }

    void aPinFindsTheServerAtAFurtherAddress() {
        Network net(m_map);
        QCOMPARE(visit(net, movedTo({}, closedPort(), {net.invite.address}), net.invite.key).reason, "");
        const Invite invite = movedTo(net.invite, closedPort(), {net.invite.address});
        VERIFY_CONTAINS(visit(net, invite, protocol::hashOf("another key")).reason, "changed since your last visit");
    }

    void addressesThatStaySilentTimeOut() {
        Network net(m_map);
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        const Invite invite = movedTo(net.invite, {"127.0.0.1", silent.serverPort()}, {closedPort()});
        QCOMPARE(visit(net, invite).kind, ConnectionError::TimedOut);
    }

    void anUnencryptedInviteTriesItsAddressesInOrder() {
        Network net(m_map, {.tls = false});
        Network stranger(m_map, {.tls = false});
        const Invite invite = movedTo(net.invite, closedPort(), {net.invite.address, stranger.invite.address});
        QCOMPARE(visit(net, invite, {}, &stranger).reason, "");
        VERIFY_CONTAINS(net.log, "Ada");
    }

    void invitesAndPinsOfTheFirstReleaseStillWork() {
        Network net(m_map);
        const QString text =
            "fuseyard://" + net.invite.address.toString() + "/#" + fingerprintText(net.invite.fingerprint);
        QCOMPARE(visit(net, must(parseInvite(text)), net.invite.fingerprint).reason, "");

        const QByteArray pem = net.data.read("identity.pem");
        const QByteArray der = QByteArray::fromBase64(QString(pem).section("-----", 2, 2).toLatin1());
        QCOMPARE(net.invite.fingerprint, QCryptographicHash::hash(der, QCryptographicHash::Sha256));
    }

    void anInviteAndAPinSurviveARenewalWithTheSameKey() {
        Authority unknown;
        const Invite before = Network(m_map, {.certificate = unknown.issue("localhost", "key")}).invite;
        Network renewed(m_map, {.certificate = unknown.issue("localhost", "key")});
        QVERIFY(renewed.invite.fingerprint != before.fingerprint);
        QCOMPARE(visit(renewed, movedTo(before, renewed.invite.address), before.key).reason, "");

        Network rekeyed(m_map, {.certificate = unknown.issue("localhost", "other")});
        QCOMPARE(visit(rekeyed, movedTo(before, rekeyed.invite.address)).kind, ConnectionError::Certificate);
    }

    void anAuthorityVouchesForANewKey_data() {
        QTest::addColumn<QString>("certified");
        QTest::addColumn<int>("days");
        QTest::addColumn<bool>("isInstalled");
        QTest::addColumn<bool>("isTrusted");
        QTest::newRow("valid") << "localhost" << 30 << true << true;
        QTest::newRow("another name") << "elsewhere.test" << 30 << true << false;
        QTest::newRow("expired") << "localhost" << -1 << true << false;
        QTest::newRow("unknown authority") << "localhost" << 30 << false << false;
    }

    void anAuthorityVouchesForANewKey() {
        QFETCH(const QString, certified);
        QFETCH(const int, days);
        QFETCH(const bool, isInstalled);
        QFETCH(const bool, isTrusted);
        Authority authority;
        if (isInstalled)
            authority.install();
        const Invite before = Network(m_map).invite;
        Network net(m_map, {.certificate = authority.issue(certified, "key", days)});
        const ConnectionError error = visit(net, movedTo(before, {"localhost", net.invite.address.port}), before.key);
        QCOMPARE(error.kind, isTrusted ? ConnectionError::Other : ConnectionError::Certificate);
        QCOMPARE(net.log.contains("Ada"), isTrusted);
    }

    void aCertificateForAFurtherAddressDoesNotReplaceThePinOfTheFirst() {
        Authority authority;
        authority.install();
        Network net(m_map, {.certificate = authority.issue("localhost", "key")});
        const Invite invite = movedTo(net.invite, closedPort(), {{"localhost", net.invite.address.port}});
        const GameClient& client = net.open({invite, "Ada", {}, protocol::hashOf("the pinned key")});
        net.runUntil([&] {
            QTest::qWait(5);
            return net.errors.contains(&client);
        });
        QCOMPARE(net.errors[&client].kind, ConnectionError::Certificate);
        QVERIFY(!net.log.contains("Ada"));
    }
};

FUSEYARD_SUITE(InvitesTest);
#include "invites_test.moc"
