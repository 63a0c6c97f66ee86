#pragma once

#include "gamecore/base/diagnostic.h"

#include <QByteArray>

#include <memory>

struct ssl_ctx_st;
struct ssl_st;

namespace fuseyard {

/// The SHA-256 of a certificate.
using Fingerprint = QByteArray;

/// What all TLS connections of one end share. It speaks only TLS 1.3.
class TlsContext {
public:
    /// It accepts any certificate: the caller compares its fingerprint before sending anything.
    static TlsContext forClients();
    /// Both are PEM, and may be the same text.
    static Result<TlsContext> forServer(const QByteArray& certificates, const QByteArray& privateKey);

    Fingerprint fingerprint() const;

private:
    friend class TlsStream;
    explicit TlsContext(bool server);

    std::shared_ptr<ssl_ctx_st> m_context;
    bool m_server;
};

/// A new private key and a certificate that it has signed, as one PEM text.
QByteArray makeIdentity();

/// One connection's TLS, between buffers. It knows no socket.
class TlsStream {
public:
    explicit TlsStream(const TlsContext& context);

    /// Adds to `plain` what the bytes from the peer decrypt to. False when they are no TLS, or end it.
    [[nodiscard]] bool decrypt(QByteArrayView received, QByteArray& plain);
    /// Empties `plain` once the handshake is done, and adds to `outgoing` all that is to be sent.
    void encrypt(QByteArray& plain, QByteArray& outgoing);

    bool established() const;
    Fingerprint peerFingerprint() const;

private:
    std::unique_ptr<ssl_st, void (*)(ssl_st*)> m_ssl;
};

} // namespace fuseyard
