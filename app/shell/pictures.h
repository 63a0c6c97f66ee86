#pragma once

#include "gamecore/map/map.h"
#include "gamecore/scene/sprite_cache.h"

class QQmlEngine;

namespace fuseyard {

/// Serves QML its images:
/// - `image://art/SHEET/ANIMATION`, the first frame of some art;
/// - `image://icon/NAME/RRGGBB`, a tinted icon;
/// - `image://parade/cast`, the banner of the start page;
/// - `image://map/ID`, the thumbnail of a map that was added here.
class Pictures {
public:
    explicit Pictures(SpriteCache& sprites) : m_sprites(sprites) {}

    /// The engine must not outlive this object.
    void serve(QQmlEngine& engine);
    void addMap(const QString& id, const Map& map) { m_maps.insert_or_assign(id, map); }

private:
    SpriteCache& m_sprites;
    std::map<QString, Map> m_maps;
};

} // namespace fuseyard
