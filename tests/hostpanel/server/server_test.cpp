#include "gamecore/formats/native/native.h"
#include "hostpanel/client/server_finder.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QSignalSpy>

#include <set>

using namespace fuseyard;
using namespace fuseyard::test;
using LinkState = GameClient::State;

/// Players connect to a server, gather, play, vote and reconnect.
class ServerTest : public QObject {
    Q_OBJECT

    const Map m_map = platformerMap({"..........", "P........P"});

    static ConnectionError errorFor(Network& net, const GameClient::Login& visit) {
        const GameClient& link = net.open(visit);
        net.runUntil([&] { return link.state() != LinkState::Connecting; });
        return net.errors[&link];
    }

private slots:
    void twoPlayersFetchTheMapAndSeeEachOtherMove() {
        Map map = m_map;
        map.files["padding.wav"] = QByteArray(qsizetype{3} * protocol::mapPartSize, 'x');
        Network net(map);
        GameClient& first = net.browse("Ada");
        GameClient& second = net.browse("Ada");
        net.play({&first, &second});
        QCOMPARE(writeNative(second.content()->source), writeNative(map));
        QCOMPARE(second.accepted().name, "Ada 2");
        net.held[&first] = actionsOf("right");
        net.runUntil([&] { return second.world().findPlayer(first.player())->body().x > 64_u; });
        first.close();
        net.runUntil([&] { return second.world().roster.size() == 1; }, 10);
        QVERIFY(second.match().members.front().creator);
    }

    void aMapsProgressIsToldPartByPart() {
        Map map = m_map;
        Random random;
        QByteArray& noise = map.files["noise.wav"];
        while (noise.size() < qsizetype{3} * protocol::mapPartSize)
            noise += static_cast<char>(random.next());
        Network net(map);
        GameClient& link = net.browse("Ada");
        std::set<qsizetype> told;
        const QObject listener;
        connect(&link, &GameClient::matchChanged, &listener,
                [&] { told.insert(link.maps().bytesOf(net.hostedMap->listing.hash)); });
        net.play({&link});
        for (qsizetype parts = 1; parts <= 3; ++parts)
            QVERIFY(told.contains(parts * protocol::mapPartSize));
    }

    void aMapIsCachedUnderItsHashAndCheckedWhenRead() {
        const Folder cache;
        Network net(m_map);
        const QString name = net.hostedMap->listing.hash.toHex();
        for (const bool damaged : {true, false}) {
            if (damaged)
                cache.write(name, "spoilt");
            GameClient& link = net.open({net.invite, "Ada"}, cache.path());
            net.runUntil([&] { return link.state() == LinkState::Browsing; });
            link.fetch(net.hostedMap->listing);
            QCOMPARE(link.maps().find(net.hostedMap->listing.hash) == nullptr, damaged);
            net.run(10);
            QCOMPARE(cache.read(name), net.hostedMap->file);
        }
    }

    void aRequestThatCannotBeMetIsRefusedWithItsCause() {
        Network net(m_map);
        GameClient& link = net.browse("Ada");
        link.join({99});
        link.create({net.hostedMap->listing.hash, {}, 17});
        link.create({net.hostedMap->listing.hash, "versus"});
        link.start();
        link.vote(1);
        link.say("\t");
        net.run(5);
        QCOMPARE(net.refusals[&link].size(), 6);
        VERIFY_CONTAINS(net.refusals[&link][1], "at most 16");
        VERIFY_CONTAINS(net.refusals[&link][2], "no mode");
        QCOMPARE(link.state(), LinkState::Browsing);
    }

    void aClientOfAnotherVersionIsToldWhichIsOlder() {
        Network net(m_map);
        for (const auto& [version, told] : {std::pair(99, "server runs an older"), {0, "needs a newer"}}) {
            RawClient& client = net.raw();
            client.channel.send(protocol::Hello{version, "Ada"});
            net.run(10);
            VERIFY_CONTAINS(client.ending(), told);
        }
        VERIFY_CONTAINS(errorFor(net, {{net.invite.address, {}, 0, false}, "Ada"}).reason, "encrypted");
    }

