#include "gamecore/games/platformer/analysis/bound/target_tracker.h"

#include "gamecore/base/indexing.h"

#include <numeric>

namespace fuseyard::platformer {

TargetTracker::TargetTracker(std::span<const Target> targets) : m_targets(targets), m_missing(targets.size()) {
    std::iota(m_missing.begin(), m_missing.end(), 0);
}

void TargetTracker::addOuterRuns(std::vector<Region::Run>& runs) const {
    for (const Target& target : m_targets)
        for (const std::vector<Area>* parts : {&target.standing, &target.ducked})
            for (const Area& part : *parts)
                part.addOuterRuns(runs);
}

void TargetTracker::touch(const Region& region, bool mayDuck) {
    const auto overlaps = [&](const Area& part) { return part.mayOverlap(region); };
    std::erase_if(m_missing, [&](int index) {
        const Target& target = at(m_targets, index);
        return std::ranges::any_of(target.standing, overlaps) ||
               (mayDuck && std::ranges::any_of(target.ducked, overlaps));
    });
}

std::vector<bool> TargetTracker::touched() const {
    std::vector<bool> flags(m_targets.size(), true);
    for (const int index : m_missing)
        at(flags, index) = false;
    return flags;
}

} // namespace fuseyard::platformer
