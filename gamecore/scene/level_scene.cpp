#include "gamecore/scene/level_scene.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_prefabs.h"
#include "gamecore/rules/game.h"
#include "gamecore/scene/canvas.h"

namespace fuseyard {
namespace {

/// Layers lie at 0, the sprites at 1 and the darkness at 1.5.
constexpr double frontLayerDepth = 1.25;

bool canFade(const Layer& layer) {
    return layer.front && layer.fades;
}

} // namespace

LevelScene::LevelScene(SpriteCache& sprites, Audience audience, QObject* parent)
    : QGraphicsScene(parent), m_sprites(sprites), m_audience(audience), m_backdrop(sprites),
      m_spritesItem(std::make_unique<SpritesItem>(sprites)) {
    setItemIndexMethod(NoIndex);
    setBackgroundBrush(ink);
    setSceneRect(everywhere());
    m_spritesItem->setZValue(1);
    addItem(m_spritesItem.get());
    m_darkness->setZValue(1.5);
    addItem(m_darkness.get());
}

void LevelScene::setLevel(const Map& map, int level) {
    const auto& layers = at(map.levels, level).layers;
    if (level != m_level || layers.size() != m_layers.size() || map.game != m_map.game ||
        map.gameOptions != m_map.gameOptions || map.tilesets != m_map.tilesets)
        m_layers.clear();
    m_map = map;
    m_level = level;
    m_backdrop.setLevel(m_map, at(m_map.levels, level));
    if (m_layers.empty()) {
        m_figures = std::make_unique<FiguresItem>(m_sprites, m_map, level, m_audience);
        m_figures->setZValue(0.5);
        addItem(m_figures.get());
    }
    for (std::size_t index = 0; index < layers.size(); ++index) {
        if (index == m_layers.size())
            addItem(m_layers
                        .emplace_back(
                            std::make_unique<LayerItem>(m_sprites, m_map, level, static_cast<int>(index), m_audience))
                        .get());
        m_layers[index]->setZValue(layers[index].front ? frontLayerDepth : 0);
        m_layers[index]->setOpacity(layers[index].opacity);
        m_layers[index]->stopFading();
        m_layers[index]->setTiles(layers[index].tiles);
        // Hiding a layer is only the designer's aid.
        m_layers[index]->setVisible(m_audience == Audience::Player ? !layers[index].designerOnly
                                                                   : layers[index].visible);
    }
    setVisibleArea(m_visible);
    update();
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
    // A designer paints on layers where they lie, and what collides or makes a secret must be drawn where it is.
    for (int index = 0; index < countOf(m_layers); ++index) {
        const Layer& layer = at(at(m_map.levels, m_level).layers, index);
        const QPointF lag =
            (area.center() - levelRect().center()) * (m_audience == Audience::Player ? 1 - layer.parallax : 0);
        at(m_layers, index)
            ->setPos(layer.solid || canFade(layer) ? QPointF()
                                                   : lag + toPoint(m_map.toUnits(layer.offset.x, layer.offset.y)));
    }
}

void LevelScene::setTiles(std::span<const TileGrid> layers, Tick tick) {
    for (std::size_t index = 0; index < std::min(layers.size(), m_layers.size()); ++index)
        m_layers[index]->setTiles(layers[index], tick);
}

void LevelScene::setLighting(int percent, std::vector<Glow> lights) {
    m_darkness->setLighting(levelRect(), percent / 100.0, std::move(lights));
}

void LevelScene::showObjects(std::span<const Prefab> prefabs) {
    const Level& level = at(m_map.levels, m_level);
    const int darkness = std::clamp(propertyOf(level.settings, "darkness").toInt(), 0, 100);
    std::vector<Sprite> sprites;
    std::vector<Glow> lights;
    for (const Object& object : *level.objects) {
        if (object.prefab.isEmpty() && !object.figure.shape.isEmpty())
            continue;
        sprites.push_back(spriteOf(m_map, prefabs, object));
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