    void theCertificateLastsAndAnotherOneIsNotTrusted() {
        const Folder data;
        const Fingerprint first = Network(m_map, {}, data.path()).invite.fingerprint;
        QCOMPARE(first.size(), 32);
        QVERIFY(!QFile::permissions(data.filePath("identity.pem")).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        QCOMPARE(Network(m_map, {}, data.path()).invite.fingerprint, first);
        ServerConfig config;
        config.certificate = data.filePath("identity.pem");
        QCOMPARE(Network(m_map, config).invite.fingerprint, first);
        config.privateKey = data.write("other.pem", makeSelfSignedPem());
        VERIFY_CONTAINS(
            errorOf(Server({.dataFolder = data.path(), .defaults = config}).listen(QHostAddress::LocalHost, 0)),
            "not the certificate's");

        Network other(m_map);
        QCOMPARE(errorFor(other, {{other.invite.address}, "Ada", "secret", first}).kind, ConnectionError::Certificate);
        QCOMPARE(errorFor(other, {{other.invite.address, first}, "Ada"}).kind, ConnectionError::Certificate);
        QVERIFY(!other.log.contains("Ada"));
    }

    void passwordsGuardTheServerAndAMatch() {
        ServerConfig config;
        config.password = "outer";
        config.tls = false;
        Network net(m_map, config);
        QCOMPARE(errorFor(net, {net.invite, "Ada"}).kind, ConnectionError::Password);
        VERIFY_CONTAINS(errorFor(net, {net.invite, "Ada", "Outer"}).reason, "wrong");
        GameClient& first = net.open({net.invite, "Ada", "outer"});
        GameClient& second = net.open({net.invite, "Bo", "outer"});
        net.runUntil([&] { return second.state() == LinkState::Browsing && first.state() == LinkState::Browsing; });
        first.create({net.hostedMap->listing.hash, {}, 0, false, "inner"});
        net.runUntil([&] { return !second.listing().matches.empty(); });
        QVERIFY(second.listing().matches[0].locked);
        second.join({1, "outer"});
        second.join({1, {}, true});
        second.join({1, "inner"});
        net.runUntil([&] { return second.state() == LinkState::InLobby; });
        QCOMPARE(net.refusals[&second], (QStringList{"the password is wrong", "that match needs a password"}));
    }

    void othersJoinOrWatchAMatchInProgressAndChat() {
        Network net(m_map);
        GameClient& first = net.browse("Ada");
        GameClient& late = net.browse("Bo");
        GameClient& watcher = net.browse("Cy");
        GameClient& outsider = net.browse("Di");
        net.play({&first});
        late.join({1});
        watcher.join({1, {}, true});
        net.runUntil([&] { return late.state() == LinkState::InLobby && watcher.replica(); });
        late.choose("lori", true);
        watcher.hold(actionsOf("pause"));
        watcher.hold(actionsOf("pause"));
        net.runUntil([&] { return watcher.world().roster.size() == 2; });
        QVERIFY(!watcher.world().match.paused);
        QVERIFY(first.match().playerCount() == 2);
        QSignalSpy inside(&first, &GameClient::chatted), outside(&outsider, &GameClient::chatted);
        watcher.say("<b>good\nluck\x07");
        net.run(5);
        QCOMPARE(inside.value(0), (QVariantList{"Cy", "<b>good luck"}));
        QVERIFY(outside.isEmpty());
    }

    void theRankingComesAndTheVoteDecidesTheNextMap() {
        Map map = m_map;
        map.settings["match.seconds"] = "1";
        Network net(map);
        net.server.setRotation({must(makeHostedMap("other", bombeirbMap({{"P.P"}}))), net.hostedMap});
        GameClient& first = net.browse("Ada");
        GameClient& second = net.browse("Bo");
        net.play({&first, &second});
        net.runUntil([&] { return !second.finish().choices.empty(); });
        QVERIFY(second.finish().ranking.size() == 2);
        QVERIFY(second.finish().ranking[1].name == "Bo");
        first.vote(1);
        second.vote(1);
        net.runUntil([&] { return second.replica() && second.world().match.status == Status::Playing; }, 30);

        // One who does not vote holds it up for twenty seconds, and must then get ready.
        net.runUntil([&] { return !second.finish().choices.empty(); });
        second.vote(2);
        QVERIFY(net.runUntil([&] { return first.match().map.name == "other"; }) >= 20 * ticksPerSecond);
        net.runUntil([&] { return first.state() == LinkState::InLobby; });
        first.choose({}, true);
        net.runUntil([&] { return second.replica() != nullptr; });
        QCOMPARE(second.content()->map.game, "bombeirb");
    }

    void aSeatIsKeptForThirtySecondsAcrossALostConnection() {
        Network net(m_map);
        GameClient& steady = net.browse("Ada");
        net.delay(1, 1);
        GameClient& shaky = net.browse("Bo");
        net.play({&steady, &shaky});
        const auto replica = shaky.replica();
        const EntityId entity = net.world().findPlayer(2)->id;
        net.relay->refusing = true;
        net.relay->cut();
        net.run(25 * ticksPerSecond);
        QVERIFY(shaky.reconnecting());
        QVERIFY(steady.match().members[1].away);
        net.relay->refusing = false;
        net.held[&shaky] = actionsOf("left");
        net.runUntil([&] { return shaky.world().findPlayer(2)->body().x < 200_u; }, 200);
        QVERIFY(shaky.replica() == replica);
        QVERIFY(net.world().findPlayer(2)->id == entity);
        QVERIFY(!steady.match().members[1].away);

        net.relay->refusing = true;
        net.relay->cut();
        const Tick kept = net.runUntil([&] { return net.world().roster.size() == 1; });
        QVERIFY(kept >= 30 * ticksPerSecond);
        QVERIFY(kept < 31 * ticksPerSecond);
        net.run(10);
        QCOMPARE(net.errors[&shaky].kind, ConnectionError::Lost);
    }

    void snapshotsComeAtTheRateThatIsSet() {
        for (const int rate : {10, 25, 30, 60}) {
            ServerConfig config;
            config.snapshotsPerSecond = rate;
            Network net(m_map, config);
            GameClient& link = net.browse("Ada");
            net.play({&link});
            const QSignalSpy snapshots(&link, &GameClient::snapshotArrived);
            net.run(2 * ticksPerSecond);
            QCOMPARE(snapshots.size(), 2 * rate);
        }
    }

    void aFailedJoinTellsARefusalFromATimeOutFromAnUnknownName() {
        Network net(m_map);
        net.delay(1, 1);
        net.relay->frozen = true;
        QCOMPARE(errorFor(net, {{net.relay->address()}, "Ada"}).kind, ConnectionError::TimedOut);
        const Address closed = net.relay->address();
        net.relay.reset();
        QCOMPARE(errorFor(net, {{closed}, "Ada"}).kind, ConnectionError::Refused);
        // No resolver is asked about a name with an empty label.
        const GameClient& link = net.open({{{"no..name", 1}}, "Ada"});
        QTRY_COMPARE(net.errors[&link].kind, ConnectionError::UnknownName);
    }

    void aServerThatStopsAnsweringIsNoticedWithinTwoSeconds() {
        Network net(m_map);
        net.delay(3, 3);
        const GameClient& ada = net.browse("Ada");
        const QSignalSpy changes(&ada, &GameClient::stalledChanged);
        net.run(10 * ticksPerSecond);
        QCOMPARE(changes.size(), 0);
        net.relay->frozen = true;
        QVERIFY(net.runUntil([&] { return ada.isStalled(); }) <= 2 * ticksPerSecond);
        net.relay->frozen = false;
        net.runUntil([&] { return !ada.isStalled(); });
        QCOMPARE(changes.size(), 2);
        QCOMPARE(ada.state(), GameClient::State::Browsing);
    }

    void aServerIsFoundWithItsInvite() {
        QUdpSocket free;
        free.bind(QHostAddress::LocalHost);
        ServerConfig config;
        config.searchPort = free.localPort();
        config.name = "Attic";
        free.close();
        Network net(m_map, config);
        net.browse("Ada");
        ServerFinder finder;
        finder.start({{"127.0.0.1", static_cast<quint16>(config.searchPort)},
                      {"127.0.0.1", static_cast<quint16>(config.searchPort)}});
        QTRY_COMPARE(finder.servers().size(), 1U);
        QCOMPARE(finder.servers()[0].invite.toString(),
                 (Invite{net.invite.address, net.invite.fingerprint}.toString()));
        QVERIFY(finder.servers()[0].found.name == "Attic");
        QVERIFY(finder.servers()[0].found.players == 1);
    }

    void stoppingTellsThePlayersAndATakenPortIsNamed() {
        Network net(m_map);
        VERIFY_CONTAINS(errorOf(Server({net.data.path()}).listen(QHostAddress::LocalHost, net.invite.address.port)),
                        "another program");
        GameClient& link = net.browse("Ada");
        net.play({&link});
        net.server.stop();
        net.run(2);
        VERIFY_CONTAINS(net.errors[&link].reason, "host stopped");
    }

    void addressesAndInvitesReadAsPeopleTypeThem() {
        QCOMPARE(must(parseInvite(" localhost ")).address.toString(), "localhost:7643");
        QCOMPARE(must(parseInvite("::1")).address.toString(), "[::1]:7643");
        QVERIFY(!parseInvite("localhost:70000"));
        QVERIFY(!parseInvite(""));
        const QString text = Invite{{"::1", 80}, protocol::hashOf("x"), 12}.toString();
        QCOMPARE(must(parseInvite("Come and play! <" + text + ">.\n")).toString(), text);
        VERIFY_CONTAINS(errorOf(parseInvite(text.chopped(3))), "cut short");
    }
};

FUSEYARD_SUITE(ServerTest);
#include "server_test.moc"
