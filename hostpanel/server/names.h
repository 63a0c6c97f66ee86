#pragma once

#include <QString>
#include <functional>

namespace fuseyard {

/// A player's text on one line, without what is invisible or steers a display, and of at most `length` characters.
QString cleanText(const QString& text, qsizetype length);

/// Equal for names that a reader could take for each other, such as "Ada" and one with a Cyrillic first letter.
QString looksOf(const QString& name);

/// The name that a player gets for the one that they asked for: clean, short, and with looks that are not taken.
QString grantName(const QString& wanted, const std::function<bool(const QString& looks)>& taken);

/// In a time that tells nothing of how close a guess was.
bool sameSecret(const QByteArray& secret, const QByteArray& guess);

} // namespace fuseyard
