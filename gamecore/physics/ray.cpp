#include "gamecore/physics/ray.h"

namespace fuseyard {

Vec Ray::pointAt(int along) const {
    return from + Vec{(to.x - from.x).scaled(along, whole), (to.y - from.y).scaled(along, whole)};
}

/// The slab method: on each axis the ray is between the box's edges for one interval, and it is in the box where both
/// intervals overlap.
std::optional<int> Ray::meets(const Box& box) const {
    std::int64_t enters = 0;
    std::int64_t leaves = whole;
    const auto clip = [&](Fixed start, Fixed length, Fixed low, Fixed high) {
        if (length == 0_u)
            return start >= low && start < high;
        const std::int64_t first = std::int64_t{(low - start).raw()} * whole / length.raw();
        const std::int64_t second = std::int64_t{(high - start).raw()} * whole / length.raw();
        enters = std::max(enters, std::min(first, second));
        leaves = std::min(leaves, std::max(first, second));
        return enters < leaves;
    };
    const bool crosses =
        clip(from.x, to.x - from.x, box.x, box.right()) && clip(from.y, to.y - from.y, box.y, box.bottom());
    return crosses ? std::optional(static_cast<int>(enters)) : std::nullopt;
}

std::optional<int> Ray::meets(const Terrain& terrain) const {
    constexpr Fixed thin = Fixed::fromRaw(1);
    const int length = std::max({(to.x - from.x).abs(), (to.y - from.y).abs(), 1_u}).raw();
    const auto partsOf = [length](Fixed units) {
        return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{units.raw()} * whole / length, 1, whole));
    };
    const auto isBlocked = [&](int first, int last) {
        const Vec start = pointAt(first);
        return terrain.blocks(Box{start.x, start.y, thin, thin}.swept(pointAt(last) - start));
    };
    // It takes long steps, and goes over a step again in short ones if the box around that step is blocked.
    const int longStep = partsOf(8_u);
    const int shortStep = partsOf(0.25_u);
    for (int first = 0; first < whole; first += longStep) {
        const int last = std::min(first + longStep, whole);
        if (!isBlocked(first, last))
            continue;
        for (int along = first; along < last; along += shortStep)
            if (isBlocked(along, std::min(along + shortStep, last)))
                return along;
    }
    return std::nullopt;
}

} // namespace fuseyard
