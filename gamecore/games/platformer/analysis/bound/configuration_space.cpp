#include "gamecore/games/platformer/analysis/bound/configuration_space.h"

namespace fuseyard::platformer {

Area standingOn(const Box& top, Fixed width) {
    const Area beside = Area::touching(top, {width, 0_u});
    return {beside.left, beside.right, top.y, top.bottom()};
}

ConfigurationSpace::ConfigurationSpace(GridSize size, bool isBottomless, const BodyShape& body) : m_body(body) {
    const Box level = boxOf(size);
    // A body is in a bottomless level until its head has left it too.
    const Fixed lowestFeet = level.height + (isBottomless ? body.height : 0_u);
    const Fixed right = level.width - body.width;
    m_freeStanding = Area{0_u, right, body.height, lowestFeet}.outer();
    m_freeDucked = Area{0_u, right, body.duckedHeight, lowestFeet}.outer();
    Solids edges;
    edges.addPossible({0_u, -tileLength, level.width, tileLength});
    if (!isBottomless)
        edges.addPossible({0_u, level.height, level.width, tileLength});
    add(edges);
}

ConfigurationSpace ConfigurationSpace::with(const Solids& solids) const {
    ConfigurationSpace space = *this;
    space.add(solids);
    return space;
}

void ConfigurationSpace::add(const Solids& solids) {
    m_freeStanding = (m_freeStanding - mustTouch(solids.certain, m_body.standing())).indexed();
    m_freeDucked = (m_freeDucked - mustTouch(solids.certain, m_body.ducked())).indexed();

    std::vector<Region::Run> steps;
    std::vector<Region::Run> ceilingsStanding;
    std::vector<Region::Run> ceilingsDucked;
    std::vector<Region::Run> low;
    for (const auto& [area, height] : solids.possible) {
        const Area onTop = standingOn({area.x, area.y, area.width, area.height - height}, m_body.width);
        const auto below = [&](Fixed least, Fixed most) {
            return Area{onTop.left, onTop.right, onTop.top + height + least, onTop.bottom + height + most};
        };
        onTop.addOuterRuns(steps);
        below(m_body.height, m_body.height).addOuterRuns(ceilingsStanding);
        below(m_body.duckedHeight, m_body.duckedHeight).addOuterRuns(ceilingsDucked);
        // What a ducked body overlaps is not there, and so does not keep it from standing up.
        below(m_body.duckedHeight, m_body.height).addOuterRuns(low);
    }
    for (const Box& lift : solids.lifts)
        standingOn(lift, m_body.width).addOuterRuns(steps);
    std::vector<Region::Run> ledges;
    for (const Box& ledge : solids.ledges)
        standingOn(ledge, m_body.width).addOuterRuns(ledges);

    const auto extend = [](Region& region, const Region& more, const Region& free) {
        region = ((region | more) & free).indexed();
    };
    extend(m_steps, Region(std::move(steps)), m_freeDucked);
    extend(m_floors, m_steps | Region(std::move(ledges)), m_freeDucked);
    extend(m_ceilingsStanding, Region(std::move(ceilingsStanding)), m_freeStanding);
    extend(m_ceilingsDucked, Region(std::move(ceilingsDucked)), m_freeDucked);
    extend(m_low, Region(std::move(low)), m_freeDucked);
}

Region walkAlong(const Region& floors, const Region& start, Fixed stride) {
    const int rows = Region::rowBelow(stride);
    Region walked = start;
    for (Region fresh = start; !fresh.isEmpty();) {
        fresh = fresh.widened(stride).meets(floors, -rows, rows).wholeRunsOf(floors) - walked;
        walked |= fresh;
    }
    return walked;
}

} // namespace fuseyard::platformer
