#pragma once

#include "hostpanel/client/connection_error.h"
#include "hostpanel/net/dialer.h"
#include "hostpanel/net/invite.h"

namespace fuseyard {

/// Finds the server of an invite among its addresses, and opens a channel to it. It sends nothing but TLS handshakes.
///
/// The invite's local address may belong to another computer in the player's own network, even to another Fuseyard
/// server. So the handshakes race too, and the first server that is trusted wins. It signals `connected` or `failed`
/// once, unless it is stopped first.
class Connector : public QObject {
    Q_OBJECT

public:
    /// `pinned` may be empty. Unless `readsOnArrival` is set, bytes are read only in `advance`.
    Connector(Invite invite, Fingerprint pinned, TlsContext tls, bool readsOnArrival, QObject* parent);

    /// Reads what has arrived, and lets time pass for the timeout.
    void advance(Tick ticks);
    /// Closes every socket, also that of a channel that was taken.
    void stop() { stopAllBut(nullptr); }

    /// Call it once, after `connected`. The channel must not outlive the connector.
    std::unique_ptr<Channel> takeChannel();
    /// These two describe the connection that has won, after `connected`.
    const Address& address() const { return m_winner->address; }
    const QTcpSocket& socket() const { return *m_winner->socket; }
    /// Returns those of the server that was connected to, or that the failure is about.
    const Fingerprints& fingerprints() const { return m_fingerprints; }
    qint64 bytesReceived() const { return m_bytesReceived; }

signals:
    void connected();
    void failed(const fuseyard::ConnectionError& error);

private:
    /// How far the connection to one address has got.
    struct Attempt {
        Address address;
        Fingerprints shown = {};
        std::unique_ptr<Channel> channel = {};
        QTcpSocket* socket = nullptr;
        std::optional<ConnectionError> error = {};
    };

    void openChannel(Attempt& attempt, QTcpSocket& socket);
    void continueHandshake(Attempt& attempt);
    void checkServer(Attempt& attempt);
    void giveUp(Attempt& attempt, const ConnectionError& error);
    void stopAllBut(const QTcpSocket* kept);
    void failAll();
    void fail(const Attempt& attempt, const ConnectionError& error);

    Invite m_invite;
    Fingerprint m_pinned;
    TlsContext m_tls;
    bool m_readsOnArrival;
    Dialer m_dialer;
    std::vector<Attempt> m_attempts; ///< One for each address. It never grows, so references to them last.
    std::unique_ptr<Channel> m_channel;
    const Attempt* m_winner = nullptr;
    Fingerprints m_fingerprints;
    Tick m_ticks = 0;
    qint64 m_bytesReceived = 0;
    bool m_stopped = false;
};

} // namespace fuseyard
