#pragma once

#include "gamecore/games/platformer/analysis/hero_state.h"
#include "gamecore/games/platformer/analysis/open_air.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/settings.h"
#include "gamecore/physics/terrain.h"

#include <bitset>

namespace fuseyard::platformer {

/// The level in play without its heroes and enemies, indexed so that a search can simulate millions of ticks in it.
/// Each cell knows whether dangers, platforms, interactables or mechanisms are near, so most ticks skip those phases.
/// It never changes, so threads can share it.
class SearchLevel {
public:
    /// A level with more cells than this is not searched.
    static constexpr std::size_t maxCells = 1 << 21;
    /// A hero who is further than this from a resting crate cannot stir it.
    static constexpr Fixed pushingRange = 3_u;

    /// A platform or a hazard. If it moves, its place depends on nothing but the tick.
    struct Traveller {
        Entity entity;
        Box sweep; ///< The area that it covers over a whole trip.
        std::vector<Box> trip =
            {}; ///< Its box in each tick of one trip. It is empty if that would take too much memory.
    };

    /// Whether the level in which `content` begins is small enough to be searched.
    static bool isSearchable(const Content& content);

    SearchLevel(ContentPtr content, const World& world);

    const ContentPtr& sharedContent() const { return m_content; }
    const Content& content() const { return *m_content; }
    const PlatformerSettings& settings() const { return settingsOf(*m_content); }
    GridSize size() const { return m_size; }
    /// Returns the size of the largest hero.
    Vec heroSize() const { return m_heroSize; }
    /// One tick of a hero's movement looks at no terrain that is further away than this.
    Fixed tickRange() const { return m_tickRange; }
    /// The tick at which a timed match ends.
    Tick deadline() const { return m_deadline; }

    /// The items, power-ups, keys, springs, checkpoints, doors and goals. The analysis names each by its index here.
    const std::vector<Entity>& interactables() const { return m_interactables; }
    const Entity& interactable(int index) const;
    /// Whether an interactable is a goal, or a door to another level. Such a door counts as touched once it is entered.
    bool isExit(int interactable) const;
    const std::vector<Traveller>& platforms() const { return m_platforms; }
    /// Returns what `moverBox` does, but more quickly. The traveller must have a `Mover`.
    Box boxAt(const Traveller& traveller, Tick now) const;
    const std::vector<Traveller>& hazards() const { return m_hazards; }
    /// Where a mechanism that also moves may be. The search does not follow those, so routes keep out.
    const std::vector<Box>& unmodelledAreas() const { return m_unmodelledAreas; }
    /// The solid boxes that never change.
    const std::vector<Box>& blocks() const { return m_blocks; }
    /// The entities that never change, but that mechanisms, crates or passages may depend on. They are sorted by id.
    const std::vector<Entity>& fixtures() const { return m_fixtures; }
    bool hasMechanisms() const { return m_hasMechanisms; }
    /// Whether the level has spikes or a hazard that a hero can survive.
    bool hasPain() const;
    /// Whether it matters to a route when this item returns, because it may intoxicate or heal the hero.
    bool tracksItem(const Item& item) const;
    bool hasCrates() const { return m_hasCrates; }
    /// Returns the kinds of the tiles on the solid layers, including those that are hidden behind others.
    std::vector<Collision> tileKinds() const;

    const std::shared_ptr<const LevelState>& initialState() const { return m_initialState; }
    /// Returns the state that the level has in a later world of the same match.
    std::shared_ptr<const LevelState> stateIn(const World& world) const;
    /// Returns `state` with other mechanisms.
    std::shared_ptr<const LevelState> withMechanisms(const LevelState& state, std::span<const Entity> mechanisms) const;
    /// The terrain's first obstacles are the platforms, in their order. `state` must outlive it.
    Terrain terrainOf(const LevelState& state) const;
    /// Gives a terrain that `terrainOf` made the blocks of other mechanisms, of which there must be as many.
    void placeMechanisms(Terrain& terrain, std::span<const Entity> mechanisms) const;

