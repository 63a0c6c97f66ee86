#pragma once

#include "gamecore/analysis/route.h"
#include "gamecore/games/platformer/mechanism_components.h"

namespace fuseyard::platformer {

QString nameOf(Colour colour);
/// These two return what an object is called within a sentence, such as "red key", and on its own.
QString nameOfPart(const Content& content, const Entity& part);
QString labelOfPart(const Content& content, const Entity& part);
Blocker blockerOf(const Content& content, const Entity& part);

} // namespace fuseyard::platformer
