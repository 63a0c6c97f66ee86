#include "gamecore/analysis/validator.h"
#include "gamecore/base/indexing.h"
#include "gamecore/games/topdown/analysis/topdown_analysis.h"
#include "gamecore/games/topdown/analysis/walk_bounds.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/pilots.h"
#include "gamecore/games/topdown/rules/waves.h"
#include "gamecore/map/assets.h"
#include "gamecore/nav/grid_search.h"
#include "gamecore/rules/step.h"

namespace fuseyard::topdown {
namespace {

struct WalkReach final : Reach {
    Shade shadeOf(Cell cell) const override { return toSpawns.stepFrom(cell) ? Shade::Reached : Shade::None; }
    std::vector<Arc> enemyRoutes() const override { return routes; }

    FlowField toSpawns;
    std::vector<Arc> routes;
};

class GroundCheck {
public:
    GroundCheck(Validator& validator, const Content& content, const Progress& progress)
        : m_validator(validator), m_content(content), m_progress(progress), m_level(content.firstLevel),
          m_isArena(isArena(content)), m_world(createWorld(content, 1, Countdown::Skip)), m_ground(content, m_world),
          m_objects(validator.objectsOn(m_level)) {}

    void run() {
        std::vector<Box> spawns;
        for (const Placed& placed : m_objects)
            if (checkPlace(placed) && placed.entity.has<Spawn>())
                spawns.push_back(placed.box());
        const auto reach = std::make_shared<WalkReach>();
        reach->toSpawns = fieldTo(spawns);
        if (!has<Spawn>())
            addLack("no-spawn", phrase("This level has no spawn for its players."), "spawn",
                    nearestWhere({m_ground.size().width / 2, m_ground.size().height / 2},
                                 [this](Cell cell) { return m_ground.isWalkable(cell); }));
        if (!has<Lair>() && !m_isArena)
            addLack("no-gate", phrase("A defence needs a monster gate."), "monster-gate",
                    nearestReached({}, reach->toSpawns), Power::AddsGoals | Power::ChangesMovers | Power::Wins);
        checkCapacity(m_validator, m_level, spawns);
        if (spawns.empty())
            return;
        checkWays(*reach, spawns);
        m_validator.setReach(m_level, reach);
    }

private:
    template <class Component>
    bool has() const {
        return std::ranges::any_of(m_objects, [](const Placed& placed) { return placed.entity.has<Component>(); });
    }

    FlowField fieldTo(std::span<const Box> places) const {
        constexpr int cellsAtOnce = 50'000;
        std::vector<Cell> goals;
        for (const Box& place : places)
            goals.push_back(m_ground.walkableNear(place.centre()));
        FlowField field;
        for (field.restart(m_ground.size(), goals); !field.finished(); m_progress.report(0, 1))
            field.advance(cellsAtOnce, [this](Cell cell) { return m_ground.isWalkable(cell); });
        return field;
    }

    std::optional<Cell> nearestWhere(Cell from, const CellTest& wanted) {
        constexpr int mostSearches = 20;
        m_progress.report(0, 1);
        return ++m_searches > mostSearches ? std::nullopt : nearestCell(m_ground.size(), from, wanted);
    }

    std::optional<Cell> nearestReached(Cell from, const FlowField& field) {
        return nearestWhere(from, [&](Cell cell) { return field.stepFrom(cell).value_or(cell) != cell; });
    }

    Problem::Fix movingTo(const QString& label, const Placed& placed, std::optional<Cell> cell) const {
        return cell ? moving(label, m_validator.map(), m_level, placed.object,
                             boxOf(*cell).centre() - placed.box().centre())
                    : Problem::Fix();
    }

    /// Only the first level is played outside a playtest.
    void addLack(const char* code, const QString& message, const char* prefab, std::optional<Cell> cell,
                 Powers undoneBy = {}) {
        const Entity added = madeAt(m_validator.content(), m_world, prefab, boxOf(cell.value_or(Cell())).centre());
        m_validator.add(
            {m_level == 0 ? Problem::Error : Problem::Warning,
             code,
             message,
             m_level,
             {},
             cell ? adding(phrase("Add one"), m_level, prefab, {added.body().x, added.body().y}) : Problem::Fix()},
            undoneBy);
    }

    bool isFree(const Placed& placed) const {
        return !m_ground.terrain().blocks({placed.box().centre().x, placed.box().centre().y, 1_u, 1_u});
    }

