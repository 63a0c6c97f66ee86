#pragma once

#include <QByteArray>

#include <array>
#include <memory>
#include <optional>

struct evp_cipher_ctx_st;

namespace fuseyard {

/// Encrypts or decrypts the datagrams of one direction, with OpenSSL's AES-128-GCM. As in TLS, the nonce is a secret
/// value combined with the packet number, so no number may be used twice.
class DatagramCipher {
public:
    static constexpr qsizetype keyBytes = 16;
    static constexpr qsizetype nonceBytes = 12;
    static constexpr qsizetype secretBytes = keyBytes + nonceBytes;
    static constexpr qsizetype tagBytes = 12;

    /// `secret` is the key, followed by the value from which the nonces are made.
    explicit DatagramCipher(QByteArrayView secret);

    /// Appends the encrypted bytes to `out`, and then a tag that also vouches for `associated`.
    void seal(std::int64_t packet, QByteArrayView associated, QByteArrayView plain, QByteArray& out);
    /// Returns nothing unless `sealed` is what `seal` made with the same secret and the same first two arguments.
    std::optional<QByteArray> open(std::int64_t packet, QByteArrayView associated, QByteArrayView sealed);

private:
    enum class Operation : std::uint8_t { Decrypt = 0, Encrypt = 1 };

    /// Runs the cipher over `input`, into as many bytes at `output`.
    void run(Operation operation, std::int64_t packet, QByteArrayView associated, QByteArrayView input, char* output);

    std::unique_ptr<evp_cipher_ctx_st, void (*)(evp_cipher_ctx_st*)> m_context;
    std::array<unsigned char, nonceBytes> m_nonceBase{};
};

} // namespace fuseyard
