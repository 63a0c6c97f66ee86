#include "gamecore/formats/native.h"
#include "hostpanel/link/server_link.h"
#include "hostpanel/server/match_server.h"
#include "tests/support/drawn_game.h"

#include <QSignalSpy>
#include <QTcpSocket>

using namespace fuseyard;
using namespace fuseyard::test;
using State = ServerLink::State;

class ServerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MatchServer> m_server;
    Address m_address;
    Map m_map;

    void browse(ServerLink& link, const QString& name) {
        link.open(m_address, name);
        QTRY_VERIFY(!link.listing().maps.empty());
    }

    QByteArray answerTo(const QByteArray& bytes) {
        QTcpSocket socket;
        socket.connectToHost(m_address.host, m_address.port);
        socket.write(bytes);
        return QTest::qWaitFor([&] { return socket.state() == QTcpSocket::UnconnectedState; }) ? socket.readAll()
                                                                                               : QByteArray();
    }

private slots:
    void init() {
        m_map = platformerMap({"..........", "P........P"});
        m_map.properties["padding"] = QString(qsizetype{3} * protocol::mapPartSize, u'x');
        m_server = std::make_unique<MatchServer>();
        m_server->offer(must(makeOffer("drawn", m_map, {.settings = {{"match.countdown-ticks", "0"}}})));
        m_address = must(m_server->listen(QHostAddress::LocalHost, 0));
    }

    void twoPlayersFetchTheMapAndSeeEachOtherMove() {
        ServerLink first, second;
        browse(first, "Ada");
        first.create({first.listing().maps[0].hash});
        browse(second, "Ada");
        QTRY_COMPARE(second.listing().matches.size(), 1U);
        second.join(second.listing().matches[0].id);
        QTRY_VERIFY(first.state() == State::InLobby && second.state() == State::InLobby);
        QCOMPARE(writeNative(second.content()->source), writeNative(m_map));
        QCOMPARE(second.name(), "Ada 2");
        QCOMPARE(second.match().capacity, 8);

        first.choose("spaz", true);
        second.choose("lori", true);
        QTRY_VERIFY(first.replica() && second.replica());
        first.replica()->tick(std::array{actionsOf("right")});
        QTRY_VERIFY(second.replica()->newest().findPlayer(first.player())->body().x > 64_u);

        first.close();
        QTRY_COMPARE(second.replica()->newest().roster.size(), 1U);
        QTRY_VERIFY(second.match().members.front().creator);
    }

    void aRequestThatCannotBeMetIsRefusedWithItsCause() {
        ServerLink link;
        QSignalSpy refusals(&link, &ServerLink::refused);
        browse(link, "Ada");
        link.join(99);
        link.create({link.listing().maps[0].hash, {}, 17});
        link.create({link.listing().maps[0].hash, "versus"});
        link.start();
        QTRY_COMPARE(refusals.size(), 4);
        VERIFY_CONTAINS(refusals[1][0].toString(), "at most 16");
        VERIFY_CONTAINS(refusals[2][0].toString(), "no mode");
        QCOMPARE(link.state(), State::Browsing);
    }

    void aClientOfAnotherVersionOrProtocolIsToldAndDropped() {
        VERIFY_CONTAINS(answerTo(protocol::encode(protocol::Hello{99, "Future"})).mid(3), "older Fuseyard");
        VERIFY_CONTAINS(answerTo(protocol::encode(protocol::Start{})).mid(3), "must be Hello");
        QVERIFY(!answerTo(QByteArray(64, '\xff')).isEmpty());
        ServerLink link;
        browse(link, "Still welcome");
    }

    void stoppingTellsThePlayers() {
        ServerLink link;
        QSignalSpy failures(&link, &ServerLink::failed);
        browse(link, "Ada");
        m_server->stop();
        QTRY_COMPARE(failures.size(), 1);
        VERIFY_CONTAINS(failures[0][0].toString(), "host stopped");
    }

    void aTakenPortIsNamed() {
        VERIFY_CONTAINS(errorOf(MatchServer().listen(QHostAddress::LocalHost, m_address.port)), "another program");
    }

    void addressesReadAsPeopleTypeThem() {
        QCOMPARE(must(parseAddress(" localhost ")).toString(), "localhost:7643");
        QCOMPARE(must(parseAddress("::1")).toString(), "[::1]:7643");
        QCOMPARE(must(parseAddress("[::1]:80")).port, 80);
        QVERIFY(!parseAddress("localhost:70000") && !parseAddress(""));
    }
};

FUSEYARD_SUITE(ServerTest);
#include "server_test.moc"
