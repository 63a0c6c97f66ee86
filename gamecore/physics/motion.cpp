#include "gamecore/physics/motion.h"

#include <algorithm>

namespace fuseyard {
namespace {

/// It is less than a tile, so that no speed carries a body up a wall.
constexpr Fixed highestStep = 24_u;

/// Moves sideways, rising by as much as it advances where that gets it further: up a slope or a low step.
Box moveSideways(const Terrain& terrain, const Box& box, Fixed distance, bool mayClimb) {
    const Fixed onTheFlat = terrain.sweepX(box, distance);
    if (onTheFlat != distance && mayClimb) {
        const Fixed lift = terrain.sweepY(box, -std::min(distance.abs(), highestStep));
        Box raised = box.moved({0_u, lift});
        const Fixed further = terrain.sweepX(raised, distance);
        if (further.abs() > onTheFlat.abs()) {
            raised.x += further;
            raised.y += terrain.sweepY(raised, -lift);
            return raised;
        }
    }
    return box.moved({onTheFlat, 0_u});
}

} // namespace

[[gnu::flatten]] Motion slide(const Terrain& terrain, const Box& box, Vec delta, SlideOptions options) {
    // Slopes fall by at most one unit for each unit across. So a grounded box looks that much further down for its
    // floor, and any falling box looks a hair further, to notice a floor that it only just meets.
    const Fixed snap = options.grounded ? std::min(delta.x.abs(), highestStep) : 0_u;
    const Fixed reach = delta.y < 0_u ? delta.y : delta.y + snap + Fixed::fromRaw(1);
    if (terrain.isSurelyClear(box.swept({delta.x, reach})))
        return {box.moved(delta), {}};

    Motion motion{moveSideways(terrain, box, delta.x, options.grounded || delta.y >= 0_u), {}};
    const bool stoppedSideways = motion.box.x != box.x + delta.x;
    motion.touched.right = stoppedSideways && delta.x > 0_u;
    motion.touched.left = stoppedSideways && !motion.touched.right;

    if (delta.y < 0_u) {
        const Fixed rise = terrain.sweepY(motion.box, delta.y);
        motion.box.y += rise;
        motion.touched.top = rise != delta.y;
        return motion;
    }
    const Fixed fall = terrain.sweepY(motion.box, reach, options.dropping);
    motion.touched.bottom = fall != reach;
    motion.box.y += motion.touched.bottom ? fall : delta.y;
    return motion;
}

} // namespace fuseyard
