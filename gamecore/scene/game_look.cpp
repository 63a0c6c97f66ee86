#include "gamecore/scene/game_look.h"

#include "gamecore/base/indexing.h"
#include "gamecore/map/assets.h"
#include "gamecore/scene/bombeirb/bombeirb_look.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/platformer/platformer_look.h"

namespace fuseyard {

const GameLook& lookOf(const QString& game) {
    static const std::map<QString, const GameLook*> looks{{"platformer", &platformer::look()},
                                                          {"bombeirb", &bombeirb::look()}};
    return *looks.at(game);
}

void applyArt(Sprite& sprite, const Map& map, const QString& name) {
    if (name.isEmpty())
        return;
    sprite.picture = findAsset(map, name, pictureEndings);
    sprite.art.sheet = name.section(u'/', 0, -2);
    sprite.art.animation = name.section(u'/', -1);
}

Sprite spriteOf(const Map& map, std::span<const Prefab> prefabs, const Object& object) {
    const Prefab* prefab = findNamed(prefabs, object.prefab);
    Sprite sprite{unknownArt(), toRect(map.boxOf(object, prefab))};
    if (!prefab) {
        sprite.offset = {-unitsPerTile / 2.0, -unitsPerTile};
        sprite.label = excerpt(object.prefab);
        return sprite;
    }
    sprite.art = {prefab->sheet, prefab->animation};
    sprite.stretched = prefab->resizable;
    sprite.depth = prefab->resizable ? -1 : 0;
    if (!object.properties.empty() || !prefab->properties.empty())
        applyArt(sprite, map, propertyOf(propertiesOf(object, prefab), reserved::art));
    return sprite;
}

} // namespace fuseyard
