#include "hostpanel/net/datagrams/datagram_link.h"

#include "gamecore/protocol/framing.h"

#include <QRandomGenerator>

namespace fuseyard {
namespace {

using Kind = Datagram::Kind;

/// Frames that nothing acknowledges for this long go on the stream.
constexpr Tick patience = ticksPerSecond * 2 / 3;
/// After this long without new frames, those that are not acknowledged are sent again.
constexpr Tick resendDelay = 7;
/// An acknowledgement waits this long for a frame to travel with.
constexpr Tick acknowledgementDelay = 4;
/// A silent path is probed this often, so that routers keep it open.
constexpr Tick keepAliveInterval = 10 * ticksPerSecond;

int realTimeHeaderOf(LinkEnd sender) {
    return sender == LinkEnd::Server ? protocol::State::header : protocol::Input::header;
}

/// These begin or end a run of real-time frames, so none of those may overtake them or be overtaken by them.
bool isBarrier(int header) {
    using namespace protocol;
    return header == Entered::header || header == Finish::header || header == Dismissed::header ||
           header == Choose::header || header == Leave::header;
}

QByteArray randomToken() {
    const quint64 number = QRandomGenerator::system()->generate64();
    static_assert(sizeof number == Datagram::tokenBytes);
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

} // namespace

DatagramLink::DatagramLink(LinkEnd end, QByteArrayView keyingMaterial, Sender sender, std::int64_t now)
    : m_end(end), m_codec(end, keyingMaterial), m_sender(std::move(sender)), m_now(now) {}

int DatagramLink::incomingHeader() const {
    return realTimeHeaderOf(m_end == LinkEnd::Client ? LinkEnd::Server : LinkEnd::Client);
}

void DatagramLink::send(const QByteArray& frame, QByteArray& stream) {
    const int header = protocol::contentOf(frame).header;
    if (header != realTimeHeaderOf(m_end)) {
        if (isBarrier(header)) {
            m_sent.moveToStream(stream);
            m_followsBarrier = true;
        }
        stream.append(QByteArrayView(frame));
        return;
    }
    const bool followsBarrier = std::exchange(m_followsBarrier, false);
    if (!isUp() || followsBarrier || !m_sent.hasRoomFor(frame)) {
        m_sent.sendOnStream(frame, stream);
        return;
    }
    if (m_sent.unacknowledgedCount() == 0)
        m_waitingSince = m_now;
    m_sent.add(frame);
}

void DatagramLink::flush(QByteArray& stream) {
    if (m_sent.unacknowledgedCount() > 0 && m_now - m_waitingSince > patience)
        fallBack(stream);
    if (m_end == LinkEnd::Client)
        probeIfDue();
    if (isUp())
        sendFrames();
}

/// Each failure doubles the wait for the next try, because each costs the player a stall.
void DatagramLink::fallBack(QByteArray& stream) {
    constexpr int mostDoublings = 6;
    m_sent.moveToStream(stream);
    m_peer.reset();
    m_challenge.clear();
    m_downUntil = m_now + (ticksPerSecond << std::min(m_fallBackCount, mostDoublings));
    m_nextProbeAt = m_downUntil;
    ++m_fallBackCount;
}

void DatagramLink::probeIfDue() {
    constexpr int quickProbes = 12;
    constexpr Tick quickInterval = ticksPerSecond / 4;
    constexpr Tick slowInterval = 5 * ticksPerSecond;
    if (m_now < m_nextProbeAt || (isUp() && m_now - m_lastHeardAt < keepAliveInterval))
        return;
    m_nextProbeAt = m_now + (m_unansweredProbes < quickProbes ? quickInterval : slowInterval);
    ++m_unansweredProbes;
    transmit(makeDatagram(Kind::Probe, QByteArray(Datagram::tokenBytes, 0)), {});
}

void DatagramLink::sendFrames() {
    const UdpEndpoint peer = m_peer.value_or(UdpEndpoint());
    const bool isOverdue = !m_sent.hasUnsent() && m_now - m_framesSentAt >= resendDelay;
    const bool peerHasGap = std::exchange(m_peerHasGap, false);
    if (m_sent.unacknowledgedCount() > 0 && (peerHasGap || isOverdue)) {
        Datagram datagram = makeDatagram(Kind::Frames);
        m_sent.packOldest(datagram);
        transmit(datagram, peer);
    }
    while (m_sent.hasUnsent()) {
        Datagram datagram = makeDatagram(Kind::Frames);
        m_sent.packUnsent(datagram, repeatCount());
        transmit(datagram, peer);
    }
    if (m_owesGapReport || (m_owesAcknowledgement && m_now - m_lastSentAt >= acknowledgementDelay))
        transmit(makeDatagram(Kind::Frames), peer);
}

/// With two repeats, it takes three losses in a row to make the other end wait. A clean path needs none. Nor does a
/// short one, which mends a gap in time, so only a long path gets repeats until it has shown that it is clean.
int DatagramLink::repeatCount() const {
    constexpr FrameNumber framesToProveClean = 900;
    constexpr int unacknowledgedOnLongPath = 3;
    const bool isLongAndUntried =
        m_sent.next() < framesToProveClean && m_sent.unacknowledgedCount() >= unacknowledgedOnLongPath;
    return m_peerSeesLoss || isLongAndUntried ? 2 : 0;
}

void DatagramLink::receive(QByteArrayView bytes, const UdpEndpoint& from) {
    std::optional<Datagram> datagram = m_codec.decode(bytes, {m_received.next(), m_sent.next()});
    if (!datagram)
        return;
    m_bytesReceived += bytes.size();
    m_lastHeardAt = m_now;
    m_loss.noteArrival(m_codec.peerSentCount());
    if (m_sent.acknowledge(datagram->acknowledged))
        m_waitingSince = m_now;
    m_peerHasGap = datagram->hasGap;
    m_peerSeesLoss = datagram->seesLoss;

    FrameNumber number = datagram->first;
    for (QByteArray& fields : datagram->frames)
        m_received.add(number++, std::move(fields));
    if (!datagram->frames.empty()) {
        m_owesAcknowledgement = true;
        m_owesGapReport = m_received.hasGap();
    }
    if (m_now < m_downUntil)
        return;
    if (m_end == LinkEnd::Client)
        receiveAsClient(*datagram, from);
    else
        receiveAsServer(*datagram, from, bytes.size());
}

void DatagramLink::receiveAsClient(const Datagram& datagram, const UdpEndpoint& from) {
    if (datagram.kind != Kind::Challenge)
        return;
    // The losses of an outage that is over say nothing about the path now.
    if (!isUp())
        m_loss = {};
    m_peer = from;
    m_unansweredProbes = 0;
    transmit(makeDatagram(Kind::Response, datagram.token), from);
}

/// The source of a datagram can be forged. So until an address has sent a token back, it gets at most one challenge
/// for each datagram, and only for one that is at least as long.
void DatagramLink::receiveAsServer(const Datagram& datagram, const UdpEndpoint& from, qsizetype size) {
    const bool isChallenged = !m_challenge.isEmpty() && from == m_challenged;
    if (datagram.kind == Kind::Response) {
        if (isChallenged && datagram.token == m_challenge)
            m_peer = from;
        return;
    }
    if (m_peer == from && datagram.kind != Kind::Probe)
        return;
    if (size < DatagramCodec::challengeBytes)
        return;
    if (!isChallenged) {
        m_challenged = from;
        m_challenge = randomToken();
    }
    transmit(makeDatagram(Kind::Challenge, m_challenge), from);
}

Datagram DatagramLink::makeDatagram(Kind kind, const QByteArray& token) const {
    return {.kind = kind,
            .hasGap = m_received.hasGap(),
            .seesLoss = m_loss.sawLoss(),
            .first = m_sent.next(),
            .acknowledged = m_received.next(),
            .token = token};
}

void DatagramLink::transmit(const Datagram& datagram, const UdpEndpoint& to) {
    const QByteArray bytes = m_codec.encode(datagram);
    m_sender(bytes, to);
    m_bytesSent += bytes.size();
    m_lastSentAt = m_now;
    if (!datagram.frames.empty())
        m_framesSentAt = m_now;
    m_owesAcknowledgement = false;
    m_owesGapReport = false;
}

} // namespace fuseyard
