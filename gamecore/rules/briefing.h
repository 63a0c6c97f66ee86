#pragma once

#include "gamecore/rules/content.h"

/// What players are told of a game before it begins. A map whose scripts change the goal says so in its properties.
namespace fuseyard {

/// These two return the map's own words, which are empty if it has none for the content's mode.
QString ownModeTitleOf(const Content& content);
QString ownGoalTextOf(const Content& content);

/// These two fall back on the mode's words.
QString modeTitleOf(const Content& content);
QString goalTextOf(const Content& content);

} // namespace fuseyard
