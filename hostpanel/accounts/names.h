#pragma once

#include "gamecore/base/diagnostic.h"

#include <functional>

namespace fuseyard {

/// Returns a player's text on one line, without invisible or control characters, and cut to `length` characters.
QString cleanText(const QString& text, qsizetype length);

/// Returns a key that is equal for names which a reader could take for each other, such as "Ada" and the same name with
/// a Cyrillic first letter.
QString confusableSkeleton(const QString& name);

/// Returns the name cleaned and cut to the limit. The result is empty if the name shows nothing, or if a ban could take
/// it for an address.
QString cleanName(const QString& wanted);

/// Returns the name that an account gets. Unlike a guest's, a name that is too long is refused instead of being cut.
Result<QString> accountName(const QString& wanted);

/// Returns the name that a guest gets: the cleaned one, with a number appended if its skeleton is `taken`.
QString guestName(const QString& wanted, const std::function<bool(const QString& skeleton)>& taken);

} // namespace fuseyard
