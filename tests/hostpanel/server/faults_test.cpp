#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/settings.h"
#include "gamecore/replay/snapshot.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/net/descriptor_limit.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QScopeGuard>
#include <sys/resource.h>
#include <sys/socket.h>

#include <set>

using namespace fuseyard;
using namespace fuseyard::test;
using LinkState = GameClient::State;

/// A server keeps serving its players when other clients stall, flood it or send nonsense.
class FaultsTest : public QObject {
    Q_OBJECT

    const Map m_map = platformerMap({"....................", "P..................P"});

    static QStringList namesInNoMatch(const Network& net) {
        QStringList names;
        for (const ServerStatus::Person& person : net.server.status().people)
            if (person.match == 0)
                names << person.name;
        return names;
    }

    static RawClient& seated(Network& net, const QString& name) {
        RawClient& client = net.raw(name);
        client.channel.send(protocol::Join{1});
        client.channel.send(protocol::Choose{{}, true});
        net.runUntil([&] { return !client.all<protocol::State>().empty(); });
        return client;
    }

private slots:
    void initTestCase() { raiseDescriptorLimit(); }

    void aClientThatStopsReadingSlowsNobodyAndIsDropped() {
        Map map = m_map;
        map.files["padding.wav"] = QByteArray(protocol::mapPartSize, 'x');
        Network net(map);
        GameClient& honest = net.browse("Ada");
        net.play({&honest});
        RawClient& stalled = seated(net, "Bo");
        stalled.reads = false;
        const int small = 4096;
        ::setsockopt(stalled.descriptor, SOL_SOCKET, SO_RCVBUF, &small, sizeof small);
        for (int count = 0; count < 8; ++count)
            stalled.channel.send(protocol::MapRequest{net.hostedMap->listing.hash});
        const Tick ticks = net.runUntil([&] {
            stalled.channel.send(protocol::Ping{});
            return net.log.contains("Bo lost the connection (the client is not reading what it is sent") ||
                   net.world().steps - honest.world().steps > 2;
        });
        QVERIFY(ticks >= 5 * ticksPerSecond);
        QVERIFY(ticks < 7 * ticksPerSecond);
        QVERIFY(net.world().steps - honest.world().steps <= 2);
    }

    void hundredsOfPendingConnectionsTakeNoSeatAndExpire() {
        ServerConfig config;
        config.mostPlayers = 1;
        Network net(m_map, config);
        TlsStream halfOpen(TlsContext::forClients());
        QByteArray nothing, clientHello;
        halfOpen.encrypt(nothing, clientHello);
        const QByteArrayList openings{"",          "GET / HTTP/1.1\r\n\r\n", QByteArray(300, '\xff'),
                                      clientHello, clientHello.left(40),     "\x16 garbage"};
        std::list<RawSocket> strangers;
        for (int index = 0; index < 900; ++index) {
            strangers.emplace_back(dial(net.invite.address))
                .write(openings[index % 3 == 0 ? 0 : index / 3 % openings.size()]);
            if (index % 100 == 0)
                QCoreApplication::processEvents();
        }
        QCOMPARE(net.browse("Ada").state(), LinkState::Browsing);
        QVERIFY(net.server.status().pendingConnections > 300);
        QCOMPARE(namesInNoMatch(net), QStringList{"Ada"});
        net.runUntil([&] { return net.server.status().pendingConnections == 0; }, 8 * ticksPerSecond);
        VERIFY_CONTAINS(net.raw("Bo").ending(), "full");
    }

    void aPlayerWhoseLineGoesDeadIsNoticed() {
        Network net(m_map);
        net.raw("Bo");
        QVERIFY(net.runUntil([&] { return namesInNoMatch(net).isEmpty(); }) <= 11 * ticksPerSecond);
    }

    void thirtyPlayersBehindOneAddressJoinTogetherButNotAnyNumber() {
        ServerConfig config;
        config.exemptLoopback = false;
        Network net(m_map, config);
        for (int index = 0; index < 30; ++index)
            net.open({net.invite, "Guest"});
        net.runUntil([&] { return namesInNoMatch(net).size() == 30; });
        net.raw("Ada");
        net.raw("Bo");
        VERIFY_CONTAINS(net.raw("Cy").ending(), "32 players from one address");

        Network exempt(m_map);
        for (int index = 0; index < 120; ++index)
            exempt.open({exempt.invite, "Guest"});
        exempt.runUntil([&] { return namesInNoMatch(exempt).size() == 120; });
        QVERIFY(exempt.errors.empty());
    }

