#pragma once

#include "gamecore/games/platformer/analysis/bound/area.h"

namespace fuseyard::platformer {

/// Notes which of the things that a `RegionSearch` looks for a hero may have touched.
class TargetTracker {
public:
    /// The positions in which a hero touches something.
    struct Target {
        std::vector<Area> standing;
        std::vector<Area> ducked;
    };

    /// `targets` must outlive it.
    explicit TargetTracker(std::span<const Target> targets);

    /// Adds the positions in which a hero may touch any target.
    void addOuterRuns(std::vector<Region::Run>& runs) const;
    void touch(const Region& region, bool mayDuck);

    bool hasTouchedAny() const { return m_missing.size() < m_targets.size(); }
    bool hasTouchedAll() const { return m_missing.empty(); }
    /// Returns an entry for each target.
    std::vector<bool> touched() const;

private:
    std::span<const Target> m_targets;
    std::vector<int> m_missing;
};

} // namespace fuseyard::platformer
