#include "hostpanel/net/datagrams/datagram_cipher.h"

#include <openssl/evp.h>

#include <algorithm>

namespace fuseyard {
namespace {

const unsigned char* unsignedBytes(QByteArrayView bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

} // namespace

DatagramCipher::DatagramCipher(QByteArrayView secret) : m_context(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free) {
    Q_ASSERT(secret.size() == secretBytes);
    if (EVP_EncryptInit_ex(m_context.get(), EVP_aes_128_gcm(), nullptr, unsignedBytes(secret), nullptr) != 1)
        qFatal("OpenSSL has no AES-128-GCM, which TLS 1.3 requires");
    std::ranges::copy(secret.last(nonceBytes), m_nonceBase.begin());
}

void DatagramCipher::run(Operation operation, std::int64_t packet, QByteArrayView associated, QByteArrayView input,
                         char* output) {
    std::array<unsigned char, nonceBytes> nonce = m_nonceBase;
    for (auto byte = nonce.rbegin(); packet > 0; ++byte, packet >>= 8)
        *byte ^= static_cast<unsigned char>(packet);
    int count = 0;
    EVP_CipherInit_ex(m_context.get(), nullptr, nullptr, nullptr, nonce.data(), static_cast<int>(operation));
    EVP_CipherUpdate(m_context.get(), nullptr, &count, unsignedBytes(associated), static_cast<int>(associated.size()));
    EVP_CipherUpdate(m_context.get(), reinterpret_cast<unsigned char*>(output), &count, unsignedBytes(input),
                     static_cast<int>(input.size()));
}

void DatagramCipher::seal(std::int64_t packet, QByteArrayView associated, QByteArrayView plain, QByteArray& out) {
    const qsizetype start = out.size();
    out.resize(start + plain.size() + tagBytes);
    run(Operation::Encrypt, packet, associated, plain, out.data() + start);
    int count = 0;
    EVP_CipherFinal_ex(m_context.get(), nullptr, &count);
    EVP_CIPHER_CTX_ctrl(m_context.get(), EVP_CTRL_AEAD_GET_TAG, tagBytes, out.data() + start + plain.size());
}

std::optional<QByteArray> DatagramCipher::open(std::int64_t packet, QByteArrayView associated, QByteArrayView sealed) {
    if (sealed.size() <= tagBytes)
        return std::nullopt;
    QByteArray plain(sealed.size() - tagBytes, Qt::Uninitialized);
    run(Operation::Decrypt, packet, associated, sealed.chopped(tagBytes), plain.data());
    std::array<char, tagBytes> tag{};
    std::ranges::copy(sealed.last(tagBytes), tag.begin());
    EVP_CIPHER_CTX_ctrl(m_context.get(), EVP_CTRL_AEAD_SET_TAG, tagBytes, tag.data());
    int count = 0;
    if (EVP_CipherFinal_ex(m_context.get(), nullptr, &count) != 1)
        return std::nullopt;
    return plain;
}

} // namespace fuseyard
