#pragma once

#include "gamecore/base/diagnostic.h"

namespace fuseyard {

inline constexpr int shortestPassword = 8;
inline constexpr int longestPassword = 128;

/// Whether it will do as an account's new password.
Result<> checkPassword(const QString& password, int shortest = shortestPassword);

/// Argon2id, salted, with its parameters in the text. These two take 64 MiB and about a quarter of a second.
Result<QString> hashPassword(const QString& password);
/// With no hash it fails, in the same time.
bool passwordMatches(const QString& hash, const QString& password);

/// In a time that tells nothing of how close a guess was.
bool sameSecret(const QByteArray& secret, const QByteArray& guess);

/// Sixteen random bytes.
QByteArray newToken();

} // namespace fuseyard
