#include "tests/support/simulated_path.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace fuseyard;
using namespace fuseyard::test;

namespace {

constexpr LinkEnd client = LinkEnd::Client;
constexpr LinkEnd server = LinkEnd::Server;

/// Sends a State and an Input in every second tick, as a match does, and remembers them.
class Play {
public:
    explicit Play(SimulatedPath& path) : m_path(path) {}

    void send(LinkEnd from, const protocol::Message& message) {
        m_path.channel(from).send(message);
        (from == server ? m_down : m_up) << protocol::encode(message);
    }

    void run(Tick ticks, qsizetype snapshotSize = 50) {
        for (; ticks > 0; --ticks) {
            if (m_path.now() % 2 == 0) {
                ++m_count;
                send(server, protocol::State{m_count, QByteArray(snapshotSize, 's')});
                send(client, protocol::Input{.held = {Actions::None, Actions::None}, .shownStep = m_count});
            }
            const std::size_t before = m_path.received(client).size();
            m_path.run(1);
            if (m_path.received(client).size() == before)
                continue;
            // Eight ticks are the first to last over 120 ms.
            if (m_lastArrival > 0 && m_path.now() - m_lastArrival >= 8)
                ++stalls;
            m_lastArrival = m_path.now();
        }
    }

    /// Waits for what is under way. Returns whether each end has all that was sent to it, once and in order.
    bool settles() {
        m_path.run(3 * ticksPerSecond);
        return framesAt(client) == m_down && framesAt(server) == m_up;
    }

    int stalls = 0;

private:
    QByteArrayList framesAt(LinkEnd end) const {
        QByteArrayList frames;
        for (const protocol::Message& message : m_path.received(end))
            frames << protocol::encode(message);
        return frames;
    }

    SimulatedPath& m_path;
    QByteArrayList m_up;
    QByteArrayList m_down;
    int m_count = 0;
    std::int64_t m_lastArrival = 0;
};

bool isUp(SimulatedPath& path) {
    return path.link(client).isUp() && path.link(server).isUp();
}

QByteArray lastSentBy(const SimulatedPath& path, LinkEnd sender) {
    return std::ranges::find(path.sent.rbegin(), path.sent.rend(), sender, &SimulatedPath::Packet::sender)->bytes;
}

qsizetype bytesSentTo(const SimulatedPath& path, const UdpEndpoint& address) {
    qsizetype total = 0;
    for (const SimulatedPath::Packet& packet : path.sent)
        if (packet.sender == server && packet.client == address)
            total += packet.bytes.size();
    return total;
}

} // namespace

/// Inputs and snapshots as datagrams, over a simulated network.
class DatagramLinkTest : public QObject {
    Q_OBJECT

private slots:
    /// The bytes are those of the manual, which were made with another library.
    void aProbeHasTheDocumentedBytes() {
        QByteArray keys(DatagramCodec::keyingBytes, 0);
        std::iota(keys.begin(), keys.end(), 0);
        const Datagram probe{.kind = Datagram::Kind::Probe, .token = QByteArray(Datagram::tokenBytes, 0)};
        QCOMPARE(DatagramCodec(client, keys).encode(probe).toHex(),
                 "0001020300000000bd6f4082d93886b959bd45cdfca7f6f866980073c6");
    }

    void aCleanPathCarriesEachFrameOnceAndEncrypted() {
        SimulatedPath path;
        path.run(5);
        QVERIFY(isUp(path));
        const qint64 onStream = path.channel(server).bytesSent();
        const qint64 before = path.link(server).bytesSent();
        Play play(path);
        play.run(200);
        // The fields of such a State take 52 bytes, and a datagram adds 17.
        QCOMPARE(path.link(server).bytesSent() - before, 100 * (52 + 17));
        QCOMPARE(path.channel(server).bytesSent(), onStream);
        QVERIFY(!lastSentBy(path, server).contains("ssss"));
        QVERIFY(play.settles());
    }

    void fivePercentOfLossEachWayHardlyEverStalls_data() {
        QTest::addColumn<int>("delay");
        for (const int delay : {1, 2, 3, 6})
            QTest::addRow("%d ticks each way", delay) << delay;
    }
    void fivePercentOfLossEachWayHardlyEverStalls() {
        constexpr int minutes = 3;
        QFETCH(const int, delay);
        SimulatedPath path;
        path.datagramDelay = delay;
        path.streamDelay = 20;
        path.lossPercentUp = 5;
        path.lossPercentDown = 5;
        path.run(ticksPerSecond);
        Play play(path);
        play.run(minutes * 60 * ticksPerSecond);
        QVERIFY2(play.stalls <= minutes, qPrintable(QString::number(play.stalls)));
        QVERIFY(path.link(client).lossPercent() >= 2 && path.link(client).lossPercent() <= 9);
        QVERIFY(play.settles());
    }

