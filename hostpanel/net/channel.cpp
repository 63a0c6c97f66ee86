#include "hostpanel/net/channel.h"

#include <array>

namespace fuseyard {

Channel::Channel(std::unique_ptr<Transport> transport, const std::optional<TlsContext>& tls, int largestFrame)
    : m_transport(std::move(transport)), m_decoder(largestFrame) {
    if (tls)
        m_tls.emplace(*tls);
}

qsizetype Channel::receive(qsizetype most) {
    std::array<char, 1 << 14> buffer;
    qsizetype total = 0;
    while (total < most && !m_peerClosed && !m_ending) {
        const qsizetype count = m_transport->read(buffer);
        m_peerClosed = count < 0;
        if (count > 0) {
            decryptAndFeed({buffer.data(), count});
            total += count;
        }
        // A short read has emptied the socket, so another system call would be wasted.
        if (count < std::ssize(buffer))
            break;
    }
    return total;
}

void Channel::decryptAndFeed(QByteArrayView bytes) {
    constexpr char tlsHandshakeRecord = 0x16;
    Q_ASSERT(!bytes.isEmpty());
    if (!m_tls) {
        feed(bytes);
        return;
    }
    const bool peerIsUnencrypted = !m_receivedAny && bytes.front() != tlsHandshakeRecord;
    m_receivedAny = true;
    if (peerIsUnencrypted) {
        // The reason is sent unencrypted, so that the peer can read it, but nothing else that was queued may be.
        m_tls.reset();
        m_queued.clear();
        close(phrase("one end wants an encrypted connection and the other does not: use the server's invite"),
              protocol::Version);
        return;
    }
    m_decrypted.resize(0);
    m_peerClosed = !m_tls->decrypt(bytes, m_decrypted);
    feed(m_decrypted);
}

std::optional<protocol::Message> Channel::next() {
    constexpr qsizetype longestReason = 300;
    if (m_ending)
        return std::nullopt;
    auto decoded = decodeNext();
    if (!decoded) {
        close(decoded.error().cause, protocol::Limit);
        return std::nullopt;
    }
    std::optional<protocol::Message> message = *std::move(decoded);
    if (!message) {
        if (m_peerClosed)
            abandon(phrase("the connection was lost"));
        return std::nullopt;
    }
    if (const auto* last = std::get_if<protocol::Close>(&*message)) {
        m_ending = Ending{.reason = last->reason.left(longestReason), .cause = last->cause};
        return std::nullopt;
    }
    return message;
}

Result<std::optional<protocol::Message>> Channel::decodeNext() {
    if (!m_datagrams)
        return m_decoder.next();
    ReceiveWindow& window = m_datagrams->received();
    const int realTimeHeader = m_datagrams->incomingHeader();
    for (;;) {
        if (const std::optional<QByteArray> fields = window.take())
            return protocol::decode({realTimeHeader, *fields});
        Result<std::optional<protocol::Message>> decoded = m_decoder.next();
        if (!decoded)
            return decoded;
        const std::optional<protocol::Message>& message = *decoded;
        if (!message)
            return decoded;
        if (const auto* sequence = std::get_if<protocol::Sequence>(&*message)) {
            window.setNextOnStream(sequence->next);
            continue;
        }
        if (std::visit([]<class T>(const T&) { return T::header; }, *message) != realTimeHeader)
            return decoded;
        const ReceiveWindow::Verdict verdict = window.addFromStream();
        if (verdict == ReceiveWindow::Verdict::Use)
            return decoded;
        if (verdict == ReceiveWindow::Verdict::OutOfOrder)
            return failure(phrase("a Sequence skips frames that have not arrived"));
    }
}

std::shared_ptr<DatagramLink> Channel::makeDatagramLink(LinkEnd end, DatagramLink::Sender sender,
                                                        std::int64_t now) const {
    if (!m_tls)
        return nullptr;
    const QByteArray keys = m_tls->exportKeyingMaterial(DatagramCodec::exporterLabel, DatagramCodec::keyingBytes);
    return keys.isEmpty() ? nullptr : std::make_shared<DatagramLink>(end, keys, std::move(sender), now);
}

void Channel::sendFrame(const QByteArray& frame) {
    if (m_datagrams && !m_ending)
        m_datagrams->send(frame, m_queued);
    else
        write(frame);
}

void Channel::write(QByteArrayView bytes) {
    if (!m_ending)
        m_queued.append(bytes);
}

void Channel::flush() {
    if (m_datagrams && !m_ending)
        m_datagrams->flush(m_queued);
    if (m_tls && (!m_queued.isEmpty() || !m_handshakeFlushed)) {
        m_handshakeFlushed = m_tls->established();
        m_tls->encrypt(m_queued, m_outgoing);
    } else if (!m_queued.isEmpty()) {
        m_outgoing.append(QByteArrayView(m_queued));
        m_queued.resize(0);
    }
    if (m_outgoing.isEmpty())
        return;
    const qsizetype written = m_transport->write(m_outgoing);
    if (written < 0) {
        // The failure is left for `receive` to find, after it has read whatever the peer sent last.
        m_outgoing.clear();
        return;
    }
    m_outgoing.remove(0, written);
    m_bytesSent += written;
}

void Channel::close(const QString& reason, protocol::Cause cause) {
    if (m_ending)
        return;
    write(encodeClose({reason, cause}));
    flush();
    m_ending = Ending{.reason = reason, .cause = cause};
}

void Channel::abandon(const QString& reason) {
    if (!m_ending)
        m_ending = Ending{.reason = reason, .lost = true};
}

} // namespace fuseyard
