#include "hostpanel/accounts/passwords.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <argon2.h>
#include <openssl/crypto.h>

#include <array>
#include <vector>

namespace fuseyard {
namespace {

// This uses libargon2 instead of libsodium, whose Argon2 faults in all of its memory while it holds the lock of the
// address space, and so stalls the thread that runs the matches.
constexpr std::uint32_t argonKibibytes = 64 * 1024;
constexpr std::uint32_t argonPasses = 2;
constexpr std::uint32_t argonLanes = 1;
constexpr std::uint32_t argonDigestBytes = 32;

/// The password is normalised, because keyboards differ in how they compose an accent.
QByteArray passwordBytes(const QString& password) {
    return password.normalized(QString::NormalizationForm_C).toUtf8();
}

} // namespace

Result<> checkPassword(const QString& password, int shortest) {
    if (password.size() < shortest || password.size() > longestPassword)
        return failure(phrase("a password must have from %1 to %2 characters", shortest, longestPassword));
    return {};
}

Result<QString> hashPassword(const QString& password) {
    const QByteArray bytes = passwordBytes(password);
    const QByteArray salt = newToken();
    std::vector<char> hash(argon2_encodedlen(argonPasses, argonKibibytes, argonLanes,
                                             static_cast<std::uint32_t>(salt.size()), argonDigestBytes, Argon2_id));
    const int status = argon2id_hash_encoded(
        argonPasses, argonKibibytes, argonLanes, bytes.constData(), static_cast<std::size_t>(bytes.size()),
        salt.constData(), static_cast<std::size_t>(salt.size()), argonDigestBytes, hash.data(), hash.size());
    if (status != ARGON2_OK)
        return failure(phrase("there is not enough memory to hash the password"));
    return QString::fromLatin1(hash.data());
}

bool passwordMatches(const QString& hash, const QString& password) {
    if (hash.isEmpty()) {
        std::ignore = hashPassword(password);
        return false;
    }
    const QByteArray bytes = passwordBytes(password);
    return argon2id_verify(hash.toLatin1().constData(), bytes.constData(), static_cast<std::size_t>(bytes.size())) ==
           ARGON2_OK;
}

bool secretsEqual(const QByteArray& secret, const QByteArray& guess) {
    // Comparing digests also hides the length of the secret.
    const QByteArray wanted = QCryptographicHash::hash(secret, QCryptographicHash::Sha256);
    const QByteArray given = QCryptographicHash::hash(guess, QCryptographicHash::Sha256);
    return CRYPTO_memcmp(wanted.constData(), given.constData(), static_cast<std::size_t>(wanted.size())) == 0;
}

QByteArray newToken() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return {reinterpret_cast<const char*>(words.data()), sizeof words};
}

} // namespace fuseyard
