#pragma once

#include "gamecore/games/platformer/analysis/bound/flight_phases.h"
#include "gamecore/games/platformer/analysis/bound/wiring.h"

namespace fuseyard::platformer {

/// The regions that wait for a `RegionSearch` to move them, by the hero's facts, damage and phase.
///
/// Any order gives the same result, but this one lets flights join before they go on.
class PhaseQueue {
public:
    /// Says what a region waits for.
    struct Key {
        Facts facts;
        int damage;
        int phase;
    };
    /// The positions that wait for one key.
    struct Waiting {
        std::vector<Region::Run> flown;
        std::vector<Region::Run> branched;
    };

    /// Returns the list to which to add. `phase` is the one that the key names.
    std::vector<Region::Run>& runsFor(const Key& key, const FlightPhase& phase, bool isBranch);
    bool isEmpty() const { return m_waiting.empty(); }
    /// It must not be empty.
    std::pair<Key, Waiting> takeFirst();

private:
    /// A key, in a form that sorts it into its place.
    struct Turn {
        int damage = 0;
        int factsLacking = 0;
        Facts facts = 0;
        int round = 0;
        std::array<int, 8> rank = {};
        int phase = -1;

        auto operator<=>(const Turn&) const = default;
    };

    std::map<Turn, Waiting> m_waiting;
    Turn m_lastTaken;
};

} // namespace fuseyard::platformer
