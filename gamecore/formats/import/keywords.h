#pragma once

#include "gamecore/map/level.h"

#include <QRegularExpression>

/// Finds keywords in the names that designers give to layers, objects and tiles in other editors.
namespace fuseyard {

/// Splits a name into lower-case words: "MovingPlatform" and "moving_platform" both become "moving platform".
QString wordsOf(const QString& name);

/// Returns a pattern that matches any of the alternatives in "a|b|c" as a whole word, also in the plural or numbered.
QRegularExpression anyKeywordOf(const char* alternatives);
/// Returns a pattern for a name that has one of those alternatives, and otherwise only numbers, single letters, and
/// words such as "area" or "point" that add nothing to it. `fillers` are more of those.
QRegularExpression onlyKeywordOf(const char* alternatives, const char* fillers = "the");

/// Matches the words for a layer or an object that marks what collides.
const QRegularExpression& collisionKeywords();
/// Matches the words for what lies behind the action, or only decorates it.
const QRegularExpression& sceneryKeywords();

/// Returns the collision that words such as "ladder" or "one way" stand for. It is never plain `Collision::Solid`.
std::optional<Collision> specialCollisionOf(const QString& words);
/// Returns what a property such as `solid` or `collides` says, if there is one.
std::optional<bool> solidFlagOf(const Properties& properties);
/// Whether the value of a property of that name says what its owner is, as those of `type` and `enemyKind` do.
bool namesAType(const QString& key);

} // namespace fuseyard
