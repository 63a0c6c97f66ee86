#pragma once

#include "gamecore/analysis/game_analysis.h"
#include "gamecore/analysis/script_effects.h"
#include "gamecore/games/platformer/analysis/map_links.h"
#include "gamecore/games/platformer/analysis/search_level.h"

/// The tables in which every mechanic of the platformer declares what it adds to the upper bound of a hero's reach.
///
/// The bound is only a proof if it allows for everything that can move a hero. So a level that has a component, a kind
/// of tile or an item effect without a declaration gets a bound that holds every cell. Its goals are then `undecided`
/// and never `unreachable`, and `solve` says `unknown` and never `impossible`.
namespace fuseyard::platformer {

/// The powers with which a script can let a race be won without any of the map's goals.
inline constexpr Powers winningPowers = Power::Wins | Power::AddsGoals;
/// The powers with which a script can change where an adventure's levels lead.
inline constexpr Powers endingPowers = winningPowers | Power::ChangesExits;

/// What the entities of one level add to the upper bound. `SurfaceGrid` and `ReachUpperBound` know only these few
/// shapes, and no components.
struct BoundFeatures {
    /// Something other than a tile that a hero can stand on.
    struct Support {
        Box top; ///< The area that its top edge is in. It has no height if the support does not move up and down.
        bool moves = false;
    };
    /// Throws a hero who touches it upwards.
    struct Launcher {
        Box box;
        Fixed speed;
    };
    /// Lets a hero who touches `entrance` start again from the bottom centre of `exit`, or from the nearest free place.
    struct Passage {
        Box entrance;
        Box exit;
        bool mayDuck = false; ///< Whether the hero may come out ducking, and so fit into lower places.
    };

    /// Something that walks, hops and falls, and knocks a hero sideways by touch. It is about as large as a hero.
    struct Attacker {
        Box box;
        Fixed speed;
        Fixed patrol; ///< How far it walks to each side while nobody hits it.
        Fixed hopSpeed;
    };

    /// An area in which a hero may be knocked sideways, or killed.
    struct Danger {
        Box box;
        bool knocksBack = false;
    };

    /// Boxes that stop a hero for the whole match. Leave out any that can open or move.
    std::vector<Box> walls;
    std::vector<Support> supports;
    std::vector<Launcher> launchers;
    std::vector<Passage> passages;
    /// Places where a hero may appear without having touched anything on this level. Their entrances are empty.
    std::vector<Passage> arrivals;
    std::vector<Box> exits;  ///< What takes a hero who touches it to another level, apart from the goals.
    std::vector<Box> blocks; ///< The boxes that are solid at some time, as they were placed.
    std::vector<Danger> dangers;
    std::vector<Attacker> attackers;

    Vec floorSpeed;             ///< The most that a jump keeps of the speed of its floor, sideways and upwards.
    Fixed beltSpeed;            ///< It adds to `floorSpeed`.
    Fixed mediumSpeed;          ///< The greatest speed at which a hero climbs or swims.
    bool jumpsInTheAir = false; ///< Whether a hero may jump once more in each flight.
    bool fliesFreely = false;   ///< Whether no height and no gap can be ruled out. Walls still count.
    bool dangerIsAnywhere = false;
    bool blocksMove = false;  ///< Whether any place may be blocked when a hero appears there.
    bool passesWalls = false; ///< Whether a hero may appear in a place that is not known. Nothing is proven then.
    /// The names of the level's mechanics that have no declaration. If there is one, the bound proves nothing.
    QStringList undeclared;
    /// Whether the `FineBound` models all of the level's mechanics too.
    bool suitsTheFineBound = true;
};

/// What the declarations read.
struct BoundSources {
    const SearchLevel& level;
    const ScriptEffects& scripts;
    const MapLinks& links;
};

/// The declaration of one component.
struct ComponentMechanic {
    const ComponentInfo* component;
    /// Adds the features of all of the level's entities that have the component.
    void (*addFeatures)(const BoundSources& sources, BoundFeatures& features);
    /// What a script can achieve with it. For the engine's own components, `ScriptEffects` knows that already.
    ComponentPowers scriptPowers = {};
};

/// The declaration of one kind of tile. A kind with none of these flags moves no player.
struct TileMechanic {
    Collision kind;
    bool blocks = false;   ///< A hero's feet can never be in its cell.
    bool supports = false; ///< A hero can stand on top of its cell.
    bool isSlope = false;  ///< A hero can stand at any height inside its cell.
    bool breaks = false;   ///< It can disappear and uncover the tile behind it.
    bool hurts = false;    ///< Its lower half throws a hero upwards, and may kill it.
    bool kills = false;    ///< It may kill a hero who touches it, but throws none.
    bool holds = false;    ///< A hero whose feet or centre are in it can move any way, and jump from there.
    /// Adds what does not depend on where the tile is. It may be null.
    void (*addFeatures)(const PlatformerSettings& settings, BoundFeatures& features) = nullptr;
};

/// Whether the bound allows for the level setting of that name.
bool isDeclaredLevelSetting(std::string_view name);
/// These two return null if there is no declaration.
const ComponentMechanic* findMechanic(const QString& component);
const TileMechanic* findMechanic(Collision kind);

BoundFeatures boundFeaturesOf(const SearchLevel& level, const ScriptEffects& scripts);

} // namespace fuseyard::platformer
