#pragma once

#include <QByteArray>
#include <QString>

#include <memory>
#include <vector>

struct x509_st;

namespace fuseyard {

/// The SHA-256 of a certificate, or of its public key.
using Fingerprint = QByteArray;

/// The two fingerprints by which a server is recognised. Both are empty for a server without TLS.
struct Fingerprints {
    Fingerprint certificate; ///< Version 1.0 knows only this one.
    Fingerprint key;         ///< It stays the same when the certificate is renewed with the same key.

    bool contains(const Fingerprint& wanted) const {
        return !wanted.isEmpty() && (wanted == certificate || wanted == key);
    }
};

/// A server's certificate, with the certificates of the issuers that the server sends along. It may be empty.
class CertificateChain {
public:
    /// Shares the certificate, unless it is null. The first one is the server's own.
    void append(x509_st* certificate);

    Fingerprints fingerprints() const;
    /// Returns whether one of the system's authorities vouches today that this is the server with that name or IP
    /// address. It reads the authorities from the disk.
    bool isCertifiedFor(const QString& host) const;
    /// Returns the first host name that it is certified for, without wildcards, or an empty text.
    QString certifiedName() const;

private:
    std::vector<std::shared_ptr<x509_st>> m_certificates;
};

} // namespace fuseyard
