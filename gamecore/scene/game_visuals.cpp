#include "gamecore/scene/game_visuals.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/named_table.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_prefabs.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/frame_strip.h"

namespace fuseyard {
namespace {

constexpr double largestArtScale = 8;

NamedTable<GameVisuals>& visualsTable() {
    static NamedTable<GameVisuals> table;
    return table;
}

} // namespace

void registerVisuals(const QString& game, const GameVisuals& visuals) {
    visualsTable().add(game, visuals);
}

const GameVisuals& visualsOf(const QString& game) {
    return visualsTable().get(game);
}

Sprite spriteOf(const Prefab& prefab, const QRectF& box) {
    Sprite sprite{{prefab.sheet, prefab.animation}, box};
    sprite.fit = prefab.fit;
    if (prefab.fit == ArtFit::Scaled)
        sprite.artScale = std::min(box.height() / prefab.artHeight, largestArtScale);
    sprite.offset.setY(prefab.centred ? -box.height() / 2 : 0);
    return sprite;
}

void applyArt(Sprite& sprite, const Map& map, const QString& name) {
    if (name.isEmpty())
        return;
    sprite.picture = findAsset(map, name, pictureEndings);
    if (!sprite.picture.isEmpty()) {
        const GridSize pixels = imageSizeOf(sprite.picture);
        const int chosen = frameCountOf(map, name);
        sprite.frames = chosen > 0 ? chosen : guessFrameCount({pixels.width, pixels.height}, sprite.box.size());
    }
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
    const Properties properties = propertiesOf(object, prefab);
    sprite = spriteOf(*prefab, sprite.box);
    sprite.depth = prefab->resizable && prefab->fit != ArtFit::Scaled ? -1 : 0;
    applyArt(sprite, map, propertyOf(properties, reserved::art));
    visualsOf(map.game).poseObject(*prefab, properties, sprite);
    return sprite;
}

} // namespace fuseyard
