#pragma once

#include "gamecore/games/platformer/analysis/bound/roaming.h"
#include "gamecore/games/platformer/analysis/surface_grid.h"

namespace fuseyard::platformer {

/// Works out where the rules may put a hero who appears at a spawn point, a checkpoint, a teleporter or a door.
///
/// They take the first free place in the order of `Terrain::nearestFree`. So every place counts that is ever free, up
/// to the first that is always free. Crates can take only one place each, if those are far enough apart.
class Placements {
public:
    /// The first two arguments must outlive it.
    Placements(const SurfaceGrid& surfaces, std::span<const CrateRange> crates, const BodyShape& body);

    /// Returns nothing if no place is sure to be free. The hero may then be left inside a wall.
    std::optional<Region> at(const Box& exit, bool mayDuck) const;

private:
    /// Returns whether it found a place that is sure to be free.
    bool addPlaces(const Box& wanted, std::vector<Region::Run>& runs) const;

    const SurfaceGrid& m_surfaces;
    std::span<const CrateRange> m_crates;
    BodyShape m_body;
    Vec m_crateSize; ///< That of the largest.
};

} // namespace fuseyard::platformer
