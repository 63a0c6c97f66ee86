#include "editor/docks/minimap.h"

#include "editor/widgets/zooming_view.h"
#include "gamecore/scene/canvas.h"

#include <QMouseEvent>

namespace fuseyard {

Minimap::Minimap(SpriteCache& sprites, QWidget* parent) : DocumentPanel(parent), m_thumbnailer(sprites) {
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
        m_picture = m_thumbnailer.render(document(), document().levelIndex(),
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
