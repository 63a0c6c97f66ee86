#include "gamecore/scene/camera.h"

#include "gamecore/base/geometry.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace fuseyard {
namespace {

/// `rate` is the share of the distance closed in a second, as an exponent; so the frame rate does not matter.
double followAxis(double centre, double target, double view, double level, double rate, double seconds) {
    const double leash = view / 4;
    centre = std::clamp(target + (centre - target) * std::exp(-rate * seconds), target - leash, target + leash);
    return view >= level ? level / 2 : std::clamp(centre, view / 2, level - view / 2);
}

} // namespace

double Camera::scaleFor(QSizeF viewport, QSizeF least, double pixelRatio) {
    const double fitting = std::min(viewport.width() / least.width(), viewport.height() / least.height());
    return std::max(4.0, std::floor(fitting * pixelRatio * unitsPerTile)) / unitsPerTile / pixelRatio;
}

QRectF Camera::follow(QPointF target, QSizeF view, const QRectF& level, double seconds) {
    if (!std::exchange(m_placed, true))
        m_centre = target;
    // A fall is faster than any climb, and the player must see where it ends.
    const double verticalRate = target.y() > m_centre.y() ? 12 : 5;
    m_centre = {followAxis(m_centre.x(), target.x(), view.width(), level.width(), 9, seconds),
                followAxis(m_centre.y(), target.y(), view.height(), level.height(), verticalRate, seconds)};
    return {m_centre - QPointF(view.width(), view.height()) / 2, view};
}

} // namespace fuseyard
