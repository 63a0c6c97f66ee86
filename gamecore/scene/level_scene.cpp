#include "gamecore/scene/level_scene.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_prefabs.h"
#include "gamecore/rules/game.h"
#include "gamecore/scene/canvas.h"

#include <cmath>

namespace fuseyard {
namespace {

constexpr QSizeF backdropSize(960, 540);

/// `view` is in device pixels; `scroll` is how far the camera has moved, in the same.
void drawBackdrop(QPainter& painter, SpriteCache& sprites, const QString& sheet, const QRect& view, double scroll) {
    // In steps, so that resizing the window seldom rasterises anew and the strips are whole pixels wide.
    constexpr double step = 12;
    constexpr double largest = 4;
    // A view much wider than a screen, such as a picture of a whole race course, repeats the backdrop instead.
    constexpr double widestScreen = 2.5;
    const double wanted = std::max(view.height() / backdropSize.height(),
                                   std::min<double>(view.width(), view.height() * widestScreen) / backdropSize.width());
    const double scale = std::min(std::ceil(wanted * step - 1e-6) / step, largest);
    const QSize size = (backdropSize * scale).toSize();
    if (wanted > largest) {
        painter.translate(view.bottomLeft());
        painter.scale(wanted / largest, wanted / largest);
        painter.translate(-view.bottomLeft());
    }
    const int top = view.bottom() + 1 - size.height();
    constexpr std::array parallax{0.0, 0.12, 0.3};
    const std::array strips{sprites.picture({sheet, "sky"}, scale), sprites.picture({sheet, "far"}, scale),
                            sprites.picture({sheet, "near"}, scale)};
    for (std::size_t index = 0; index < strips.size(); ++index) {
        const Picture& strip = strips[index];
        // What a nearer strip covers is not drawn.
        QRect shown = strip.image.rect();
        for (const Picture& nearer : std::span(strips).subspan(index + 1))
            if (nearer.opaqueRows > 0)
                shown.setHeight(std::min(shown.height(), nearer.offset.y() + nearer.image.height() - nearer.opaqueRows -
                                                             strip.offset.y()));
        const int shift = (qRound(scroll * parallax[index]) % size.width() + size.width()) % size.width();
        for (int left = view.left() - shift; left <= view.right() && !shown.isEmpty(); left += size.width())
            painter.drawImage(QPoint(left, top) + strip.offset, strip.image, shown);
    }
}

} // namespace

LevelScene::LevelScene(SpriteCache& sprites, Audience audience, QObject* parent)
    : QGraphicsScene(parent), m_sprites(sprites), m_audience(audience),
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
        m_layers[index]->setOpacity(layers[index].opacity);
        m_layers[index]->setTiles(layers[index].tiles);
        // Hiding a layer is only the designer's aid.
        m_layers[index]->setVisible(m_audience == Audience::Player ? !layers[index].designerOnly
                                                                   : layers[index].visible);
    }
    setVisibleArea(m_visible);
    update();
}

void LevelScene::highlightLayer(int layer) {
    constexpr double dimmed = 0.25;
    for (int index = 0; index < countOf(m_layers); ++index)
        at(m_layers, index)
            ->setOpacity(at(at(m_map.levels, m_level).layers, index).opacity *
                         (layer < 0 || index == layer ? 1 : dimmed));
}

void LevelScene::setVisibleArea(const QRectF& area) {
    m_visible = area;
    // A designer paints on layers where they lie, and what collides must be drawn where it is.
    for (int index = 0; index < countOf(m_layers); ++index) {
        const Layer& layer = at(at(m_map.levels, m_level).layers, index);
        const QPointF lag =
            (area.center() - levelRect().center()) * (m_audience == Audience::Player ? 1 - layer.parallax : 0);
        at(m_layers, index)
            ->setPos(layer.solid ? QPointF() : lag + toPoint(m_map.toUnits(layer.offset.x, layer.offset.y)));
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
    const QString sheet = m_map.levels.empty() ? QString() : "backdrop/" + at(m_map.levels, m_level).backdrop;
    const bool hasBackdrop = m_sprites.frameCount(sheet, "sky") > 0 && !m_visible.isEmpty();
    if (!hasBackdrop || !levelRect().contains(m_visible))
        painter->fillRect(exposed, backgroundBrush().color());
    if (const QColor plain = QColor::fromString(sheet.section(u'/', 1)); sheet.contains(u'#') && plain.isValid())
        painter->fillRect(exposed & levelRect(), plain);
    if (const QString terrain = "terrain/" + sheet.section(u'/', 1);
        !hasBackdrop && m_sprites.frameCount(terrain, "floor") > 0) {
        Canvas canvas(*painter, m_sprites);
        const QRectF shown = exposed & levelRect();
        painter->setBrushOrigin(canvas.toDevice({}));
        painter->fillRect(QRect(canvas.toDevice(shown.topLeft()), canvas.toDevice(shown.bottomRight()) - QPoint(1, 1)),
                          m_sprites.picture({terrain, "floor"}, canvas.scale(), AsTile).image);
    }
    if (!hasBackdrop)
        return;
    Canvas canvas(*painter, m_sprites);
    const auto toDevice = [&](const QRectF& area) {
        return QRect(canvas.toDevice(area.topLeft()), canvas.toDevice(area.bottomRight()) - QPoint(1, 1));
    };
    painter->setClipRect(toDevice(levelRect().intersected(m_visible.adjusted(-1, -1, 1, 1))), Qt::IntersectClip);
    QRect view(canvas.toDevice(m_visible.topLeft()), (m_visible.size() * canvas.scale()).toSize());
    view.moveBottom(std::min(view.bottom(), toDevice(levelRect()).bottom()));
    drawBackdrop(*painter, m_sprites, sheet, view, m_visible.left() * canvas.scale());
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
