#include "hostpanel/accounts/passwords.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <argon2.h>
#include <openssl/crypto.h>

#include <array>
#include <vector>

namespace fuseyard {
namespace {

// Not libsodium's Argon2: it faults in all of its memory under one lock of the address space, which stalls the ticks.
constexpr std::uint32_t kibibytes = 64 * 1024;
constexpr std::uint32_t passes = 2;
constexpr std::uint32_t lanes = 1;
constexpr std::uint32_t digestBytes = 32;

/// Keyboards differ in how they compose an accent.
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
    std::vector<char> hash(
        argon2_encodedlen(passes, kibibytes, lanes, static_cast<std::uint32_t>(salt.size()), digestBytes, Argon2_id));
    if (argon2id_hash_encoded(passes, kibibytes, lanes, bytes.constData(), static_cast<std::size_t>(bytes.size()),
                              salt.constData(), static_cast<std::size_t>(salt.size()), digestBytes, hash.data(),
                              hash.size()) != ARGON2_OK)
        return failure(phrase("there is not enough memory to hash the password"));
    return QString::fromLatin1(hash.data());
}

bool passwordMatches(const QString& hash, const QString& password) {
    if (hash.isEmpty())
        return hashPassword(password).map([](const QString&) { return false; }).value_or(false);
    const QByteArray bytes = passwordBytes(password);
    return argon2id_verify(hash.toLatin1().constData(), bytes.constData(), static_cast<std::size_t>(bytes.size())) ==
           ARGON2_OK;
}

bool sameSecret(const QByteArray& secret, const QByteArray& guess) {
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
