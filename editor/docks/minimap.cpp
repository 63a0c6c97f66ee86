#include "editor/docks/minimap.h"

#include "editor/widgets/zooming_view.h"
#include "gamecore/base/indexing.h"
#include "gamecore/scene/backdrop.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/tile_art.h"

#include <QMouseEvent>

namespace fuseyard {

namespace {

/// Draws the backdrop as a view of the whole level has it.
void drawThumbnailBackdrop(QPainter& painter, SpriteCache& sprites, const Map& map, const Level& level, QSize size) {
    const QRectF area = toRect(level.size);
    Backdrop backdrop(sprites);
    backdrop.setLevel(map, level);
    painter.save();
    const double scale = std::max(size.width() / area.width(), size.height() / area.height());
    painter.scale(scale, scale);
    backdrop.draw(painter, area, area, ink);
    painter.restore();
}

/// Marks each object with a dot in the colour of its palette group.
void drawThumbnailObjects(QPainter& painter, const Document& document, const Level& level, QSize size) {
    constexpr std::array<QRgb, 6> colours{0xffffff, 0xff4850, 0xffd83c, 0x3ce6f0, 0xff7ab0, 0xb06cff};

    QStringList groups;
    for (const Prefab& prefab : document.prefabs())
        if (!prefab.group.isEmpty() && !groups.contains(prefab.group))
            groups << prefab.group;
    const double scale = size.width() / toRect(level.size).width();
    // Larger dots would hide the tiles of a long level.
    const double smallestDot = scale * unitsPerTile < 1.5 ? 1 : 3;
    const ObjectLayerLookup layers(level);
    for (const Object& object : *level.objects) {
        const Prefab* prefab = findNamed(document.prefabs(), object.prefab);
        if (!prefab || !layers.stateOf(object).visible)
            continue;
        const QRectF box = toRect(document.map().boxOf(object, prefab));
        QRectF dot({}, (box.size() * scale).expandedTo({smallestDot, smallestDot}));
        dot.moveCenter(box.center() * scale);
        const auto group = static_cast<int>(std::max<qsizetype>(0, groups.indexOf(prefab->group)));
        if (smallestDot > 1)
            painter.fillRect(dot.toRect().translated(1, 1), ink);
        painter.fillRect(dot.toRect(), QColor(at(colours, group % countOf(colours))));
    }
}

} // namespace

QImage renderLevelThumbnail(SpriteCache& sprites, const Document& document, int level, QSize most) {
    const Map& map = document.map();
    const Level& shown = at(map.levels, level);
    const QSize cells(shown.size.width, shown.size.height);
    QImage image(cells.scaled(most, Qt::KeepAspectRatio).expandedTo({1, 1}), QImage::Format_RGB32);
    const QSize size = image.size().boundedTo(cells);
    image.fill(ink);
    QPainter painter(&image);
    drawThumbnailBackdrop(painter, sprites, map, shown, image.size());
    for (int index = 0; index < countOf(shown.layers); ++index) {
        const Layer& layer = at(shown.layers, index);
        TileColours colours(sprites, map, level, index, Audience::Designer);
        QImage samples(size, QImage::Format_ARGB32_Premultiplied);
        forEachCell(GridSize{size.width(), size.height()}, [&](Cell pixel) {
            const Cell cell{pixel.x * cells.width() / size.width(), pixel.y * cells.height() / size.height()};
            reinterpret_cast<QRgb*>(samples.scanLine(pixel.y))[pixel.x] = colours.of(layer.tiles.at(cell));
        });
        painter.setOpacity(stateOf(shown, layer).visible ? layer.opacity : 0);
        painter.drawImage(image.rect(), samples);
    }
    painter.setOpacity(1);
    drawThumbnailObjects(painter, document, shown, image.size());
    return image;
}

Minimap::Minimap(SpriteCache& sprites, QWidget* parent) : DocumentPanel(parent), m_sprites(sprites) {
    setAccessibleName(tr("Minimap"));
    setMinimumHeight(60);
}

void Minimap::setView(ZoomingView* view) {
    if (m_view)
        m_view->disconnect(this);
    m_view = view;
    if (view)
        connect(view, &ZoomingView::viewMoved, this, [this] { update(); });
}

void Minimap::refresh() {
    m_picture = {};
    update();
}

QTransform Minimap::levelToWidget() const {
    const QRectF level = toRect(document().level().size);
    const double scale = std::min((width() - 12) / level.width(), (height() - 8) / level.height());
    const QPointF corner = QRectF(rect()).center() - level.center() * scale;
    return {scale, 0, 0, scale, corner.x(), corner.y()};
}

void Minimap::paintEvent(QPaintEvent*) {
    if (!m_view || !isEnabled())
        return;
    if (m_picture.isNull())
        m_picture = renderLevelThumbnail(m_sprites, document(), document().levelIndex(),
                                         levelToWidget().mapRect(toRect(document().level().size)).size().toSize());
    QPainter painter(this);
    const QRectF level = toRect(document().level().size);
    painter.drawImage(levelToWidget().mapRect(level), m_picture);
    painter.setPen(QPen(palette().color(QPalette::Highlight), 2));
    painter.drawRect(levelToWidget().mapRect(m_view->visibleArea() & level));
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (m_view)
        m_view->lookAt(levelToWidget().inverted().map(event->position()));
}

} // namespace fuseyard
