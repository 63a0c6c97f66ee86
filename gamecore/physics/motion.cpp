#include "gamecore/physics/motion.h"

#include <algorithm>

namespace fuseyard {
namespace {

/// Below a tile, so that no speed carries a body up a wall.
constexpr Fixed highestStep = 24_u;

/// Moves sideways, rising by as much as it advances where that gets it further: up a slope or a low step.
Box walk(const Terrain& terrain, const Box& box, Fixed distance, bool mayClimb) {
    const Fixed level = terrain.sweepX(box, distance);
    if (level != distance && mayClimb) {
        const Fixed lift = terrain.sweepY(box, -std::min(distance.abs(), highestStep));
        Box raised = box.moved({0_u, lift});
        const Fixed further = terrain.sweepX(raised, distance);
        if (further.abs() > level.abs()) {
            raised.x += further;
            raised.y += terrain.sweepY(raised, -lift);
            return raised;
        }
    }
    return box.moved({level, 0_u});
}

} // namespace

Motion slide(const Terrain& terrain, const Box& box, Vec delta, Footing footing) {
    const Fixed hug = footing.grounded ? std::min(delta.x.abs(), highestStep) : 0_u;
    const Fixed reach = delta.y < 0_u ? delta.y : delta.y + hug + Fixed::fromRaw(1);
    if (terrain.isSurelyClear(box.swept({delta.x, reach})))
        return {box.moved(delta), {}};

    Motion motion{walk(terrain, box, delta.x, footing.grounded || delta.y >= 0_u), {}};
    if (motion.box.x != box.x + delta.x)
        (delta.x > 0_u ? motion.touched.right : motion.touched.left) = true;

    if (delta.y < 0_u) {
        const Fixed rise = terrain.sweepY(motion.box, delta.y);
        motion.box.y += rise;
        motion.touched.top = rise != delta.y;
        return motion;
    }
    const Fixed fall = terrain.sweepY(motion.box, reach, footing.dropping);
    motion.touched.bottom = fall != reach;
    motion.box.y += motion.touched.bottom ? fall : delta.y;
    return motion;
}

} // namespace fuseyard
