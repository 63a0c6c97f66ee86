#include "gamecore/session/frame.h"

#include <cmath>

namespace fuseyard {

Vec Frame::cornerOf(const Entity& entity) const {
    constexpr double farthestPerStep = 64;
    const Box now = entity.body().box();
    const Entity* before = isPredicted(entity.id) ? nullptr : earlier.find(entity.id);
    if (!before || before->body().level != entity.body().level)
        return {now.x, now.y};
    // The bottom edge is blended, because it stays in place when a body changes its height.
    const double backX = (before->body().x - now.x).toDouble();
    const double backY = (before->body().box().bottom() - now.bottom()).toDouble();
    if (std::abs(backX) + std::abs(backY) > farthestPerStep * (later.steps - earlier.steps))
        return {now.x, now.y};
    return {now.x + Fixed::nearest(backX * (1 - blend)), now.y + Fixed::nearest(backY * (1 - blend))};
}

} // namespace fuseyard