    void oneAddressIsOneInEverySpelling() {
        AddressLimitTable addresses;
        const auto of = [&](const char* address) { return addresses.of(QHostAddress(address)); };
        QVERIFY(of("192.0.2.1") == of("::ffff:192.0.2.1"));
        QVERIFY(of("192.0.2.1") != of("192.0.2.2"));
        QVERIFY(of("2001:db8::1") == of("2001:db8::ffff:2"));
        QVERIFY(of("2001:db8::1") != of("2001:db8:0:1::1"));
        QVERIFY(of("::1")->exempt);
        QVERIFY(of("::ffff:127.0.0.1")->exempt);
        QVERIFY(!of("192.0.2.1")->exempt);
    }

    void floodsMeetTheirLimits() {
        Network net(m_map);
        const auto flood = [&](const QByteArray& frames, int count) -> RawClient& {
            RawClient& client = net.raw("Bo");
            client.channel.sendFrame(frames.repeated(count));
            net.run(30);
            return client;
        };
        VERIFY_CONTAINS(flood(protocol::encode(protocol::Chat{QString(2000, u'x')}), 1).ending(),
                        "larger than the limit of 1024");
        VERIFY_CONTAINS(flood(protocol::encode(protocol::Ping{}), 700).ending(), "too many messages");
        VERIFY_CONTAINS(flood(QByteArray::fromHex("027f7f"), 30'000).ending(), "too many bytes");
        const RawClient& chatter = flood(protocol::encode(protocol::Chat{"hi"}), 50);
        QVERIFY(chatter.all<protocol::Chat>().size() == 5);
        QVERIFY(chatter.all<protocol::Refusal>().size() == 45);
        const RawClient& creator = flood(
            protocol::encode(protocol::Create{net.hostedMap->listing.hash}) + protocol::encode(protocol::Leave{}), 50);
        QCOMPARE(net.server.status().matches.size(), 3U);
        VERIFY_CONTAINS(creator.all<protocol::Refusal>().front().reason, "too many new matches");
        VERIFY_CONTAINS(creator.all<protocol::Refusal>().back().reason, "too many requests");
    }

    void passwordsCannotBeGuessedQuickly() {
        ServerConfig config;
        config.exemptLoopback = false;
        Network net(m_map, config);
        net.browse("Ada").create({net.hostedMap->listing.hash, {}, 0, false, "12"});
        net.run(5);
        RawClient& guesser = net.raw("Bo");
        for (int guess = 0; guess < 20; ++guess)
            guesser.channel.send(protocol::Join{1, QString::number(guess)});
        net.run(5);
        QVERIFY(guesser.all<protocol::Entered>().empty());
        VERIFY_CONTAINS(guesser.all<protocol::Refusal>().at(12).reason, "too many wrong passwords");
    }

    void spedUpInputsMoveNoFaster() {
        Network net(m_map);
        GameClient& honest = net.browse("Ada");
        net.play({&honest});
        RawClient& hasty = seated(net, "Bo");
        Fixed fastest;
        for (int tick = 0; tick < 40; ++tick) {
            const Fixed before = net.world().findPlayer(2)->body().x;
            hasty.channel.send(protocol::Input{std::vector(60, actionsOf("left"))});
            net.run(1);
            fastest = std::max(fastest, before - net.world().findPlayer(2)->body().x);
        }
        QCOMPARE(fastest, Settings().of<platformer::PlatformerSettings>().walkSpeed);
    }

    void nobodyActsAsAnotherPlayer() {
        Network net(m_map);
        GameClient& honest = net.browse("Ada");
        net.play({&honest});
        RawClient& forger = seated(net, "Bo");
        const Body before = net.world().findPlayer(1)->body();
        forger.channel.send(protocol::Chat{"I give up", "Ada"});
        forger.channel.send(protocol::Entered{1, {}, {}});
        forger.channel.send(protocol::Hello{protocol::version, "Ada"});
        forger.channel.send(protocol::Start{});
        forger.channel.send(protocol::Input{{actionsOf("left jump")}});
        RawClient& thief = net.raw();
        thief.channel.send(protocol::Hello{protocol::version, "Ada", {}, QByteArray(16, 0)});
        net.run(20);
        QCOMPARE(forger.all<protocol::Chat>().at(0).from, "Bo");
        QCOMPARE(forger.all<protocol::Refusal>().size(), 3U);
        QVERIFY(!thief.all<protocol::Accept>().at(0).seated);
        QVERIFY(net.world().findPlayer(1)->body() == before);
    }

    void namesAreCleanAndLookAlikesAreDuplicates() {
        Network net(m_map);
        const auto granted = [&](const QString& name) { return net.raw(name).all<protocol::Accept>().at(0).name; };
        QCOMPARE(granted(" Bill\n\x1b\u202e"), "Bill");
        for (const QString name : {"BILL", "\u0412ill", "Bi11", "B\u200bill", "B i l l", "B\u00edll", "\uff22ill"}) {
            const QString numbered = granted(name);
            QVERIFY2(numbered.back().isDigit(), qPrintable(name));
            QVERIFY2(numbered.contains(u' '), qPrintable(name));
        }
        QCOMPARE(granted("\u3164"), "Player");
        QCOMPARE(granted(QString(100, u'x')).size(), 24);
        RawClient& broken = net.raw();
        broken.channel.sendFrame(QByteArray::fromHex("0600000102c328"));
        net.run(10);
        VERIFY_CONTAINS(broken.ending(), "malformed");
    }

    void runningOutOfDescriptorsIsReportedAndSurvived() {
        Network net(m_map);
        GameClient& honest = net.browse("Ada");
        net.play({&honest});
        std::list<RawSocket> strangers;
        for (int index = 0; index < 40; ++index)
            strangers.push_back(dial(net.invite.address));
        {
            rlimit limit{};
            ::getrlimit(RLIMIT_NOFILE, &limit);
            const auto restore = qScopeGuard([limit] { ::setrlimit(RLIMIT_NOFILE, &limit); });
            limit.rlim_cur = static_cast<rlim_t>(strangers.back().descriptor()) + 4;
            ::setrlimit(RLIMIT_NOFILE, &limit);
            net.run(30);
        }
        QCOMPARE(net.log.count("cannot accept a connection"), 1);
        QVERIFY(net.world().steps - honest.world().steps <= 2);
        QCOMPARE(net.browse("Bo").state(), LinkState::Browsing);
    }

    /// The mock server replays a real server's messages with some bytes changed, so most of them are well formed.
    void aHostileServerCannotCrashTheClient() {
        ServerConfig config;
        config.tls = false;
        Network net(platformerMap({"..c..M..X.", "P.s..H...P"}), config);
        GameClient& honest = net.browse("Ada");
        net.play({&honest});
        RawClient& witness = net.raw("Bo");
        for (const protocol::Message& request :
             {protocol::Message(protocol::Join{1}), {protocol::MapRequest{net.hostedMap->listing.hash}}})
            witness.channel.send(request);
        net.run(5);
        witness.channel.send(protocol::Choose{{}, true});
        net.held[&honest] = actionsOf("right shoot jump");
        net.run(60);

        QTcpServer hostile;
        hostile.listen(QHostAddress::LocalHost);
        Random random;
        std::set<LinkState> reached;
        for (int round = 0; round < 300; ++round) {
            GameClient link({.realTime = false});
            link.open({{{"127.0.0.1", hostile.serverPort()}, {}, 0, false}, "Cy"});
            QVERIFY(hostile.waitForNewConnection(5000));
            const std::unique_ptr<QTcpSocket> socket(hostile.nextPendingConnection());
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            QCoreApplication::processEvents();
            for (const protocol::Message& message : witness.received) {
                if (socket->state() != QAbstractSocket::ConnectedState)
                    break;
                QByteArray frame = protocol::encode(message);
                if (random.below(12) == 0)
                    frame[2 + random.below(countOf(frame) - 2)] = static_cast<char>(random.next());
                socket->write(frame);
                socket->flush();
                QCoreApplication::processEvents();
                link.advance(1);
                if (link.state() == LinkState::Browsing)
                    link.join({1});
                if (link.replica())
                    link.replica()->tick(std::array{Controls(actionsOf("left shoot special"))});
            }
            reached.insert(link.state());
        }
        QVERIFY(reached.contains(LinkState::Playing));
        QVERIFY(reached.contains(LinkState::Offline));
    }
};

FUSEYARD_SUITE(FaultsTest);
#include "faults_test.moc"
