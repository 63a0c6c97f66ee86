#pragma once

#include "gamecore/base/diagnostic.h"

#include <functional>

namespace fuseyard {

/// A player's text on one line, without what is invisible or steers a display, and of at most `length` characters.
QString cleanText(const QString& text, qsizetype length);

/// Equal for names that a reader could take for each other, such as "Ada" and one with a Cyrillic first letter.
QString confusableSkeleton(const QString& name);

/// Clean and short. Empty for what shows nothing, or could be taken for an address in a ban.
QString cleanName(const QString& wanted);

/// The name that an account gets for the one asked for. Unlike a guest's, it is refused rather than cut.
Result<QString> accountName(const QString& wanted);

/// The name that a player gets for the one that they asked for: clean, short, and with looks that are not taken.
QString grantName(const QString& wanted, const std::function<bool(const QString& looks)>& taken);

} // namespace fuseyard