    void whateverTheNetworkDoesEverythingArrivesOnceAndInOrder() {
        for (std::uint32_t seed = 1; seed <= 12; ++seed) {
            SimulatedPath path(seed);
            Play play(path);
            Random random{seed * 7919};
            for (int spell = 0; spell < 60; ++spell) {
                constexpr std::array losses{0, 0, 5, 30, 70, 100};
                path.lossPercentUp = losses.at(static_cast<std::size_t>(random.below(6)));
                path.lossPercentDown = losses.at(static_cast<std::size_t>(random.below(6)));
                path.doubledPercent = random.below(30);
                path.datagramDelay = random.below(10);
                path.jitter = random.below(8);
                path.streamDelay = random.below(40);
                play.run(random.below(90), random.below(4) == 0 ? random.below(1500) : 50);
                if (random.below(3) == 0) {
                    play.send(server, protocol::Finish{});
                    play.send(client, protocol::Choose{});
                }
            }
            QVERIFY2(play.settles(), qPrintable(QString::number(seed)));
        }
    }

    void whereUdpIsBlockedNobodyNotices() {
        for (const bool upwards : {true, false}) {
            SimulatedPath path;
            (upwards ? path.lossPercentUp : path.lossPercentDown) = 100;
            Play play(path);
            play.run(30 * ticksPerSecond);
            QCOMPARE(play.stalls, 0);
            QVERIFY(path.sent.size() < 40);
            QVERIFY(play.settles());
        }
    }

    void aPathThatBreaksCostsOneStallAndIsUsedAgainLater() {
        SimulatedPath path;
        Play play(path);
        play.run(60);
        path.lossPercentDown = 100;
        play.run(600);
        QCOMPARE(play.stalls, 1);
        QVERIFY(!path.link(server).isUp());
        path.lossPercentDown = 0;
        play.run(400);
        QVERIFY(isUp(path));
        QCOMPARE(path.link(client).lossPercent(), 0);
        QCOMPARE(play.stalls, 1);
        QVERIFY(play.settles());
    }

    void aRouterMayChangeTheClientsPort() {
        SimulatedPath path;
        Play play(path);
        play.run(60);
        const qint64 onStream = path.channel(server).bytesSent();
        path.clientAddress = SimulatedPath::endpoint(2);
        play.run(120);
        QCOMPARE(path.channel(server).bytesSent(), onStream);
        QVERIFY(play.settles());
    }

    void replayedReflectedAndAlteredDatagramsAreIgnored() {
        SimulatedPath path;
        Play play(path);
        play.run(20);
        path.lossPercentUp = 100;
        play.run(2);
        const QByteArray fresh = lastSentBy(path, client);
        const UdpEndpoint stranger = SimulatedPath::endpoint(9);
        const qint64 accepted = path.link(server).bytesReceived();
        for (const SimulatedPath::Packet& packet : std::vector(path.sent))
            if (packet.bytes != fresh)
                path.link(server).receive(packet.sender == client ? packet.bytes : fresh.left(4) + packet.bytes,
                                          stranger);
        for (qsizetype index = 0; index < fresh.size(); ++index) {
            QByteArray altered = fresh;
            altered[index] = static_cast<char>(altered[index] ^ 1);
            path.link(server).receive(altered, stranger);
            path.link(server).receive(fresh.left(index), stranger);
        }
        SimulatedPath other;
        other.run(1);
        path.link(server).receive(fresh.left(4) + lastSentBy(other, client).mid(4), stranger);
        QCOMPARE(path.link(server).bytesReceived(), accepted);
        QCOMPARE(bytesSentTo(path, stranger), 0);

        path.link(server).receive(fresh, path.clientAddress);
        QCOMPARE(path.link(server).bytesReceived(), accepted + fresh.size());
    }

    /// The client's own datagrams arrive from an address that does not answer, as if it had forged their source.
    void anUnverifiedAddressNeverGetsMoreThanItSent() {
        SimulatedPath path;
        Play play(path);
        play.run(20);
        const UdpEndpoint silent = SimulatedPath::endpoint(9);
        path.lossPercentUp = 100;
        qsizetype forged = 0;
        for (int tick = 0; tick < 600; ++tick) {
            const std::size_t before = path.sent.size();
            play.run(1, 900);
            for (const SimulatedPath::Packet& packet :
                 std::vector(path.sent.begin() + std::ptrdiff_t(before), path.sent.end())) {
                if (packet.sender == server)
                    continue;
                forged += packet.bytes.size();
                path.link(server).receive(packet.bytes, silent);
                QVERIFY(bytesSentTo(path, silent) <= forged);
            }
        }
        QVERIFY(bytesSentTo(path, silent) > 0);
        QVERIFY(play.settles());
    }

    void aSequenceThatSkipsFramesEndsTheConnection() {
        SimulatedPath path;
        path.channel(client).send(protocol::Sequence{5});
        path.channel(client).send(protocol::Input{});
        path.run(2);
        VERIFY_CONTAINS(path.channel(client).ending().value_or(Channel::Ending()).reason, "skips frames");
    }
};

FUSEYARD_SUITE(DatagramLinkTest);
#include "datagram_link_test.moc"
