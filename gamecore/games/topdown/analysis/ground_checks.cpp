#include "gamecore/games/topdown/analysis/ground_checks.h"

#include "gamecore/analysis/problem_fixes.h"
#include "gamecore/analysis/spawn_checks.h"
#include "gamecore/analysis/validator.h"
#include "gamecore/base/indexing.h"
#include "gamecore/games/topdown/analysis/walk_bounds.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/modes.h"
#include "gamecore/games/topdown/rules/waves.h"
#include "gamecore/map/assets.h"
#include "gamecore/nav/grid_search.h"
#include "gamecore/rules/step.h"

namespace fuseyard::topdown {
namespace {

/// The cells from which monsters have a route to a spawn point, and the routes from the gates, for the editor's
/// overlay.
struct WalkReach final : Reach {
    Shade shadeOf(Cell cell) const override { return toSpawns.stepFrom(cell) ? Shade::Reached : Shade::None; }
    std::vector<Arc> enemyRoutes() const override { return routes; }

    FlowField toSpawns;
    std::vector<Arc> routes;
};

/// Checks the level on which `content` begins. An object without a route is an error only if `WalkBounds` proves that
/// it is cut off, and is undecided otherwise.
class GroundCheck {
public:
    GroundCheck(Validator& validator, const Content& content, const Progress& progress)
        : m_validator(validator), m_content(content), m_progress(progress), m_level(content.firstLevel),
          m_traits(modeOf(content).traits), m_world(createWorld(content, 1, Countdown::Skip)),
          m_ground(content, m_world), m_objects(validator.objectsOn(m_level)) {}

    void run() {
        std::vector<Box> spawns;
        for (const PlacedObject& placed : m_objects)
            if (checkPlace(placed) && placed.entity.has<Spawn>())
                spawns.push_back(placed.box());
        const auto reach = std::make_shared<WalkReach>();
        reach->toSpawns = fieldTo(spawns);
        if (!has<Spawn>())
            reportMissing("no-spawn", phrase("This level has no spawn for its players."), "spawn",
                          nearestWhere({m_ground.size().width / 2, m_ground.size().height / 2},
                                       [this](Cell cell) { return m_ground.isWalkable(cell); }));
        if (!has<MonsterGate>() && m_traits.hasWaves)
            reportMissing("no-gate", phrase("A defence needs a monster gate."), "monster-gate",
                          nearestReached({}, reach->toSpawns), Power::AddsGoals | Power::ChangesMovers | Power::Wins);
        checkCapacity(m_validator, m_level, spawns);
        if (spawns.empty())
            return;
        checkRoutes(*reach, spawns);
        m_validator.setReach(m_level, reach);
    }

private:
    template <class Component>
    bool has() const {
        return std::ranges::any_of(m_objects,
                                   [](const PlacedObject& placed) { return placed.entity.has<Component>(); });
    }

    FlowField fieldTo(std::span<const Box> places) const {
        constexpr int cellsAtOnce = 50'000;
        std::vector<Cell> goals;
        for (const Box& place : places)
            goals.push_back(m_ground.walkableNear(place.centre()));
        FlowField field;
        field.restart(m_ground.size(), goals);
        while (!field.finished()) {
            field.advance(cellsAtOnce, [this](Cell cell) { return m_ground.isWalkable(cell); });
            m_progress.report(0, 1);
        }
        return field;
    }

    /// Finds a cell for a quick fix. To keep a level with very many problems quick to check, only the first few get
    /// one.
    std::optional<Cell> nearestWhere(Cell from, const CellTest& wanted) {
        constexpr int mostSearches = 20;
        m_progress.report(0, 1);
        if (m_searches == mostSearches)
            return std::nullopt;
        ++m_searches;
        return nearestCell(m_ground.size(), from, wanted);
    }

    std::optional<Cell> nearestReached(Cell from, const FlowField& field) {
        return nearestWhere(from, [&](Cell cell) { return field.stepFrom(cell).value_or(cell) != cell; });
    }

    Problem::Fix movingTo(const QString& label, const PlacedObject& placed, std::optional<Cell> cell) const {
        return cell ? moveObjectFix(label, m_validator.map(), m_level, placed.object,
                                    boxOf(*cell).centre() - placed.box().centre())
                    : Problem::Fix();
    }

    /// A missing object is an error only on the first level, because a match begins on the others only in a playtest.
    void reportMissing(const char* code, const QString& message, const char* prefab, std::optional<Cell> cell,
                       Powers undoneBy = {}) {
        const Entity added =
            makeEntityAt(m_validator.content(), m_world, prefab, boxOf(cell.value_or(Cell())).centre());
        const Problem::Severity severity = m_level == 0 ? Problem::Error : Problem::Warning;
        const Problem::Fix fix =
            cell ? addObjectFix(phrase("Add one"), m_level, prefab, {added.body().x, added.body().y}) : Problem::Fix();
        m_validator.add({severity, code, message, m_level, {}, fix}, undoneBy);
    }

    bool isFree(const PlacedObject& placed) const {
        return !m_ground.terrain().blocks({placed.box().centre().x, placed.box().centre().y, 1_u, 1_u});
    }

