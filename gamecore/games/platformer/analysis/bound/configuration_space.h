#pragma once

#include "gamecore/games/platformer/analysis/bound/area.h"
#include "gamecore/games/platformer/analysis/bound/scenery.h"

namespace fuseyard::platformer {

/// The size of a body. One that cannot duck has the same height twice.
struct BodyShape {
    Fixed width;
    Fixed height;
    Fixed duckedHeight;

    Vec standing() const { return {width, height}; }
    Vec ducked() const { return {width, duckedHeight}; }
};

/// Solids as the positions of one body meet them. With it, a body is a point and moving it is work on regions.
class ConfigurationSpace {
public:
    /// Makes the space of an empty level.
    ConfigurationSpace(GridSize size, bool isBottomless, const BodyShape& body);

    /// Returns this space with more solids in it.
    ConfigurationSpace with(const Solids& solids) const;

    const BodyShape& body() const { return m_body; }
    /// Where the body may be.
    const Region& free(bool ducked) const { return ducked ? m_freeDucked : m_freeStanding; }
    /// Where its head may be against something.
    const Region& ceilings(bool ducked) const { return ducked ? m_ceilingsDucked : m_ceilingsStanding; }
    /// Where it may stand, if need be ducked.
    const Region& floors() const { return m_floors; }
    /// The floors onto which it can be lifted from a little below. One-way platforms are not among them.
    const Region& steps() const { return m_steps; }
    /// Where it may lack the room to stand up.
    const Region& low() const { return m_low; }

private:
    void add(const Solids& solids);

    BodyShape m_body;
    Region m_freeStanding;
    Region m_freeDucked;
    Region m_ceilingsStanding;
    Region m_ceilingsDucked;
    Region m_floors;
    Region m_steps;
    Region m_low;
};

/// Returns the positions in which a body of that width may stand on an edge that is somewhere in `top`.
Area standingOn(const Box& top, Fixed width);
/// Returns `start` and all of `floors` that a body can get to from there in steps of at most `stride`.
Region walkAlong(const Region& floors, const Region& start, Fixed stride);

} // namespace fuseyard::platformer
