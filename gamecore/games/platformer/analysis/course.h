#pragma once

#include "gamecore/games/platformer/settings.h"
#include "gamecore/physics/terrain.h"
#include "gamecore/rules/content.h"

#include <unordered_map>

namespace fuseyard::platformer {

/// What a hero changes on the way.
struct Scenery {
    std::vector<TileGrid> layers;       ///< The solid ones.
    std::map<int, Tick> returnsAt = {}; ///< Of the carrots that were eaten, by fixture.
};

/// A hero at one tick: all that its further movement depends on.
struct Runner {
    Entity hero;
    Tick tick = 0;
    std::shared_ptr<const Scenery> scenery;
};

/// The cell of a point just above the middle of the feet.
inline Cell feetCell(const Box& box) {
    return cellAt({box.centre().x, box.bottom() - Fixed::fromRaw(1)});
}

inline Box grown(const Box& box, Fixed margin) {
    return {box.x - margin, box.y - margin, box.width + margin * 2, box.height + margin * 2};
}

/// The level in play, without its fighters, laid out for quick searching. Immutable.
class Course {
public:
    /// Beyond this, a level is not searched.
    static constexpr std::size_t mostCells = 1 << 21;

    struct Platform {
        Entity entity;
        Box sweep; ///< All that it ever covers.
    };

    Course(ContentPtr content, const World& world);

    const ContentPtr& sharedContent() const { return m_content; }
    const Content& content() const { return *m_content; }
    const PlatformerSettings& settings() const { return settingsOf(*m_content); }
    GridSize size() const { return m_size; }
    /// More than a hero's movement feels out.
    Fixed furthestInATick() const { return m_furthest; }
    /// The tick at which a timed match ends.
    Tick deadline() const { return m_deadline; }

    /// Items, springs, checkpoints and goals.
    const std::vector<Entity>& fixtures() const { return m_fixtures; }
    const std::vector<Platform>& platforms() const { return m_platforms; }
    const std::vector<Box>& blocks() const { return m_blocks; }
    const std::shared_ptr<const Scenery>& scenery() const { return m_scenery; }
    std::shared_ptr<const Scenery> sceneryOf(const World& world) const;
    /// Its first obstacles are the platforms. It points into `scenery`.
    Terrain terrainOver(const Scenery& scenery) const;

    /// These are about a hero whose centre is in the cell. The platforms include all that it could meet within a tick.
    std::span<const int> platformsNear(Cell cell) const {
        return (flagsOf(cell) & Platforms) == 0 ? std::span<const int>() : m_platformsByPatch[patchOf(cell)];
    }
    bool nearSpikes(Cell cell) const { return (flagsOf(cell) & Spiky) != 0; }
    std::span<const int> fixturesNear(Cell cell) const {
        return (flagsOf(cell) & Furnished) != 0 ? m_fixturesByCell.at(m_size.indexOf(cell)) : std::span<const int>();
    }

    /// As the rules would bring in this hero at each spawn of the level; at the usual place when there is none.
    std::vector<Runner> starts(const Entity& hero) const;

private:
    enum Flag : std::uint8_t { Spiky = 1, Furnished = 2, Platforms = 4 };
    static constexpr std::size_t patchLength = 16;

    std::uint8_t flagsOf(Cell cell) const {
        return m_size.contains(cell) ? m_flags[m_size.indexOf(cell)] : std::uint8_t{Spiky | Platforms};
    }
    /// A patch is a run of cells in reading order. All beyond the level is the last.
    std::size_t patchOf(Cell cell) const {
        return m_size.contains(cell) ? m_size.indexOf(cell) / patchLength : m_platformsByPatch.size() - 1;
    }
    template <class Visit>
    void forEachCellNear(const Box& box, Visit visit) const;

    ContentPtr m_content;
    GridSize m_size;
    Tick m_deadline;
    Vec m_margin;
    Fixed m_furthest;
    std::vector<Entity> m_fixtures;
    std::vector<Platform> m_platforms;
    std::vector<Box> m_blocks;
    std::shared_ptr<const Scenery> m_scenery;
    std::vector<std::uint8_t> m_flags;
    Clearance m_clearance{m_size};
    std::vector<std::vector<int>> m_platformsByPatch{m_size.area() / patchLength + 2};
    std::unordered_map<std::size_t, std::vector<int>> m_fixturesByCell;
};

} // namespace fuseyard::platformer
