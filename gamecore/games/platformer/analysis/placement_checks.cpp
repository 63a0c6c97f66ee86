#include "gamecore/analysis/validator.h"
#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/analysis/platformer_analysis.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/nav/grid_search.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/solids.h"
#include "gamecore/rules/step.h"

/// What can be told of a platformer level without moving anyone.
namespace fuseyard::platformer {
namespace {

class LevelCheck {
public:
    LevelCheck(Validator& validator, const Content& content)
        : m_validator(validator), m_content(content), m_level(content.firstLevel),
          m_size(at(content.map.levels, m_level).size), m_world(createWorld(content, 1, Countdown::Skip)),
          m_terrain(terrainOf(content, m_world)) {}

    /// False when the level has no spawn.
    bool run(const Progress& progress) {
        std::vector<Box> spawns;
        bool hasGoal = false;
        for (const Placed& placed : m_validator.objectsOn(m_level)) {
            progress.report(0, 1);
            if (checkPlace(placed) && placed.entity.has<Enemy>())
                checkPatrol(placed);
            if (placed.entity.has<Spawn>())
                spawns.push_back(placed.box());
            hasGoal |= placed.entity.has<Goal>();
        }
        // Only the first level is played outside a playtest.
        const auto severity = m_level == 0 ? Problem::Error : Problem::Warning;
        if (spawns.empty())
            m_validator.add({severity,
                             "no-spawn",
                             phrase("This level has no spawn for its players."),
                             m_level,
                             {},
                             addingOnGround("spawn", {0, m_size.height - 1})});
        if (!hasGoal && modeOf(m_content).usesGoals())
            m_validator.add({severity,
                             "no-goal",
                             phrase("A race needs a goal."),
                             m_level,
                             {},
                             addingOnGround("goal", {m_size.width - 1, m_size.height - 1})},
                            winning);
        checkCapacity(m_validator, m_level, spawns);
        return !spawns.empty();
    }

private:
    /// The closest place where a box of that size is free, and if asked, stands on safe ground.
    std::optional<Box> freePlace(const Box& box, bool onGround) const {
        const auto standing = [&](Cell cell) {
            return Box{boxOf(cell).centre().x - box.width / 2, boxOf(cell).bottom() - box.height, box.width,
                       box.height};
        };
        const auto cell = nearestCell(m_size, cellAt(box.centre()), [&](Cell each) {
            return !m_terrain.blocks(standing(each)) && !m_terrain.touchesSpikes(standing(each)) &&
                   (!onGround || m_terrain.sweepY(standing(each), 1_u) == 0_u);
        });
        return cell ? std::optional(standing(*cell)) : std::nullopt;
    }

    Problem::Fix addingOnGround(const char* name, Cell near) const {
        const Prefab& prefab = *findNamed(m_content.prefabs, QLatin1String(name));
        const auto place =
            freePlace({boxOf(near).x, boxOf(near).y, Fixed::units(prefab.width), Fixed::units(prefab.height)}, true);
        return place ? adding(phrase("Add one"), m_level, name, {place->x, place->y}) : Problem::Fix();
    }

    Problem::Fix freeing(const Placed& placed, bool onGround) {
        constexpr int mostSearches = 100;
        Box place = m_terrain.nearestFree(placed.box());
        if (onGround || m_terrain.blocks(place)) {
            const auto further = ++m_searches <= mostSearches ? freePlace(placed.box(), onGround) : std::nullopt;
            if (!further)
                return removal(m_level, placed.object);
            place = *further;
        }
        return moving(onGround ? phrase("Move it onto the ground") : phrase("Move it to the nearest free place"),
                      m_validator.map(), m_level, placed.object, {place.x - placed.box().x, place.y - placed.box().y});
    }

    bool checkPlace(const Placed& placed) {
        const Box box = placed.box();
        const Box level = boxOf(m_size);
        const bool solid = isSolid(placed.entity) || placed.prefab.anywhere;
        // What only grazes a wall or the edge is moved clear by the rules, or can be touched where it is.
        const Box core{box.centre().x - box.width / 8, box.centre().y - box.height / 8, box.width / 4, box.height / 4};
        if (solid ? !box.overlaps(level) : core.within(level) != core) {
            m_validator.add({solid ? Problem::Warning : Problem::Error, "outside-level",
                             phrase("%1 is outside the level.", placed.prefab.label), m_level, box,
                             solid ? removal(m_level, placed.object) : freeing(placed, false)});
        } else if (!solid && isWalledIn(core, placed.entity.has<Item>())) {
            m_validator.add({Problem::Error, "in-wall", phrase("%1 is inside a wall.", placed.prefab.label), m_level,
                             box, freeing(placed, false)});
        } else {
            return true;
        }
        return false;
    }

    bool isWalledIn(const Box& core, bool mayHide) const {
        return m_terrain.blocks(core) && (!mayHide || m_terrain.at(cellAt(core.centre())) != Collision::Breakable);
    }

    void checkPatrol(const Placed& placed) {
        constexpr Fixed longestDrop = tileLength * 3;
        const Box box = m_terrain.nearestFree(placed.box());
        if (m_terrain.sweepY(box, longestDrop) == longestDrop)
            m_validator.add({Problem::Warning, "patrol-without-floor",
                             phrase("%1 has no floor to patrol, and will fall.", placed.prefab.label), m_level,
                             placed.box(), freeing(placed, true)});
    }

    Validator& m_validator;
    const Content& m_content;
    int m_level;
    GridSize m_size;
    World m_world;
    Terrain m_terrain;
    int m_searches = 0;
};

} // namespace

void Analysis::validate(Validator& validator, const Progress& progress) const {
    const int levels = countOf(validator.map().levels);
    for (int level = 0; level < levels; ++level) {
        const ContentPtr content = beginningOn(validator.content(), level);
        if (LevelCheck(validator, *content).run(progress))
            inspectReach(validator, content, progress.step(level, levels));
    }
}

} // namespace fuseyard::platformer
