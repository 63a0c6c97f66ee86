#pragma once

#include "gamecore/base/diagnostic.h"
#include "hostpanel/net/certificate.h"

#include <QByteArray>

#include <memory>

struct ssl_ctx_st;
struct ssl_st;

namespace fuseyard {

/// The settings that all TLS connections of a server or a client share. It allows only TLS 1.3, and copies are cheap.
class TlsContext {
public:
    /// A client accepts any certificate, so the caller must compare its fingerprint before it sends anything.
    static TlsContext forClients();
    /// Both arguments are in PEM form, and may be the same text.
    static Result<TlsContext> forServer(const QByteArray& certificates, const QByteArray& privateKey);

    /// Returns the fingerprint of a server's own certificate.
    Fingerprint fingerprint() const { return certificates().fingerprints().certificate; }
    /// Returns a server's own certificate and its issuers.
    CertificateChain certificates() const;

private:
    friend class TlsStream;
    explicit TlsContext(bool server);

    std::shared_ptr<ssl_ctx_st> m_context;
    bool m_server;
};

/// Returns a new private key and a self-signed certificate for it, as one PEM text.
QByteArray makeSelfSignedPem();

/// Encrypts and decrypts one connection, from buffer to buffer. QSslSocket would not do, because it exports no keys,
/// and is bound to the event loop of one thread.
class TlsStream {
public:
    explicit TlsStream(const TlsContext& context);

    /// Appends to `plain` what the bytes from the peer decrypt to. Returns false if they are not TLS, or end the
    /// stream.
    [[nodiscard]] bool decrypt(QByteArrayView received, QByteArray& plain);
    /// Appends to `outgoing` all that is to be sent. Once the handshake is done, that includes `plain`, which is
    /// emptied.
    void encrypt(QByteArray& plain, QByteArray& outgoing);

    /// Returns whether the handshake is done.
    bool established() const;
    CertificateChain peerCertificates() const;
    /// Returns secret bytes that only the two ends know, from the exporter of RFC 8446 with an empty context. The
    /// handshake must be done.
    QByteArray exportKeyingMaterial(QByteArrayView label, qsizetype size) const;

private:
    std::unique_ptr<ssl_st, void (*)(ssl_st*)> m_ssl;
};

} // namespace fuseyard
