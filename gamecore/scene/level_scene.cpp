#include "gamecore/scene/level_scene.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_prefabs.h"
#include "gamecore/rules/game.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/layer_styles.h"
#include "gamecore/scene/prefab_tiles.h"

namespace fuseyard {
namespace {

/// Layers begin at 0 and front layers at 1.25, with the players at 1 and the darkness at 1.5.
constexpr double frontLayerDepth = 1.25;
constexpr double layerDepthStep = 0.001;

double depthOfLayer(const Level& level, int index) {
    return (at(level.layers, index).front ? frontLayerDepth : 0) + index * layerDepthStep;
}

double depthOfPlane(const Level& level, int plane) {
    if (plane == playersPlane)
        return 1;
    return (plane == 0 ? -layerDepthStep : depthOfLayer(level, plane - 1)) + layerDepthStep / 2;
}

bool canFade(const Layer& layer) {
    return layer.front && layer.fades;
}

} // namespace

LevelScene::LevelScene(SpriteCache& sprites, Audience audience, QObject* parent)
    : QGraphicsScene(parent), m_sprites(sprites), m_audience(audience), m_backdrop(sprites) {
    setItemIndexMethod(NoIndex);
    setBackgroundBrush(ink);
    setSceneRect(everywhere());
    m_darkness->setZValue(1.5);
    addItem(m_darkness.get());
}

void LevelScene::setLevel(const Map& map, int level) {
    const Level& shown = at(map.levels, level);
    const auto& layers = shown.layers;
    if (level != m_level || layers.size() != m_layers.size() || map.game != m_map.game ||
        map.gameOptions != m_map.gameOptions || map.tilesets != m_map.tilesets || map.tilePixels != m_map.tilePixels) {
        m_ruleItems.clear();
        m_layers.clear();
        m_planes.clear();
    }
    m_map = map;
    m_level = level;
    m_backdrop.setLevel(m_map, at(m_map.levels, level));
    std::vector<TileGrid> tiles;
    for (int index = 0; index < countOf(layers); ++index) {
        if (index == countOf(m_layers))
            addItem(
                m_layers.emplace_back(std::make_unique<LayerItem>(m_sprites, m_map, level, index, m_audience)).get());
        const Layer& layer = at(layers, index);
        LayerItem& item = *at(m_layers, index);
        item.setZValue(depthOfLayer(shown, index));
        item.setOpacity(layer.opacity);
        item.stopFading();
        // Hiding a layer is only the designer's aid.
        item.setVisible(m_audience == Audience::Player ? !layer.designerOnly : stateOf(shown, layer).visible);
        tiles.push_back(layer.tiles);
    }
    updateRuleItems();
    updatePlanes();
    setTiles(tiles, 0);
    setVisibleArea(m_visible);
    update();
}

void LevelScene::updateRuleItems() {
    std::erase_if(m_ruleItems, [](const auto& entry) { return !entry.second->isUpToDate(); });
    for (int index = 0; index < countOf(m_layers); ++index) {
        const std::optional<LayerRules>& rules = at(at(m_map.levels, m_level).layers, index).rules;
        if (!rules || m_ruleItems.contains(index))
            continue;
        auto item = std::make_unique<RuleLayerItem>(m_sprites, m_map, m_level, index, *rules, m_audience);
        item->setParentItem(at(m_layers, index).get());
        item->setFlag(QGraphicsItem::ItemStacksBehindParent);
        item->showObjects(m_prefabsForRules);
        m_ruleItems[index] = std::move(item);
    }
}

void LevelScene::updatePlanes() {
    const Level& level = at(m_map.levels, m_level);
    std::set<int> planes = ObjectLayerLookup(level).planes();
    planes.insert(playersPlane);
    std::erase_if(m_planes, [&](const auto& entry) { return !planes.contains(entry.first); });
    for (const int plane : planes) {
        PlaneItems& items = m_planes[plane];
        if (!items.sprites) {
            items = {std::make_unique<FiguresItem>(m_sprites, m_map, m_level, plane, m_audience, m_tilePlaces),
                     std::make_unique<SpritesItem>(m_sprites)};
            addItem(items.figures.get());
            addItem(items.sprites.get());
        }
        items.figures->findFigures();
        items.figures->setZValue(depthOfPlane(level, plane) - layerDepthStep / 4);
        items.sprites->setZValue(depthOfPlane(level, plane));
    }
    distributeSprites();
}

void LevelScene::setHitboxesShown(bool shown) {
    m_showsHitboxes = shown;
    distributeSprites();
}

void LevelScene::setSprites(std::vector<Sprite> sprites) {
    m_shownSprites = std::move(sprites);
    // A script may move an entity to a level that lacks its plane.
    for (Sprite& sprite : m_shownSprites)
        if (sprite.plane != playersPlane && !m_planes.contains(sprite.plane))
            sprite.plane = playersPlane;
    std::ranges::stable_sort(m_shownSprites, {}, [](const Sprite& sprite) {
        return std::tuple(sprite.plane, sprite.depth, sprite.box.bottom());
    });
    distributeSprites();
}

void LevelScene::distributeSprites() {
    for (const auto& [plane, items] : m_planes) {
        items.sprites->setHitboxesShown(m_showsHitboxes);
        items.sprites->setSprites(std::ranges::equal_range(m_shownSprites, plane, {}, &Sprite::plane));
    }
}

void LevelScene::dimForEditing(int highlighted) {
    constexpr double dimmed = 0.25;
    constexpr double seeThrough = 0.55;
    for (int index = 0; index < countOf(m_layers); ++index) {
        const Layer& layer = at(at(m_map.levels, m_level).layers, index);
        const double usual = layer.front ? seeThrough : 1;
        at(m_layers, index)->setOpacity(layer.opacity * (highlighted < 0 || index == highlighted ? usual : dimmed));
    }
}

void LevelScene::fadeFrontLayers(std::span<const Cell> occupied, double seconds) {
    for (int index = 0; index < countOf(m_layers); ++index)
        if (canFade(at(at(m_map.levels, m_level).layers, index)))
            at(m_layers, index)->fade(occupied, seconds);
}

void LevelScene::setVisibleArea(const QRectF& area) {
    m_visible = area;
    const bool showsParallax = m_audience == Audience::Player || m_previewsParallax;
    for (const auto& [plane, items] : m_planes)
        items.figures->setViewCentre(showsParallax ? std::optional(area.center()) : std::nullopt);
    // A designer paints on layers where they lie, and what collides or makes a secret must be drawn where it is.
    for (int index = 0; index < countOf(m_layers); ++index) {
        const Level& level = at(m_map.levels, m_level);
        const Layer& layer = at(level.layers, index);
        const QPointF lag =
            showsParallax ? parallaxShiftOf(m_map, level, layer.parallax, layer.style, area.center()) : QPointF();
        at(m_layers, index)
            ->setPos(layer.solid || canFade(layer) ? QPointF()
                                                   : lag + toPoint(m_map.toUnits(layer.offset.x, layer.offset.y)));
    }
}

void LevelScene::setTiles(std::span<const TileGrid> layers, Tick tick) {
    for (std::size_t index = 0; index < std::min(layers.size(), m_layers.size()); ++index)
        m_layers[index]->setTiles(layers[index], tick);
    for (const auto& [plane, items] : m_planes)
        items.figures->setTick(tick);
    if (layers.size() == m_layers.size())
        for (const auto& [index, item] : m_ruleItems)
            item->setTiles(layers, tick);
}

void LevelScene::setLighting(int percent, std::vector<Glow> lights) {
    m_darkness->setLighting(levelRect(), percent / 100.0, std::move(lights));
}

void LevelScene::showObjects(std::span<const Prefab> prefabs) {
    const Level& level = at(m_map.levels, m_level);
    const int darkness = std::clamp(propertyOf(level.settings, "darkness").toInt(), 0, 100);
    std::vector<Sprite> sprites;
    std::vector<Glow> lights;
    const ObjectLayerLookup layers(level);
    m_tilePlaces.clear();
    for (int index = 0; index < countOf(*level.objects); ++index) {
        const Object& object = at(*level.objects, index);
        const bool isHidden = m_audience == Audience::Designer && !layers.stateOf(object).visible;
        if (isHidden || (object.prefab.isEmpty() && !object.figure.shape.isEmpty()))
            continue;
        sprites.push_back(spriteOf(m_map, prefabs, object));
        sprites.back().plane = layers.planeOf(object);
        if (const auto place = placeOfOwnTile(m_map, object, prefabs)) {
            m_tilePlaces[index] = *place;
            sprites.back().opacity = 0;
        }
        const Prefab* prefab = darkness > 0 ? findNamed(prefabs, object.prefab) : nullptr;
        if (!prefab || !prefab->components.contains(Light::info.name))
            continue;
        Light light;
        for (const Properties& values : {prefab->components.at(Light::info.name), propertiesOf(object, prefab)})
            for (const auto& [name, text] : values)
                StructRef(light).setProperty(name, text);
        lights.push_back({sprites.back().box.center(), light.radius.toDouble(), static_cast<QRgb>(light.colour)});
    }
    setSprites(std::move(sprites));
    m_prefabsForRules.clear();
    if (!m_map.ruleSets.empty())
        m_prefabsForRules.assign(prefabs.begin(), prefabs.end());
    for (const auto& [index, item] : m_ruleItems)
        item->showObjects(prefabs);
    // Enough to judge the lights by, and too little to hide the level.
    setLighting(darkness / 2, std::move(lights));
}

QRectF LevelScene::levelRect() const {
    return m_map.levels.empty() ? QRectF() : toRect(at(m_map.levels, m_level).size);
}

void LevelScene::drawBackground(QPainter* painter, const QRectF& exposed) {
    m_backdrop.draw(*painter, m_visible, exposed, backgroundBrush().color());
}

QImage renderLevel(SpriteCache& sprites, const Map& map, int level, const QRectF& area, double scale,
                   Audience audience) {
    LevelScene scene(sprites, audience);
    scene.setLevel(map, level);
    scene.showObjects(builtin::prefabsFor(map).value_or(std::vector<Prefab>()));
    scene.setVisibleArea(area);
    QImage image((area.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(ink);
    QPainter painter(&image);
    scene.render(&painter, QRectF({}, area.size() * scale), area, Qt::IgnoreAspectRatio);
    return image;
}

QImage renderThumbnail(SpriteCache& sprites, const Map& map, QSize size) {
    const QRectF level = toRect(map.levels.front().size);
    // A long level is shown from its beginning, at its full height.
    const QSizeF shown = QSizeF(size).scaled(level.size(), Qt::KeepAspectRatio);
    const double left = shown.width() * 1.5 > level.width() ? (level.width() - shown.width()) / 2 : 0;
    const QRectF area({left, (level.height() - shown.height()) / 2}, shown);
    Map first = map;
    first.levels.resize(1);
    return renderLevel(sprites, findGame(map.game)->prepare(first), 0, area, size.width() / shown.width(),
                       Audience::Player);
}

} // namespace fuseyard
