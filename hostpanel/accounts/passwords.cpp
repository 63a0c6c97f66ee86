#include "hostpanel/accounts/passwords.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <sodium.h>

#include <array>

namespace fuseyard {
namespace {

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
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (sodium_init() < 0 ||
        crypto_pwhash_str_alg(hash.data(), bytes.constData(), static_cast<std::size_t>(bytes.size()),
                              crypto_pwhash_OPSLIMIT_INTERACTIVE, crypto_pwhash_MEMLIMIT_INTERACTIVE,
                              crypto_pwhash_ALG_ARGON2ID13) != 0)
        return failure(phrase("there is not enough memory to hash the password"));
    return QString::fromLatin1(hash.data());
}

bool passwordMatches(const QString& hash, const QString& password) {
    if (hash.isEmpty())
        return hashPassword(password).map([](const QString&) { return false; }).value_or(false);
    const QByteArray bytes = passwordBytes(password);
    return sodium_init() >= 0 && crypto_pwhash_str_verify(hash.toLatin1().constData(), bytes.constData(),
                                                          static_cast<std::size_t>(bytes.size())) == 0;
}

bool sameSecret(const QByteArray& secret, const QByteArray& guess) {
    const QByteArray wanted = QCryptographicHash::hash(secret, QCryptographicHash::Sha256);
    const QByteArray given = QCryptographicHash::hash(guess, QCryptographicHash::Sha256);
    return sodium_memcmp(wanted.constData(), given.constData(), static_cast<std::size_t>(wanted.size())) == 0;
}

QByteArray newToken() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return {reinterpret_cast<const char*>(words.data()), sizeof words};
}

} // namespace fuseyard
