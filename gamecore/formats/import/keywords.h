#pragma once

#include <QRegularExpression>

/// Finds keywords in the names that designers give to layers, objects and tiles in other editors.
namespace fuseyard {

/// Splits a name into lower-case words: "MovingPlatform" and "moving_platform" both become "moving platform".
QString wordsOf(const QString& name);

/// Returns a pattern that matches any of the alternatives in "a|b|c" as a whole word, also in the plural or numbered.
QRegularExpression anyKeywordOf(const char* alternatives);

/// Matches the words for an object that leads somewhere else.
const QRegularExpression& portalKeywords();

/// Matches the words for a layer or an object that is not art, but only marks what collides.
const QRegularExpression& collisionKeywords();

/// Matches the words for something that is walked on.
const QRegularExpression& groundKeywords();

} // namespace fuseyard
