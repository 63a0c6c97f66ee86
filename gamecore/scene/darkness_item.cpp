#include "gamecore/scene/darkness_item.h"

#include "gamecore/scene/stretched_shade.h"

#include <QStyleOptionGraphicsItem>

#include <cmath>

namespace fuseyard {
namespace {

constexpr int mostLightsInView = 64;

void fillDisc(QPainter& painter, const Glow& light, QColor colour, double strength) {
    QRadialGradient gradient(light.at, light.radius);
    for (const auto& [place, share] : {std::pair(0.0, 1.0), {0.35, 0.92}, {0.7, 0.4}, {0.88, 0.1}, {1.0, 0.0}}) {
        colour.setAlphaF(static_cast<float>(share * strength));
        gradient.setColorAt(place, colour);
    }
    painter.fillRect(QRectF(light.at - QPointF(light.radius, light.radius), QSizeF(2, 2) * light.radius), gradient);
}

} // namespace

DarknessItem::DarknessItem() {
    setFlag(ItemUsesExtendedStyleOption);
    setVisible(false);
}

void DarknessItem::setLighting(const QRectF& level, double darkness, std::vector<Glow> lights) {
    if (level != m_level)
        prepareGeometryChange();
    m_level = level;
    m_darkness = darkness;
    m_lights = std::move(lights);
    setVisible(darkness > 0);
    if (darkness > 0)
        update();
}

void DarknessItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) {
    constexpr double tint = 0.15;
    // Light has no sharp edges, so it is worked out on a coarse grid and stretched. On a dense screen each pixel of the
    // stretched shade covers a whole number of the device's, so that its pieces meet without a seam.
    const double ratio = painter->device()->devicePixelRatio();
    const double pixel = std::max(1.0, std::round(ratio)) / ratio;
    const double step = pixelsPerSample * pixel / painter->worldTransform().m11();
    const QRectF shown = option->exposedRect & m_level;
    const QRect samples = QRectF(shown.topLeft() / step, shown.size() / step).toAlignedRect().adjusted(-1, -1, 1, 1);
    const QRectF covered(QPointF(samples.topLeft()) * step, QSizeF(samples.size()) * step);
    QImage shade(samples.size(), QImage::Format_ARGB32_Premultiplied);
    const QColor unlit(8, 5, 22, qRound(m_darkness * 255));
    shade.fill(unlit);
    std::vector<Glow> inView;
    std::ranges::copy_if(m_lights, std::back_inserter(inView), [&](const Glow& light) {
        return light.radius > 0 && std::ssize(inView) < mostLightsInView &&
               covered.adjusted(-light.radius, -light.radius, light.radius, light.radius).contains(light.at);
    });
    QPainter shading(&shade);
    shading.scale(1 / step, 1 / step);
    shading.translate(-covered.topLeft());
    shading.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    for (const Glow& light : inView)
        fillDisc(shading, light, Qt::black, 1);
    shading.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    for (const Glow& light : inView)
        fillDisc(shading, light, QColor(light.colour), tint * m_darkness);
    shading.end();
    painter->save();
    painter->setClipRect(shown, Qt::IntersectClip);
    const QPointF firstSample = painter->worldTransform().map(covered.topLeft() + QPointF(step, step) / 2);
    const QPointF origin = QPointF((firstSample * ratio).toPoint()) / ratio;
    painter->setWorldTransform(QTransform(pixel, 0, 0, pixel, origin.x(), origin.y()));
    painter->setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing, false);
    drawStretchedShade(*painter, shade, unlit);
    painter->restore();
}

} // namespace fuseyard