    bool checkPlace(const Placed& placed) {
        if (placed.prefab.anywhere || placed.entity.has<Solid>() || isFree(placed))
            return true;
        const Cell cell = cellAt(placed.box().centre());
        const bool inside = m_ground.size().contains(cell);
        m_validator.add({Problem::Error, inside ? "in-wall" : "outside-level",
                         inside ? phrase("%1 is inside a wall.", placed.prefab.label)
                                : phrase("%1 is outside the level.", placed.prefab.label),
                         m_level, placed.box(),
                         movingTo(phrase("Move it to the nearest free place"), placed,
                                  nearestWhere(cell, [this](Cell each) { return m_ground.isWalkable(each); }))});
        return false;
    }

    void checkWays(WalkReach& reach, std::span<const Box> spawns) {
        constexpr std::size_t mostRoutesDrawn = 64;
        const std::span<const Box> rivalsMeet = m_isArena ? spawns.first(1) : spawns;
        const FlowField toFirstSpawn = rivalsMeet.size() < spawns.size() ? fieldTo(rivalsMeet) : reach.toSpawns;
        for (const Placed& placed : m_objects) {
            const Entity& entity = placed.entity;
            const bool isEnemy = entity.has<Lair>() || entity.has<Creep>();
            if ((isEnemy ? m_isArena : !entity.has<Kit>() && !entity.has<Spawn>()) || !isFree(placed))
                continue;
            const FlowField& field = entity.has<Spawn>() ? toFirstSpawn : reach.toSpawns;
            const Cell cell = m_ground.walkableNear(placed.box().centre());
            if (!field.stepFrom(cell))
                addCutOff(placed, entity.has<Spawn>() ? rivalsMeet : spawns,
                          movingTo(phrase("Move it into reach"), placed, nearestReached(cell, field)));
            else if (entity.has<Lair>() && reach.routes.size() < mostRoutesDrawn)
                reach.routes.push_back(routeFrom(cell, field));
        }
    }

    /// For an object from which no route over whole free cells leads to `spawns`.
    void addCutOff(const Placed& placed, std::span<const Box> spawns, const Problem::Fix& fix) {
        const Entity& entity = placed.entity;
        const QString& label = placed.prefab.label;
        const WalkBounds& bounds =
            m_bounds.try_emplace(spawns.size(), m_content, m_world, m_validator.scripts(), spawns).first->second;
        if (bounds.mayReach(placed.box()))
            return m_validator.add(
                {Problem::Warning, "undecided",
                 phrase("%1: no route to it was found, but a gate or a narrow gap may give one.", label), m_level,
                 placed.box(), fix});
        QString message = phrase("%1 has no route to the players.", label);
        if (entity.has<Kit>())
            message = phrase("%1 is out of every player's reach.", label);
        else if (entity.has<Spawn>())
            message = phrase("%1 is cut off from the other players.", label);
        // A player who returns into a block is stood in the nearest free cell, which may be beyond a wall.
        Powers undoneBy = Power::Teleports | Power::SetsTiles | Power::AddsBlocks;
        if (std::ranges::any_of(m_world.entities, &Entity::has<Solid>))
            undoneBy |= Power::Pushes;
        m_validator.add(
            {entity.has<Kit>() ? Problem::Warning : Problem::Error, "unreachable", message, m_level, placed.box(), fix},
            undoneBy);
    }

    static Reach::Arc routeFrom(Cell cell, const FlowField& field) {
        Reach::Arc route{boxOf(cell).centre()};
        for (Cell next = field.stepFrom(cell).value_or(cell); next != cell;
             next = field.stepFrom(cell).value_or(cell)) {
            cell = next;
            route.push_back(boxOf(cell).centre());
        }
        return route;
    }

    Validator& m_validator;
    const Content& m_content;
    const Progress& m_progress;
    int m_level;
    bool m_isArena;
    World m_world;
    Ground m_ground;
    std::vector<Placed> m_objects;
    std::map<std::size_t, WalkBounds> m_bounds; ///< By how many of the spawns they begin from.
    int m_searches = 0;
};

} // namespace

void Analysis::validate(Validator& validator, const Progress& progress) const {
    if (const auto waves = parseWaves(propertyOf(validator.map().properties, wavesProperty)); !waves)
        validator.add({Problem::Error,
                       "bad-waves",
                       phrase("The usual waves are played, because %1.", waves.error().cause),
                       0,
                       {},
                       {phrase("Use the usual table"), [](Map& map) { map.properties.erase(wavesProperty); }}});
    const int levels = countOf(validator.map().levels);
    for (int level = 0; level < levels; ++level)
        GroundCheck(validator, *beginningOn(validator.content(), level), progress.step(level, levels)).run();
}

} // namespace fuseyard::topdown