    /// These return what a hero whose centre is in `cell` may touch. For platforms, that is all that it could
    /// meet within one tick.
    std::span<const int> platformsNear(Cell cell) const {
        return (flagsOf(cell) & NearPlatforms) != 0 ? m_platformsByChunk[chunkOf(cell)] : std::span<const int>();
    }
    std::span<const int> interactablesNear(Cell cell) const {
        if ((flagsOf(cell) & NearInteractables) == 0)
            return {};
        return m_interactableLists[m_interactableListOfCell[m_size.indexOf(cell)]];
    }
    bool isNearDanger(Cell cell) const { return (flagsOf(cell) & NearDanger) != 0; }
    /// It leaves out the crates, which move.
    bool isNearMechanisms(Cell cell) const { return (flagsOf(cell) & NearMechanisms) != 0; }
    /// Whether no danger, interactable or mechanism is near.
    bool isQuiet(Cell cell) const { return (flagsOf(cell) & (NearDanger | NearInteractables | NearMechanisms)) == 0; }
    /// Whether a ladder is within about one jump.
    bool isNearLadder(Cell cell) const { return (flagsOf(cell) & NearLadder) != 0; }
    /// Whether a hero there may overlap water or a ladder.
    bool isNearMedia(Cell cell) const { return (flagsOf(cell) & NearMedia) != 0; }
    /// Whether a hero in that box overlaps an interactable, or is near a danger or a mechanism.
    bool mayTouchSomething(const Box& box) const;
    /// The parts of the level in which there is never anything, apart from crates.
    const OpenAir& openAir() const { return m_openAir; }

    /// Returns `hero` as the rules would place it at each of the boxes, in the world that this was made from.
    std::vector<HeroState> statesAt(const Entity& hero, std::span<const Box> places) const;
    std::vector<Box> spawnPoints() const;

private:
    enum Flag : std::uint8_t {
        NearDanger = 1,
        NearInteractables = 2,
        NearPlatforms = 4,
        NearMechanisms = 8,
        NearLadder = 16,
        NearMedia = 32,
    };
    static constexpr std::size_t chunkLength = 16;

    std::uint8_t flagsOf(Cell cell) const {
        return m_size.contains(cell) ? m_flags[m_size.indexOf(cell)]
                                     : std::uint8_t{NearDanger | NearPlatforms | NearMechanisms};
    }
    /// A chunk is a run of cells in reading order. The last chunk stands for everything outside the level.
    std::size_t chunkOf(Cell cell) const {
        return m_size.contains(cell) ? m_size.indexOf(cell) / chunkLength : m_platformsByChunk.size() - 1;
    }
    /// Visits the index of each cell in which the centre of a hero who overlaps `box` may be.
    template <typename Visit>
    void forEachCellNear(const Box& box, Visit visit) const;

    void flagCellsNear(const Box& box, Flag flag);
    void addEntity(const World& world, const Entity& entity);
    void addInteractable(const Entity& entity);
    /// Whether the entity belongs among the mechanisms of a `LevelState`.
    bool isChangeable(const Entity& entity) const;
    /// Returns the stage of the state's mechanisms and tiles.
    Stage stageIn(const LevelState& state) const;
    Fixed measureTickRange() const;
    void listTrips();
    void indexObstacles();
    void indexTiles();

    ContentPtr m_content;
    GridSize m_size;
    Tick m_firstTick;
    Tick m_deadline;
    Vec m_heroSize;
    Fixed m_tickRange;
    std::vector<Entity> m_interactables;
    std::vector<int> m_exitDoors;
    std::vector<Traveller> m_platforms;
    std::vector<Traveller> m_hazards;
    std::vector<Box> m_unmodelledAreas;
    std::vector<Entity> m_fixtures;
    std::vector<TextKey> m_workedGates; ///< The links of the level's levers and plates.
    std::vector<TextKey> m_bossGates;
    bool m_hasMechanisms = false;
    bool m_hasCrates = false;
    std::vector<Box> m_blocks;
    std::bitset<256> m_tileKinds;
    std::shared_ptr<const LevelState> m_initialState;
    std::vector<std::uint8_t> m_flags;
    OccupancyGrid m_occupancy{m_size};
    std::vector<std::vector<int>> m_platformsByChunk{m_size.area() / chunkLength + 2};
    OpenAir m_openAir{m_size};
    std::vector<std::vector<int>> m_interactableLists;
    std::vector<std::uint32_t> m_interactableListOfCell; ///< It counts only for the cells that are near one.
};

} // namespace fuseyard::platformer
