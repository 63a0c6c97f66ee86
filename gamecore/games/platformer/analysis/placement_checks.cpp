#include "gamecore/games/platformer/analysis/placement_checks.h"

#include "gamecore/analysis/problem_fixes.h"
#include "gamecore/analysis/spawn_checks.h"
#include "gamecore/games/platformer/analysis/mechanics.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/flags.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/games/platformer/rules/platforms.h"
#include "gamecore/nav/grid_search.h"
#include "gamecore/rules/solids.h"
#include "gamecore/rules/step.h"

namespace fuseyard::platformer {
namespace {

/// Leaves out the blocks that are made to hide things: locks, on/off blocks and crates.
Terrain lastingTerrainOf(const Content& content, World& world) {
    std::erase_if(world.entities, [](const Entity& entity) { return entity.hasAny<Lock, OnOffBlock, Crate>(); });
    return terrainOf(content, world);
}

/// Checks where the objects of one level are placed, and whether those that the mode needs are there.
class PlacementCheck {
public:
    PlacementCheck(Validator& validator, const Content& content, const MapLinks& links)
        : m_validator(validator), m_content(content), m_links(links), m_level(content.firstLevel),
          m_size(at(content.map.levels, m_level).size), m_world(createWorld(content, 1, Countdown::Skip)),
          m_terrain(lastingTerrainOf(content, m_world)) {}

    /// Returns whether players have a place to start.
    bool run(const Progress& progress) {
        std::vector<Box> spawns;
        bool hasGoal = false;
        for (const PlacedObject& placed : m_validator.objectsOn(m_level)) {
            progress.report(0, 1);
            const bool isPlacedWell = checkPlace(placed);
            if (isPlacedWell && placed.entity.has<Enemy>() && !placed.entity.has<Flying>())
                checkPatrol(placed);
            if (isPlacedWell && placed.entity.has<Spawn>())
                checkGroundUnder(placed);
            if (placed.entity.has<Spawn>())
                spawns.push_back(placed.box());
            hasGoal |= placed.entity.has<Goal>();
        }
        if (modeOf(m_content).spansLevels())
            return checkWaysInAndOut(!spawns.empty(), hasGoal);
        // The later levels are played only in a playtest or through a script.
        const auto severity = m_level == 0 ? Problem::Error : Problem::Warning;
        if (spawns.empty())
            reportNoSpawn(severity);
        if (!hasGoal && modeOf(m_content).usesGoals())
            reportNoGoal(severity, phrase("A race needs a goal."));
        checkCapacity(m_validator, m_level, spawns);
        if (m_content.mode->hasTeams)
            checkTeamParts(severity);
        return !spawns.empty();
    }

private:
    /// Says where a fix may put an object.
    enum class Where : std::uint8_t { AnyFreePlace, OnGround };

    void reportNoSpawn(Problem::Severity severity) {
        m_validator.add({.severity = severity,
                         .code = "no-spawn",
                         .message = phrase("This level has no spawn point for its players."),
                         .level = m_level,
                         .fix = addOnGroundFix("spawn", {0, m_size.height - 1})});
    }

    void reportNoGoal(Problem::Severity severity, const QString& message) {
        m_validator.add({.severity = severity,
                         .code = "no-goal",
                         .message = message,
                         .level = m_level,
                         .fix = addOnGroundFix("goal", {m_size.width - 1, m_size.height - 1})},
                        winningPowers);
    }

    void checkTeamParts(Problem::Severity severity) {
        checkTeamSpawns(m_validator, m_level);
        for (const Team team : bothTeams) {
            const bool isRed = team == Team::Red;
            const char* prefab = isRed ? "red-flag" : "blue-flag";
            if (!modeOf(m_content).includes(m_content.archetype(QLatin1String(prefab))) || findFlag(m_world, team))
                continue;
            m_validator.add({.severity = severity,
                             .code = "no-flag",
                             .message = isRed ? phrase("Capture the flag needs a red flag.")
                                              : phrase("Capture the flag needs a blue flag."),
                             .level = m_level,
                             .fix = addOnGroundFix(prefab, {isRed ? 0 : m_size.width - 1, m_size.height - 1})});
        }
    }

