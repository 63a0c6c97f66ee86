#pragma once

#include "editor/games/game_editing.h"
#include "gamecore/scene/sprite_cache.h"

#include <QIcon>

namespace fuseyard {

/// Draws a tile or a prefab as it looks in the document, `side` logical pixels wide.
QIcon paletteIconOf(const Document& document, SpriteCache& sprites, const PaletteEntry& entry, int side,
                    double pixelRatio);

} // namespace fuseyard
