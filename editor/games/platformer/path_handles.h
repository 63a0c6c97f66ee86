#pragma once

#include "editor/games/game_editing.h"

namespace fuseyard::platformer {

/// Returns the handles by which the points of a moving object's path are dragged, added and deleted.
std::vector<Handle> pathHandles(const Document& document, const Object& object);

} // namespace fuseyard::platformer
