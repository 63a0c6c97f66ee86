#pragma once

#include "gamecore/rules/content.h"

/// What players are told of a game before it begins. A map whose scripts change the goal says so in its properties.
namespace fuseyard {

QString modeTitleOf(const Content& content);
QString goalTextOf(const Content& content);

} // namespace fuseyard
