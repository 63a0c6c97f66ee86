#include "editor/docks/minimap.h"

#include "editor/widgets/zooming_view.h"
#include "gamecore/base/indexing.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/tile_art.h"

#include <QMouseEvent>

namespace fuseyard {

QImage renderLevelThumbnail(SpriteCache& sprites, const Map& map, int level, QSize most) {
    const Level& shown = at(map.levels, level);
    const QSize cells(shown.size.width, shown.size.height);
    const QSize size = cells.scaled(most, Qt::KeepAspectRatio).boundedTo(cells).expandedTo({1, 1});
    QImage image(size, QImage::Format_RGB32);
    image.fill(QColor(0x6c, 0xc8, 0xff).darker(shown.backdrop == "meadow" ? 100 : 330));
    QPainter painter(&image);
    if (const QString terrain = "terrain/" + shown.backdrop; sprites.frameCount(terrain, "floor") > 0)
        painter.fillRect(image.rect(), sprites.icon({terrain, "floor"}, 8).pixelColor(4, 4));
    for (int index = 0; index < countOf(shown.layers); ++index) {
        const Layer& layer = at(shown.layers, index);
        TileColours colours(sprites, map, level, index, Audience::Designer);
        QImage samples(size, QImage::Format_ARGB32_Premultiplied);
        forEachCell(GridSize{size.width(), size.height()}, [&](Cell pixel) {
            const Cell cell{pixel.x * cells.width() / size.width(), pixel.y * cells.height() / size.height()};
            reinterpret_cast<QRgb*>(samples.scanLine(pixel.y))[pixel.x] = colours.of(layer.tiles.at(cell));
        });
        painter.setOpacity(layer.visible ? layer.opacity : 0);
        painter.drawImage(0, 0, samples);
    }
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
        m_picture = renderLevelThumbnail(m_sprites, document().map(), document().levelIndex(), size());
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
