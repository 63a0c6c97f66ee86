#include "hostpanel/net/channel.h"

#include "gamecore/base/text.h"

namespace fuseyard {

Channel::Channel(NativeSocket socket, const std::optional<TlsContext>& tls, int largestFrame)
    : m_socket(std::move(socket)), m_decoder(largestFrame) {
    if (tls)
        m_tls.emplace(*tls);
}

qsizetype Channel::receive(qsizetype most) {
    std::array<char, 1 << 14> buffer;
    qsizetype total = 0;
    for (qsizetype count = std::ssize(buffer); count == std::ssize(buffer) && total < most && !m_hungUp && !m_ending;) {
        count = m_socket.read(buffer);
        m_hungUp = count < 0;
        if (count > 0)
            take({buffer.data(), count});
        total += std::max<qsizetype>(count, 0);
    }
    return total;
}

void Channel::take(QByteArrayView bytes) {
    constexpr char tlsHandshake = 0x16;
    if (!m_tls)
        return feed(bytes);
    if (!std::exchange(m_heardAny, true) && bytes.front() != tlsHandshake) {
        m_tls.reset();
        m_plain.clear();
        return close(phrase("one end wants an encrypted connection and the other does not: use the server's invite"),
                     protocol::Version);
    }
    m_decrypted.resize(0);
    m_hungUp = !m_tls->decrypt(bytes, m_decrypted);
    feed(m_decrypted);
}

std::optional<protocol::Message> Channel::next() {
    if (m_ending)
        return std::nullopt;
    auto decoded = m_decoder.next();
    if (!decoded) {
        close(decoded.error().cause, protocol::Limit);
        return std::nullopt;
    }
    std::optional<protocol::Message> message = *std::move(decoded);
    if (const auto* last = message ? std::get_if<protocol::Close>(&*message) : nullptr)
        m_ending = {last->reason.left(300), last->cause};
    else if (!message && m_hungUp)
        abandon(phrase("the connection was lost"));
    return m_ending ? std::nullopt : std::move(message);
}

void Channel::write(QByteArrayView bytes) {
    if (!m_ending)
        m_plain.append(bytes);
}

bool Channel::flush() {
    if (m_tls && (!m_plain.isEmpty() || !m_tls->established() || !m_wasEstablished)) {
        m_wasEstablished = m_tls->established();
        m_tls->encrypt(m_plain, m_outgoing);
    } else if (!m_plain.isEmpty()) {
        m_outgoing.append(QByteArrayView(m_plain));
        m_plain.resize(0);
    }
    if (m_outgoing.isEmpty())
        return true;
    // A failure is left for `receive` to find, after whatever the peer said last.
    const qsizetype written = m_socket.write(m_outgoing);
    m_outgoing.remove(0, written < 0 ? m_outgoing.size() : written);
    m_bytesSent += std::max<qsizetype>(written, 0);
    return written != 0;
}

void Channel::close(const QString& reason, protocol::Cause cause) {
    if (m_ending)
        return;
    write(farewell({reason, cause}));
    flush();
    m_ending = {reason, cause};
}

void Channel::abandon(const QString& reason) {
    if (!m_ending)
        m_ending = {reason, protocol::Other, true};
}

} // namespace fuseyard
