#pragma once

#include "hostpanel/net/datagrams/loss_meter.h"
#include "hostpanel/net/datagrams/receive_window.h"
#include "hostpanel/net/datagrams/send_window.h"
#include "hostpanel/net/datagrams/udp_endpoint.h"

#include <functional>

namespace fuseyard {

/// Carries a connection's real-time frames, which are a server's States and a client's Inputs, as datagrams beside its
/// stream. None is lost and their order holds, but unlike on TCP, a lost datagram holds nothing up, because the next
/// ones repeat its frames.
///
/// It uses datagrams only once a challenge has proved the path in both directions, and goes back to the stream when
/// they are no longer acknowledged. It knows no sockets and no clock. docs/datagrams.md has the rules.
class DatagramLink {
public:
    /// A client's has only the server to send to, and ignores the endpoint.
    using Sender = std::function<void(const QByteArray& bytes, const UdpEndpoint& to)>;

    /// Make it before the connection's first real-time frame in either direction.
    DatagramLink(LinkEnd end, QByteArrayView keyingMaterial, Sender sender, std::int64_t now);

    LinkId id() const { return m_codec.id(); }
    void setTime(std::int64_t now) { m_now = now; }

    /// Takes any frame that its end sends. Whatever has to go on the stream is appended to `stream`.
    void send(const QByteArray& frame, QByteArray& stream);
    /// Sends the datagrams that are due.
    void flush(QByteArray& stream);

    /// Takes bytes from the network. They are ignored unless they are a new datagram from the other end.
    void receive(QByteArrayView bytes, const UdpEndpoint& from);
    ReceiveWindow& received() { return m_received; }
    /// Returns the header of the other end's real-time frames.
    int incomingHeader() const;

    /// Returns whether it sends its frames as datagrams now.
    bool isUp() const { return m_peer.has_value(); }
    int lossPercent() const { return m_loss.percent(); }
    qint64 bytesSent() const { return m_bytesSent; }
    qint64 bytesReceived() const { return m_bytesReceived; }

private:
    void receiveAsClient(const Datagram& datagram, const UdpEndpoint& from);
    void receiveAsServer(const Datagram& datagram, const UdpEndpoint& from, qsizetype size);
    void probeIfDue();
    void fallBack(QByteArray& stream);
    void sendFrames();
    int repeatCount() const;
    /// Returns a datagram without frames that tells what this end has received.
    Datagram makeDatagram(Datagram::Kind kind, const QByteArray& token = {}) const;
    void transmit(const Datagram& datagram, const UdpEndpoint& to);

    LinkEnd m_end;
    DatagramCodec m_codec;
    Sender m_sender;
    SendWindow m_sent;
    ReceiveWindow m_received;
    LossMeter m_loss;

    std::optional<UdpEndpoint> m_peer; ///< It is set while the path is proved.
    UdpEndpoint m_challenged;
    QByteArray m_challenge; ///< The token that would prove `m_challenged`.

    bool m_followsBarrier = false; ///< If so, the next real-time frame goes on the stream.
    bool m_peerHasGap = false;
    bool m_peerSeesLoss = false;
    bool m_owesAcknowledgement = false;
    bool m_owesGapReport = false;

    std::int64_t m_now;
    std::int64_t m_lastSentAt = 0;
    std::int64_t m_lastHeardAt = 0;
    std::int64_t m_framesSentAt = 0;
    std::int64_t m_waitingSince = 0; ///< When frames began to wait for an acknowledgement, or the last one came.
    std::int64_t m_downUntil = 0;    ///< No path is proved before this tick.
    std::int64_t m_nextProbeAt = 0;
    int m_unansweredProbes = 0;
    int m_fallBackCount = 0;
    qint64 m_bytesSent = 0;
    qint64 m_bytesReceived = 0;
};

} // namespace fuseyard
