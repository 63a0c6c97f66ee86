#pragma once

#include "gamecore/base/diagnostic.h"

namespace fuseyard {

inline constexpr int shortestPassword = 8;
inline constexpr int longestPassword = 128;

/// Checks whether a password is acceptable as an account's new one.
Result<> checkPassword(const QString& password, int shortest = shortestPassword);

/// Returns a salted Argon2id hash, with its parameters in the text. It takes 64 MiB and about a quarter of a second.
Result<QString> hashPassword(const QString& password);
/// It costs as much as hashing. With an empty hash it returns false after the same time, so that the delay does not
/// reveal whether an account exists.
bool passwordMatches(const QString& hash, const QString& password);

/// Compares in a time that does not depend on how close the guess is.
bool secretsEqual(const QByteArray& secret, const QByteArray& guess);

/// Returns sixteen bytes from the system's secure random generator.
QByteArray newToken();

} // namespace fuseyard
