#pragma once

#include "gamecore/map/map.h"
#include "gamecore/scene/sprite_cache.h"

class QQmlEngine;

namespace fuseyard {

/// Draws the images that QML asks for by URL:
/// - `image://art/SHEET/ANIMATION` is the first frame of an animation.
/// - `image://icon/NAME/RRGGBB` is a tinted icon.
/// - `image://banner/start` is the banner of the start page.
/// - `image://map/ID` is the thumbnail of a map that was given to `addMap`.
class ImageProviders {
public:
    explicit ImageProviders(SpriteCache& sprites) : m_sprites(sprites) {}

    /// The engine must not outlive this object.
    void registerWith(QQmlEngine& engine);
    void addMap(const QString& id, const Map& map);
    /// Undoes one call of `addMap`. The map stays if another part of the window has added it too.
    void removeMap(const QString& id);

private:
    SpriteCache& m_sprites;
    std::multimap<QString, Map> m_maps; ///< Maps with one id are equal, and share their tiles.
};

} // namespace fuseyard
