#pragma once

#include "gamecore/games/platformer/analysis/bound/flight_phases.h"
#include "gamecore/games/platformer/analysis/bound/wiring.h"
#include "gamecore/games/platformer/analysis/reach_upper_bound.h"

namespace fuseyard::platformer {

/// Where the things are that act on a hero who touches them, as regions of that hero's positions.
struct Contacts {
    /// Something that hurts.
    struct Harm {
        Region possible;
        Region certain;
        int damage =
            0; ///< The least that it deals. It is 0 if a hero can survive too many hits for them to be counted.
    };
    /// Puts a hero somewhere else.
    struct Passage {
        Area entrance;
        Region exits;
        bool needsGround = false;
    };

    Harm spikes;
    Harm hazards;
    Harm enemies;
    Harm deadly;
    Region deadlyIfStanding;                       ///< It is `deadly.certain` for a hero who is known not to duck.
    std::vector<std::pair<Fixed, Region>> springs; ///< Each has the strength of the springs in it.
    Region healing;
    Region water;
    Region holds;        ///< Where a hero can move any way and jump, which includes the water.
    Region movingFloors; ///< Where a jump keeps the speed of its floor.
    Region exits;        ///< From here a hero can leave the level, and perhaps come back.
    std::vector<Passage> passages;
    Region teleporters; ///< Here a teleporter is sure to take a hero away.
    std::vector<Passage> checkpoints;
    Region spawns;   ///< Where a hero may appear after a death, without a checkpoint.
    Region arrivals; ///< Where it may come out of a door from another level.
};

/// The state of a level from which a bound begins.
struct Situation {
    /// If it is null, the level is as the map has it, and its enemies are where they begin.
    std::shared_ptr<const LevelState> state = {};
    Supplies supplies = {};
    bool beginsAtSpawns = true;
    std::vector<Box> doorsIn = {}; ///< The doors by which players may come from other levels.
    /// Whether to leave out the enemies and the scripts, as the route search does. Nothing is proven then.
    bool isPlain = false;
};

/// One level in one state, as the fine bound sees it for one size of hero.
struct LevelModel {
    ConfigurationSpace space; ///< It has the scenery, but none of the wiring's solids.
    std::vector<Box> walls;   ///< What a hero may jump off with the wall jump, apart from the wiring's solids.
    Wiring strictWiring;
    Wiring looseWiring;
    Contacts contacts;
    bool isBottomless = false;
    Fixed height;
    Fixed groundSpeed; ///< These three are those of `FlightPhases::Abilities`.
    Fixed floorSpeed;
    Fixed liftSpeed;
};

/// Returns nothing if the level has something that the model cannot hold, so that only the coarse bound counts.
std::optional<LevelModel> buildLevelModel(const ReachUpperBound& coarse, const MapLinks& links,
                                          const Situation& situation, const BodyShape& body, int health);

} // namespace fuseyard::platformer
