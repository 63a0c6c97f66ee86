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

void ReachOverlay::setReach(const std::shared_ptr<const Reach>& reach, int level, GridSize size,
                            const std::shared_ptr<const Reach>& newer) {
    const std::shared_ptr<const Reach>& shaded = newer ? newer : reach;
    if (shaded != m_shadedReach || level != m_level || (m_shading && m_shading->size() != size)) {
        m_shadedReach = shaded;
        m_shading.reset();
        if (shaded)
            m_shading.emplace(*shaded, size);
        m_legend->setShading(shading());
    }
    if (reach == m_reach && level == m_level)
        return;
    m_reach = reach;
    m_route = reach ? TimedRoute(reach->timedRoute()) : TimedRoute();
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
