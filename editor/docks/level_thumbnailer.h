#pragma once

#include "editor/document/document.h"
#include "gamecore/scene/backdrop.h"
#include "gamecore/scene/sprite_cache.h"

namespace fuseyard {

/// Draws levels in flat colours on their backdrops, with a dot for each object. It keeps the image of the last
/// backdrop, so that an edit does not decode it again.
class LevelThumbnailer {
public:
    explicit LevelThumbnailer(SpriteCache& sprites) : m_sprites(sprites), m_backdrop(sprites) {}

    /// The picture is fitted into `most`. Its time depends on its pixels, and not on the level's size.
    QImage render(const Document& document, int level, QSize most);

private:
    SpriteCache& m_sprites;
    Backdrop m_backdrop;
};

} // namespace fuseyard
