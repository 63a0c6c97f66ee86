#include "gamecore/scene/game_look.h"

#include "gamecore/base/indexing.h"
#include "gamecore/scene/bombeirb/bombeirb_look.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/platformer/platformer_look.h"

namespace fuseyard {

const GameLook& lookOf(const QString& game) {
    static const std::map<QString, const GameLook*> looks{{"platformer", &platformer::look()},
                                                          {"bombeirb", &bombeirb::look()}};
    return *looks.at(game);
}

Sprite spriteOf(const Map& map, std::span<const Prefab> prefabs, const Object& object) {
    Sprite sprite{{"bombeirb/tiles", "unknown"},
                  {toPoint(map.toUnits(object.x, object.y)), QSizeF(unitsPerTile, unitsPerTile)}};
    const Prefab* prefab = findNamed(prefabs, object.prefab);
    if (!prefab) {
        sprite.offset = {-unitsPerTile / 2.0, -unitsPerTile};
        sprite.label = excerpt(object.prefab);
        return sprite;
    }
    const QPointF size = prefab->resizable ? toPoint(map.toUnits(object.width, object.height)) : QPointF();
    sprite.art = {prefab->sheet, prefab->animation};
    sprite.box.setSize({size.x() > 0 ? size.x() : prefab->width, size.y() > 0 ? size.y() : prefab->height});
    sprite.stretched = prefab->resizable;
    sprite.depth = prefab->resizable ? -1 : 0;
    return sprite;
}

} // namespace fuseyard
