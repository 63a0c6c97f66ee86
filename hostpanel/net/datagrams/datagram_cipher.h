#pragma once

#include <QByteArray>

#include <memory>
#include <optional>

namespace fuseyard {

/// Encrypts or decrypts the datagrams of one direction, with AES-128-GCM. As in TLS, the nonce is a secret value
/// combined with the packet number, so no number may be used twice. It uses Nettle, because OpenSSL 3 spends more on
/// looking up its parameters by name than on a datagram of this size.
class DatagramCipher {
public:
    static constexpr qsizetype keyBytes = 16;
    static constexpr qsizetype nonceBytes = 12;
    static constexpr qsizetype secretBytes = keyBytes + nonceBytes;
    static constexpr qsizetype tagBytes = 12;

    /// `secret` is the key, followed by the value from which the nonces are made.
    explicit DatagramCipher(QByteArrayView secret);
    ~DatagramCipher();

    /// Appends the encrypted bytes to `out`, and then a tag that also vouches for `associated`.
    void seal(std::int64_t packet, QByteArrayView associated, QByteArrayView plain, QByteArray& out);
    /// Returns nothing unless `sealed` is what `seal` made with the same secret and the same first two arguments.
    std::optional<QByteArray> open(std::int64_t packet, QByteArrayView associated, QByteArrayView sealed);

private:
    struct Keys;

    std::unique_ptr<const Keys> m_keys;
};

} // namespace fuseyard
