#pragma once

#include "gamecore/games/platformer/analysis/hero_state.h"
#include "gamecore/games/platformer/settings.h"
#include "gamecore/physics/terrain.h"

#include <bitset>
#include <unordered_map>

namespace fuseyard::platformer {

/// The level in play without its heroes and enemies, indexed so that a search can simulate millions of ticks in it.
/// Each cell knows whether spikes, platforms or interactables are near, so most ticks skip those phases. It never
/// changes, so threads can share it.
class SearchLevel {
public:
    /// A level with more cells than this is not searched.
    static constexpr std::size_t maxCells = 1 << 21;

    /// A moving platform.
    struct Platform {
        Entity entity;
        Box sweep; ///< The area that it covers over a whole trip.
    };

    /// Whether the level in which `content` begins is small enough to be searched.
    static bool isSearchable(const Content& content);

    SearchLevel(ContentPtr content, const World& world);

    const ContentPtr& sharedContent() const { return m_content; }
    const Content& content() const { return *m_content; }
    const PlatformerSettings& settings() const { return settingsOf(*m_content); }
    GridSize size() const { return m_size; }
    /// One tick of a hero's movement looks at no terrain that is further away than this.
    Fixed tickRange() const { return m_tickRange; }
    /// The tick at which a timed match ends.
    Tick deadline() const { return m_deadline; }

    /// The items, springs, checkpoints and goals. The analysis names each by its index here.
    const std::vector<Entity>& interactables() const { return m_interactables; }
    const Entity& interactable(int index) const;
    const std::vector<Platform>& platforms() const { return m_platforms; }
    const std::vector<Box>& blocks() const { return m_blocks; }
    /// Returns the kinds of the tiles on the solid layers, including those that are hidden behind others.
    std::vector<Collision> tileKinds() const;

    const std::shared_ptr<const LevelState>& initialState() const { return m_initialState; }
    /// Returns the state that the level has in a later world of the same match.
    std::shared_ptr<const LevelState> stateIn(const World& world) const;
    /// The terrain's first obstacles are the platforms, in their order. `state` must outlive it.
    Terrain terrainOf(const LevelState& state) const;

    /// These three return what a hero whose centre is in `cell` may touch. For platforms, that is all that it could
    /// meet within one tick.
    std::span<const int> platformsNear(Cell cell) const {
        return (flagsOf(cell) & NearPlatforms) != 0 ? m_platformsByChunk[chunkOf(cell)] : std::span<const int>();
    }
    std::span<const int> interactablesNear(Cell cell) const {
        if ((flagsOf(cell) & NearInteractables) == 0)
            return {};
        return m_interactablesByCell.at(m_size.indexOf(cell));
    }
    bool isNearSpikes(Cell cell) const { return (flagsOf(cell) & NearSpikes) != 0; }

    /// Returns `hero` as the rules would place it at each spawn point, or as it is if the level has none.
    std::vector<HeroState> startStates(const Entity& hero) const;

private:
    enum Flag : std::uint8_t { NearSpikes = 1, NearInteractables = 2, NearPlatforms = 4 };
    static constexpr std::size_t chunkLength = 16;

    std::uint8_t flagsOf(Cell cell) const {
        return m_size.contains(cell) ? m_flags[m_size.indexOf(cell)] : std::uint8_t{NearSpikes | NearPlatforms};
    }
    /// A chunk is a run of cells in reading order. The last chunk stands for everything outside the level.
    std::size_t chunkOf(Cell cell) const {
        return m_size.contains(cell) ? m_size.indexOf(cell) / chunkLength : m_platformsByChunk.size() - 1;
    }
    /// Visits the index of each cell in which the centre of a hero who overlaps `box` may be.
    template <typename Visit>
    void forEachCellNear(const Box& box, Visit visit) const;

    void addEntity(const Entity& entity);
    Fixed measureTickRange() const;
    void indexObstacles();
    void indexTiles();

    ContentPtr m_content;
    GridSize m_size;
    Tick m_deadline;
    Vec m_halfHero; ///< A little more than half the size of the largest hero.
    Fixed m_tickRange;
    std::vector<Entity> m_interactables;
    std::vector<Platform> m_platforms;
    std::vector<Box> m_blocks;
    std::bitset<256> m_tileKinds;
    std::shared_ptr<const LevelState> m_initialState;
    std::vector<std::uint8_t> m_flags;
    OccupancyGrid m_occupancy{m_size};
    std::vector<std::vector<int>> m_platformsByChunk{m_size.area() / chunkLength + 2};
    std::unordered_map<std::size_t, std::vector<int>> m_interactablesByCell;
};

} // namespace fuseyard::platformer
