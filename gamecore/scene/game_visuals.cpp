#include "gamecore/scene/game_visuals.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/named_table.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_art.h"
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

/// Returns the name of the picture that the map shows in the place of `art` during an animation, or an empty one.
QString pictureForAnimation(const Map& map, const QString& art, const QString& animation) {
    static const Properties similar{{"fall", "jump"}, {"charge", "walk"}};
    QString exact = propertyOf(map.properties, animationKey(art, animation));
    if (!exact.isEmpty() || !similar.contains(animation))
        return exact;
    return propertyOf(map.properties, animationKey(art, similar.at(animation)));
}

/// Returns false, and changes nothing, if the map has no picture of that name.
bool applyPicture(Sprite& sprite, const Map& map, const QString& name, double scale) {
    const QByteArray picture = name.isEmpty() ? QByteArray() : findAsset(map, name, pictureEndings);
    if (picture.isEmpty())
        return false;
    const GridSize pixels = imageSizeOf(picture);
    const int chosen = frameCountOf(map, name);
    sprite.picture = picture;
    sprite.frames = chosen > 0 ? chosen : guessFrameCount({pixels.width, pixels.height}, sprite.box.size());
    const QSizeF tiles(static_cast<double>(pixels.width) / sprite.frames / map.tilePixels.width,
                       static_cast<double>(pixels.height) / map.tilePixels.height);
    sprite.pictureSize = tiles * unitsPerTile * scale * sprite.artScale;
    return true;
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
    sprite.centred = prefab.centred;
    if (prefab.fit == ArtFit::Scaled)
        sprite.artScale = std::min(box.height() / prefab.artHeight, largestArtScale);
    sprite.offset.setY(prefab.centred ? -box.height() / 2 : 0);
    return sprite;
}

void applyArt(Sprite& sprite, const Map& map, const QString& name, int frame) {
    if (name.isEmpty())
        return;
    const double scale = scaleOf(map, name);
    if (!applyPicture(sprite, map, pictureForAnimation(map, name, sprite.art.animation), scale)) {
        applyPicture(sprite, map, name, scale);
        sprite.art.index = frame;
    }
    sprite.art.sheet = name.section(u'/', 0, -2);
    sprite.art.animation = name.section(u'/', -1);
}

QRectF pictureAreaOf(const Sprite& sprite) {
    const QSizeF size = sprite.pictureSize;
    if (size.isEmpty())
        return sprite.box;
    const QPointF origin = QPointF(sprite.box.center().x(), sprite.box.bottom()) + sprite.offset;
    return {origin - QPointF(size.width() / 2, sprite.centred ? size.height() / 2 : size.height()), size};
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
    const QString ownArt = propertyOf(properties, reserved::art);
    applyArt(sprite, map, ownArt.isEmpty() ? propertyOf(map.properties, prefabArtKey(prefab->name)) : ownArt);
    visualsOf(map.game).poseObject(*prefab, properties, sprite);
    return sprite;
}

} // namespace fuseyard