    /// Returns false, and reports the object, if it is in a wall or outside the level.
    bool checkPlace(const PlacedObject& placed) {
        if (placed.prefab.anywhere || placed.entity.has<Solid>() || isFree(placed))
            return true;
        const Cell cell = cellAt(placed.box().centre());
        const bool inside = m_ground.size().contains(cell);
        const QString message = inside ? phrase("%1 is inside a wall.", placed.prefab.label)
                                       : phrase("%1 is outside the level.", placed.prefab.label);
        const auto freeCell = nearestWhere(cell, [this](Cell each) { return m_ground.isWalkable(each); });
        const Problem::Fix fix = movingTo(phrase("Move it to the nearest free place"), placed, freeCell);
        m_validator.add({Problem::Error, inside ? "in-wall" : "outside-level", message, m_level, placed.box(), fix});
        return false;
    }

    bool needsRoute(const Entity& entity) const {
        if (entity.has<MonsterGate>() || entity.has<Monster>())
            return m_traits.hasWaves;
        return entity.has<Kit>() || entity.has<Spawn>();
    }

    void checkRoutes(WalkReach& reach, std::span<const Box> spawns) {
        constexpr std::size_t mostRoutesDrawn = 64;
        // Rivals must be able to meet, so each spawn point needs a route to the first. Other objects need one to any.
        const std::span<const Box> rivalsMeet = m_traits.playersAreRivals ? spawns.first(1) : spawns;
        const FlowField toFirstSpawn = rivalsMeet.size() < spawns.size() ? fieldTo(rivalsMeet) : reach.toSpawns;
        for (const PlacedObject& placed : m_objects) {
            const Entity& entity = placed.entity;
            if (!needsRoute(entity) || !isFree(placed))
                continue;
            const FlowField& field = entity.has<Spawn>() ? toFirstSpawn : reach.toSpawns;
            const Cell cell = m_ground.walkableNear(placed.box().centre());
            if (!field.stepFrom(cell))
                reportCutOff(placed, entity.has<Spawn>() ? rivalsMeet : spawns,
                             movingTo(phrase("Move it into reach"), placed, nearestReached(cell, field)));
            else if (entity.has<MonsterGate>() && reach.routes.size() < mostRoutesDrawn)
                reach.routes.push_back(routeFrom(cell, field));
        }
    }

    /// Reports an object from which no route over whole free cells leads to `spawns`.
    void reportCutOff(const PlacedObject& placed, std::span<const Box> spawns, const Problem::Fix& fix) {
        const Entity& entity = placed.entity;
        const QString& label = placed.prefab.label;
        const auto bounds =
            m_bounds.try_emplace(spawns.size(), m_content, m_world, m_validator.scripts(), spawns).first;
        if (bounds->second.mayReach(placed.box())) {
            const QString doubt =
                phrase("%1: no route to it was found, but a gate or a narrow gap may give one.", label);
            m_validator.add({Problem::Warning, "undecided", doubt, m_level, placed.box(), fix});
            return;
        }
        QString message = phrase("%1 has no route to the players.", label);
        if (entity.has<Kit>())
            message = phrase("%1 is out of every player's reach.", label);
        else if (entity.has<Spawn>())
            message = phrase("%1 is cut off from the other players.", label);
        // A player who respawns inside a block is put in the nearest free cell, which may be beyond a wall.
        Powers undoneBy = Power::Teleports | Power::SetsTiles | Power::AddsBlocks;
        if (std::ranges::any_of(m_world.entities, &Entity::has<Solid>))
            undoneBy |= Power::Pushes;
        m_validator.add(
            {entity.has<Kit>() ? Problem::Warning : Problem::Error, "unreachable", message, m_level, placed.box(), fix},
            undoneBy);
    }

    static Reach::Arc routeFrom(Cell cell, const FlowField& field) {
        Reach::Arc route{boxOf(cell).centre()};
        // At a goal, the field leads to the same cell.
        while (field.stepFrom(cell).value_or(cell) != cell) {
            cell = field.stepFrom(cell).value_or(cell);
            route.push_back(boxOf(cell).centre());
        }
        return route;
    }

    Validator& m_validator;
    const Content& m_content;
    const Progress& m_progress;
    int m_level;
    ModeTraits m_traits;
    World m_world;
    Ground m_ground;
    std::vector<PlacedObject> m_objects;
    std::map<std::size_t, WalkBounds> m_bounds; ///< By how many of the spawns they begin from.
    int m_searches = 0;
};

} // namespace

void checkWaves(Validator& validator) {
    const auto waves = parseWaves(propertyOf(validator.map().properties, wavesProperty));
    if (waves)
        return;
    const QString message = phrase("The usual waves are played, because %1.", waves.error().cause);
    const Problem::Fix fix{phrase("Use the usual table"), [](Map& map) { map.properties.erase(wavesProperty); }};
    validator.add({Problem::Error, "bad-waves", message, 0, {}, fix});
}

void checkLevels(Validator& validator, const Progress& progress) {
    const int levels = countOf(validator.map().levels);
    for (int level = 0; level < levels; ++level)
        GroundCheck(validator, *withFirstLevel(validator.content(), level), progress.step(level, levels)).run();
}

} // namespace fuseyard::topdown
