#pragma once

#include "gamecore/protocol/framing.h"
#include "hostpanel/net/datagrams/datagram_link.h"
#include "hostpanel/net/tls.h"
#include "hostpanel/net/transport.h"

namespace fuseyard {

/// Sends and receives messages over one connected socket, with or without TLS. Servers and clients both use it.
/// With TLS, it can also have a `DatagramLink` for the real-time messages.
///
/// It never blocks, and touches the socket only in `receive`, `flush` and `close`. A subclass can speak another
/// protocol by overriding the virtual functions.
class Channel {
public:
    /// Why a channel has ended.
    struct Ending {
        QString reason;
        int cause = protocol::Other;
        bool lost = false; ///< Whether the connection broke, instead of being closed by either end.
    };

    /// Without `tls`, the connection is not encrypted.
    Channel(std::unique_ptr<Transport> transport, const std::optional<TlsContext>& tls, int largestFrame);
    Channel(Channel&&) = default;
    virtual ~Channel() = default;

    /// Reads what has arrived, up to about `most` bytes, and returns how many bytes that was.
    qsizetype receive(qsizetype most);
    /// Returns the next message that was received. Returns nothing if no whole one is left, or the channel has ended.
    virtual std::optional<protocol::Message> next();

    /// Queues a message for the next `flush`.
    void send(const protocol::Message& message) { sendFrame(protocol::encode(message)); }
    /// Queues a message that is already encoded.
    virtual void sendFrame(const QByteArray& frame);
    /// Writes as much as the socket takes.
    void flush();
    /// Returns how many bytes the peer has been too slow to take.
    qsizetype backlog() const { return m_outgoing.size(); }

    /// Returns a link with keys from this connection's TLS, or null without TLS. The handshake must be done.
    std::shared_ptr<DatagramLink> makeDatagramLink(LinkEnd end, DatagramLink::Sender sender, std::int64_t now) const;
    /// The caller passes the link the datagrams that arrive, and tells it the time.
    void setDatagramLink(std::shared_ptr<DatagramLink> link) { m_datagrams = std::move(link); }
    /// Returns null if it has none.
    DatagramLink* datagramLink() const { return m_datagrams.get(); }

    /// Counts only the stream, and no datagrams.
    qint64 bytesSent() const { return m_bytesSent; }
    void setLargestFrame(int bytes) { m_decoder.setLargestFrame(bytes); }

    /// Ends the channel, and tells the peer why if it is still reading.
    void close(const QString& reason, protocol::Cause cause = protocol::Other);
    /// Ends the channel as lost, without telling the peer.
    void abandon(const QString& reason);
    /// Returns nothing while the channel is open.
    const std::optional<Ending>& ending() const { return m_ending; }

    /// Returns whether the TLS handshake is done. Without TLS, it is true from the start.
    bool established() const { return !m_tls || m_tls->established(); }
    /// The chain is empty if the connection is not encrypted.
    CertificateChain peerCertificates() const { return m_tls ? m_tls->peerCertificates() : CertificateChain(); }

protected:
    Transport& transport() { return *m_transport; }
    /// Queues bytes for the next `flush`.
    void write(QByteArrayView bytes);
    /// Returns whether no more bytes will come from the peer.
    bool peerClosed() const { return m_peerClosed; }
    /// Ends the channel without telling the peer. Unlike with `abandon`, it does not count as lost.
    void end(const QString& reason) { m_ending = Ending{.reason = reason}; }

private:
    /// Passes decrypted bytes to the decoder.
    virtual void feed(QByteArrayView bytes) { m_decoder.feed(bytes); }
    /// Returns the last bytes that `close` sends.
    virtual QByteArray encodeClose(const protocol::Close& why) const { return protocol::encode(why); }
    void decryptAndFeed(QByteArrayView bytes);
    /// Returns the next message from the datagrams or the stream, in the order in which they must be handled.
    Result<std::optional<protocol::Message>> decodeNext();

    std::unique_ptr<Transport> m_transport;
    std::optional<TlsStream> m_tls;
    std::shared_ptr<DatagramLink> m_datagrams;
    protocol::Decoder m_decoder;
    QByteArray m_decrypted; ///< A scratch buffer, which is kept to save allocations.
    QByteArray m_queued;    ///< Bytes to send that are not encrypted yet.
    QByteArray m_outgoing;  ///< Bytes that are ready for the socket.
    qint64 m_bytesSent = 0;
    bool m_receivedAny = false;
    bool m_peerClosed = false;
    bool m_handshakeFlushed = false; ///< Once it is set, TLS has nothing of its own left to send.
    std::optional<Ending> m_ending;
};

} // namespace fuseyard
