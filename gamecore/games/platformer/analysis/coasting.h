#pragma once

#include "gamecore/games/platformer/analysis/move_controller.h"
#include "gamecore/games/platformer/analysis/move_simulator.h"

namespace fuseyard::platformer {

/// What a hero flies through.
struct Airspace {
    const SearchLevel& level;
    Terrain& terrain;
    std::span<const Entity> mechanisms; ///< As they are now, which during a move may differ from the hero's state.
};

/// Plays the ticks of a move in which the hero only flies, up to `most`, and returns their number. It adds their
/// frames, and moves the platforms of the terrain that the hero passes.
///
/// Searches spend most of their ticks in the air, where nearly all that `runHeroTick` does comes to nothing. This
/// applies only the rules' steering, gravity and collisions, and stops before any tick in which something else could
/// happen: a landing, a press of a key that acts, or a meeting with an object, a danger, a ladder or water.
Tick coast(const Airspace& airspace, HeroState& state, MoveController& controller, Tick most,
           std::vector<MoveSimulator::Frame>& frames);

/// Does the same for one tick in which the hero holds these keys. Returns false if that tick has to be played in full.
bool coastForATick(const Airspace& airspace, HeroState& state, Actions held, std::vector<MoveSimulator::Frame>& frames);

} // namespace fuseyard::platformer
