#include "hostpanel/net/datagrams/datagram_cipher.h"

#include <nettle/gcm.h>
#include <nettle/memops.h>
#include <nettle/nettle-meta.h>

#include <algorithm>
#include <array>

namespace fuseyard {
namespace {

const unsigned char* unsignedBytes(QByteArrayView bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

std::size_t lengthOf(QByteArrayView bytes) {
    return static_cast<std::size_t>(bytes.size());
}

} // namespace

/// The members that every datagram needs lie together, because a busy server finds none of them in its cache.
struct DatagramCipher::Keys {
    std::array<unsigned char, nonceBytes> nonceBase{};
    aes128_ctx aes{};
    gcm_key hash{};

    explicit Keys(QByteArrayView secret) {
        Q_ASSERT(secret.size() == secretBytes);
        std::ranges::copy(secret.last(nonceBytes), nonceBase.begin());
        aes128_set_encrypt_key(&aes, unsignedBytes(secret));
        gcm_set_key(&hash, &aes, nettle_aes128.encrypt);
    }

    gcm_ctx begin(std::int64_t packet, QByteArrayView associated) const {
        std::array<unsigned char, nonceBytes> nonce = nonceBase;
        for (auto byte = nonce.rbegin(); packet > 0; ++byte, packet >>= 8)
            *byte ^= static_cast<unsigned char>(packet);
        gcm_ctx message{};
        gcm_set_iv(&message, &hash, nonce.size(), nonce.data());
        gcm_update(&message, &hash, lengthOf(associated), unsignedBytes(associated));
        return message;
    }
};

DatagramCipher::DatagramCipher(QByteArrayView secret) : m_keys(std::make_unique<Keys>(secret)) {}

DatagramCipher::~DatagramCipher() = default;

void DatagramCipher::seal(std::int64_t packet, QByteArrayView associated, QByteArrayView plain, QByteArray& out) {
    const qsizetype start = out.size();
    out.resize(start + plain.size() + tagBytes);
    auto* sealed = reinterpret_cast<unsigned char*>(out.data() + start);
    gcm_ctx message = m_keys->begin(packet, associated);
    gcm_encrypt(&message, &m_keys->hash, &m_keys->aes, nettle_aes128.encrypt, lengthOf(plain), sealed,
                unsignedBytes(plain));
    gcm_digest(&message, &m_keys->hash, &m_keys->aes, nettle_aes128.encrypt, tagBytes, sealed + plain.size());
}

std::optional<QByteArray> DatagramCipher::open(std::int64_t packet, QByteArrayView associated, QByteArrayView sealed) {
    if (sealed.size() <= tagBytes)
        return std::nullopt;
    QByteArray plain(sealed.size() - tagBytes, Qt::Uninitialized);
    gcm_ctx message = m_keys->begin(packet, associated);
    gcm_decrypt(&message, &m_keys->hash, &m_keys->aes, nettle_aes128.encrypt, lengthOf(plain),
                reinterpret_cast<unsigned char*>(plain.data()), unsignedBytes(sealed));
    std::array<unsigned char, tagBytes> tag{};
    gcm_digest(&message, &m_keys->hash, &m_keys->aes, nettle_aes128.encrypt, tag.size(), tag.data());
    // This comparison takes the same time wherever the tags differ.
    if (memeql_sec(tag.data(), unsignedBytes(sealed.last(tagBytes)), tag.size()) == 0)
        return std::nullopt;
    return plain;
}

} // namespace fuseyard
