#pragma once

#include "gamecore/protocol/framing.h"
#include "hostpanel/net/native_socket.h"
#include "hostpanel/net/tls.h"

namespace fuseyard {

/// Messages over one connected socket. Both ends use it. It moves bytes only in `receive` and `flush`.
class Channel {
public:
    struct Ending {
        QString reason;
        int cause = protocol::Other;
        bool lost = false; ///< Neither end meant it.
    };

    /// Without `tls`, in the clear.
    Channel(NativeSocket socket, const std::optional<TlsContext>& tls, int largestFrame);
    Channel(Channel&&) = default;
    virtual ~Channel() = default;

    /// Takes what has arrived, up to about `most` bytes, and returns how much that was.
    qsizetype receive(qsizetype most);
    /// Nothing when no whole message is left, or the channel has ended.
    virtual std::optional<protocol::Message> next();

    void send(const protocol::Message& message) { sendFrame(protocol::encode(message)); }
    virtual void sendFrame(const QByteArray& frame) { write(frame); }
    /// False when bytes are waiting, and the peer took none of them.
    bool flush();
    /// Bytes that the peer has been too slow to take.
    qsizetype backlog() const { return m_outgoing.size(); }

    qint64 bytesSent() const { return m_bytesSent; }
    void setLargestFrame(int bytes) { m_decoder.setLargestFrame(bytes); }

    /// Tells the peer why, as far as it is still reading.
    void close(const QString& reason, protocol::Cause cause = protocol::Other);
    void abandon(const QString& reason);
    const std::optional<Ending>& ending() const { return m_ending; }

    /// Whether what is sent now would be encrypted as agreed.
    bool established() const { return !m_tls || m_tls->established(); }
    /// Empty in the clear.
    Fingerprint peerFingerprint() const { return m_tls ? m_tls->peerFingerprint() : Fingerprint(); }
    const NativeSocket& socket() const { return m_socket; }

protected:
    void write(QByteArrayView bytes);
    bool hungUp() const { return m_hungUp; }
    /// For good, and without a word.
    void end(const QString& reason) { m_ending = {reason}; }

private:
    virtual void feed(QByteArrayView bytes) { m_decoder.feed(bytes); }
    virtual QByteArray farewell(const protocol::Close& why) const { return protocol::encode(why); }
    void take(QByteArrayView bytes);

    NativeSocket m_socket;
    std::optional<TlsStream> m_tls;
    protocol::Decoder m_decoder;
    QByteArray m_decrypted;
    QByteArray m_plain;
    QByteArray m_outgoing;
    qint64 m_bytesSent = 0;
    bool m_heardAny = false;
    bool m_hungUp = false;
    bool m_wasEstablished = false; ///< At the last flush, after which TLS has nothing of its own to send.
    std::optional<Ending> m_ending;
};

} // namespace fuseyard
