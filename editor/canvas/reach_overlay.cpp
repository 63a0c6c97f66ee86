#include "editor/canvas/reach_overlay.h"

#include <QBoxLayout>

namespace fuseyard {

ReachOverlay::ReachOverlay(QWidget* parent)
    : QWidget(parent), m_legend(new ReachLegend(this)), m_strip(new DifficultyStrip(this)) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
    // Otherwise the canvas would take clicks on the bar for its own.
    setAttribute(Qt::WA_NoMousePropagation);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_legend);
    layout->addWidget(m_strip);
    m_strip->hide();
}

void ReachOverlay::setReach(const std::shared_ptr<const Reach>& reach, int level, GridSize size) {
    if (reach == m_reach && level == m_level && (!m_shading || m_shading->size() == size))
        return;
    m_reach = reach;
    m_shading.reset();
    m_route = {};
    if (reach) {
        m_shading.emplace(*reach, size);
        m_route = TimedRoute(reach->timedRoute());
    }
    m_legend->setShading(m_shading ? &*m_shading : nullptr);
    m_strip->setRoute(m_route);
    // An edit that breaks the route leaves the strip in place, so that the level does not move under the brush.
    if (!m_route.isEmpty() || level != m_level)
        m_strip->setVisible(!m_route.isEmpty());
    m_level = level;
}

void ReachOverlay::clear() {
    setReach(nullptr, -1, {});
}

void ReachOverlay::draw(QPainter& painter, const QRectF& exposed) {
    if (!m_shading)
        return;
    m_shading->drawTints(painter, exposed);
    if (m_showsRoute)
        m_route.draw(painter, exposed, m_strip->chosen());
    m_shading->drawNumbers(painter, exposed);
}

std::vector<CanvasLabel> ReachOverlay::labels(double pixelsPerTile) const {
    if (!m_showsRoute)
        return {};
    return m_route.labels(pixelsPerTile, m_strip->chosen());
}

} // namespace fuseyard