    /// In an adventure a door can stand in for the spawn point and for the goal, and a team can share one spawn point.
    bool checkWaysInAndOut(bool hasSpawn, bool hasGoal) {
        const auto severity = m_links.leadsTo(0, m_level) ? Problem::Error : Problem::Warning;
        const bool hasDoorIn = !m_links.arrivalsOn(m_level).empty();
        const bool hasDoorOut = std::ranges::any_of(m_links.doorways(), [this](const MapLinks::Doorway& way) {
            return way.door->body().level == m_level && way.exit->body().level != m_level;
        });
        const bool lacksSpawn = !hasSpawn && (m_links.beginsAtSpawns(m_level) || !hasDoorIn);
        if (lacksSpawn)
            reportNoSpawn(severity);
        if (!hasGoal && !hasDoorOut)
            reportNoGoal(severity, phrase("This level has neither a goal nor a door to another level."));
        return !lacksSpawn;
    }

    /// Returns the nearest place where a box of that size touches neither walls nor spikes, if there is one.
    std::optional<Box> nearestPlace(const Box& box, Where where) const {
        const auto standingIn = [&](Cell cell) {
            const Box tile = boxOf(cell);
            return Box{tile.centre().x - box.width / 2, tile.bottom() - box.height, box.width, box.height};
        };
        const auto fits = [&](Cell cell) {
            const Box place = standingIn(cell);
            if (m_terrain.blocks(place) || m_terrain.dangerAt(place) != Collision::None)
                return false;
            return where == Where::AnyFreePlace || m_terrain.sweepY(place, 1_u) == 0_u;
        };
        const auto cell = nearestCell(m_size, cellAt(box.centre()), fits);
        if (!cell)
            return std::nullopt;
        return standingIn(*cell);
    }

    Problem::Fix addOnGroundFix(const char* prefabName, Cell cell) const {
        const Prefab& prefab = *findNamed(m_content.prefabs, QLatin1String(prefabName));
        const Box wanted{boxOf(cell).x, boxOf(cell).y, Fixed::units(prefab.width), Fixed::units(prefab.height)};
        const std::optional<Box> place = nearestPlace(wanted, Where::OnGround);
        if (!place)
            return {};
        return addObjectFix(phrase("Add one"), m_level, prefabName, {place->x, place->y});
    }

    /// If there is no place for the object, the fix removes it.
    Problem::Fix relocateFix(const PlacedObject& placed, Where where) {
        // A search may visit every cell, and no more problems of one code than this are listed.
        constexpr int maxSearches = 100;
        Box place = m_terrain.nearestFree(placed.box());
        if (where == Where::OnGround || m_terrain.blocks(place)) {
            ++m_searches;
            const auto found = m_searches <= maxSearches ? nearestPlace(placed.box(), where) : std::nullopt;
            if (!found)
                return removeObjectFix(m_level, placed.object);
            place = *found;
        }
        const QString label =
            where == Where::OnGround ? phrase("Move it onto the ground") : phrase("Move it to the nearest free place");
        const Vec offset{place.x - placed.box().x, place.y - placed.box().y};
        return moveObjectFix(label, m_validator.map(), m_level, placed.object, offset);
    }

    void report(Problem::Severity severity, const char* code, const QString& message, const PlacedObject& placed,
                Problem::Fix fix) {
        m_validator.add({.severity = severity,
                         .code = code,
                         .message = message,
                         .level = m_level,
                         .place = placed.box(),
                         .fix = std::move(fix)});
    }

    /// Returns whether the object is inside the level and outside its walls.
    bool checkPlace(const PlacedObject& placed) {
        const Box box = placed.box();
        const Box level = boxOf(m_size);
        const auto reportOutside = [&](Problem::Severity severity, Problem::Fix fix) {
            report(severity, "outside-level", phrase("%1 is outside the level.", placed.prefab.label), placed,
                   std::move(fix));
        };
        if ((isSolid(placed.entity) && !placed.entity.has<Crate>()) || placed.prefab.anywhere) {
            if (box.overlaps(level))
                return true;
            reportOutside(Problem::Warning, removeObjectFix(m_level, placed.object));
            return false;
        }
        // Only the middle of an object counts. One that grazes a wall or the edge is moved clear by the rules, or can
        // be touched where it is.
        const Box middle{box.centre().x - box.width / 8, box.centre().y - box.height / 8, box.width / 4,
                         box.height / 4};
        if (middle.within(level) != middle) {
            reportOutside(Problem::Error, relocateFix(placed, Where::AnyFreePlace));
            return false;
        }
        const bool isHiddenItem =
            placed.entity.hasAny<Item, Key, PowerUp>() && m_terrain.at(cellAt(middle.centre())) == Collision::Breakable;
        if (m_terrain.blocks(middle) && !isHiddenItem) {
            report(Problem::Error, "in-wall", phrase("%1 is inside a wall.", placed.prefab.label), placed,
                   relocateFix(placed, Where::AnyFreePlace));
            return false;
        }
        return true;
    }

    /// A spawn point on the bottom edge of a level that is not bottomless stands on that edge.
    void checkGroundUnder(const PlacedObject& placed) {
        const Box box = m_terrain.nearestFree(placed.box());
        const Fixed depth = boxOf(m_size).bottom() - box.bottom();
        const bool isDeadly = isBottomless(m_content, m_level);
        const Fixed reach = isDeadly ? depth + 1_u : depth;
        const Box fall = box.swept({0_u, reach});
        const auto catches = [&](const Entity& other) {
            const bool canCatch = other.hasAny<Solid, Mover, Spring, Teleporter, Trigger>();
            return canCatch && other.body().level == m_level &&
                   (other.has<Mover>() ? moverSweep(m_content, other) : other.body().box()).overlaps(fall);
        };
        bool meetsWater = false;
        forEachCell(fall, [&](Cell cell) { meetsWater |= m_terrain.hasMedium(cell, Collision::Water); });
        if (reach <= 0_u || meetsWater || m_terrain.sweepY(box, reach) < reach ||
            std::ranges::any_of(m_content.placed, catches))
            return;
        report(isDeadly ? Problem::Error : Problem::Warning, "no-ground",
               isDeadly
                   ? phrase("%1 has no ground under it, so players fall out of the level.", placed.prefab.label)
                   : phrase("%1 has no ground under it, so players fall to the level's edge.", placed.prefab.label),
               placed, relocateFix(placed, Where::OnGround));
    }

    void checkPatrol(const PlacedObject& placed) {
        constexpr Fixed longestDrop = tileLength * 3;
        const Box box = m_terrain.nearestFree(placed.box());
        const auto isFloor = [&](const Entity& other) {
            return other.has<Solid>() && other.body().level == m_level &&
                   other.body().box().overlaps(box.swept({0_u, longestDrop}));
        };
        if (m_terrain.sweepY(box, longestDrop) == longestDrop && std::ranges::none_of(m_content.placed, isFloor))
            report(Problem::Warning, "patrol-without-floor",
                   phrase("%1 has no floor to patrol, and will fall.", placed.prefab.label), placed,
                   relocateFix(placed, Where::OnGround));
    }

    Validator& m_validator;
    const Content& m_content;
    const MapLinks& m_links;
    int m_level;
    GridSize m_size;
    World m_world;
    Terrain m_terrain;
    int m_searches = 0;
};

} // namespace

bool checkPlacement(Validator& validator, const Content& content, const MapLinks& links, const Progress& progress) {
    return PlacementCheck(validator, content, links).run(progress);
}

} // namespace fuseyard::platformer
