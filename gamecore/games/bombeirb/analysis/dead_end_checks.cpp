#include "gamecore/games/bombeirb/analysis/dead_end_checks.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/analysis/dead_end_proofs.h"
#include "gamecore/games/bombeirb/analysis/door_plugs.h"
#include "gamecore/games/bombeirb/analysis/fatal_doors.h"
#include "gamecore/games/bombeirb/analysis/solo_game.h"

namespace fuseyard::bombeirb {
namespace {

/// Returns the doors of the room that holds a cell. For a door, it returns those of the rooms beside it.
std::vector<Cell> doorsAround(const RoomGraph& rooms, LevelCell where) {
    const int own = rooms.nodeAt(where);
    const RoomGraph::Node& start = at(rooms.nodes(), own);
    std::vector<Cell> doors;
    for (const int room : start.door ? start.neighbours : std::vector{own}) {
        for (const int neighbour : at(rooms.nodes(), room).neighbours) {
            const std::optional<Cell> door = at(rooms.nodes(), neighbour).door;
            if (door && std::ranges::count(doors, *door) == 0)
                doors.push_back(*door);
        }
    }
    return doors;
}

/// Plays the way to each suspect, and reports those that are proven.
class DeadEndChecks {
public:
    DeadEndChecks(CheckedMap& checked, const Progress& progress)
        : m_validator(checked.validator()), m_progress(progress), m_start(m_validator.content()),
          m_proofs(checked, progress) {
        for (const Level& level : m_validator.map().levels)
            m_cellsInMap += static_cast<std::int64_t>(level.size.area());
    }

    void checkDoors() {
        const RoomGraph rooms(gridsOf(m_start.world()), m_start.world(), RoomGraph::Arrivals::AsNow);
        for (const Itinerary& itinerary : findFatalDoors(rooms, m_start.place(), m_progress)) {
            SoloGame game = m_start;
            const auto run = [&](const Errand& errand) { return runErrand(game, errand); };
            if (std::all_of(itinerary.begin(), itinerary.end() - 1, run))
                tryDoor(game, itinerary.back().objective.cells.front());
        }
    }

    /// Plays the campaign towards the princess, and tries the doors of each room before and after it clears the way.
    void checkBoxes() {
        constexpr int mostRoomStates = 5000;
        SoloGame game = m_start;
        while (spendEffort()) {
            const RoomGraph rooms(gridsOf(game.world()), game.world(), RoomGraph::Arrivals::AsNow);
            const auto objective = rooms.explore(game.place(), game.world().match.teamItems, mostRoomStates).objective;
            if (!objective)
                return;
            const std::vector<Cell> doors = doorsAround(rooms, game.place());
            // The room graph takes no notice of boxes, so it cannot tell that a door leads into a trap of them.
            for (const Cell door : doors)
                if (rooms.isOneWayDoor({game.place().level, door}) && std::ranges::count(objective->cells, door) == 0)
                    tryDoor(game, door);
            tryPlugs(game, doors);
            const std::vector<CellInfo> cellsBefore = game.grid().values;
            const std::optional<PlanStep> last = game.approach(*objective);
            if (last && game.grid().values != cellsBefore)
                tryPlugs(game, doors);
            if (!last || !game.perform(*last))
                return;
        }
    }

private:
    /// Call it before a piece of work that may look at the whole map. Returns false once the budget is used up.
    bool spendEffort() {
        constexpr std::int64_t budget = 4'000'000;
        constexpr std::int64_t leastCost = 5000;
        m_progress.report(m_spent, budget);
        m_spent += std::max(m_cellsInMap, leastCost);
        return m_spent <= budget;
    }

    bool isReported(LevelCell where) const { return std::ranges::count(m_reported, where) > 0; }

    bool runErrand(SoloGame& game, const Errand& errand) {
        // The player may have walked over the key already.
        if (errand.objective.type == Objective::Key && game.world().match.teamItems >= errand.keysAfter)
            return true;
        const std::optional<PlanStep> last = spendEffort() ? game.approach(errand.objective) : std::nullopt;
        return last && game.perform(*last);
    }

    void tryDoor(SoloGame game, Cell door) {
        const LevelCell where{game.place().level, door};
        if (isReported(where) || !spendEffort())
            return;
        const std::optional<PlanStep> last = game.approach({Objective::Door, {door}});
        if (!last)
            return;
        const QString deed = game.grid()[door].open ? phrase("A player who goes through this door")
                                                    : phrase("A player who spends a key on this door");
        tryStep(game, *last, where, deed);
    }

    /// Tries to plug each of the doors, and then to leave by each of the others.
    void tryPlugs(const SoloGame& from, const std::vector<Cell>& doors) {
        if (doors.size() < 2)
            return;
        for (const Cell door : doors) {
            const std::optional<Plugging> plugging =
                spendEffort() ? findPlugging(from.grid(), from.place().cell, door) : std::nullopt;
            if (!plugging)
                continue;
            SoloGame game = from;
            if (!std::ranges::all_of(plugging->pushes, [&](const PlanStep& push) { return game.perform(push); }))
                continue;
            for (const Cell exit : doors)
                if (exit != door)
                    tryLeaving(game, plugging->origin, exit);
        }
    }

    void tryLeaving(SoloGame game, Cell pushedBox, Cell exit) {
        const int level = game.place().level;
        if (isReported({level, pushedBox}) || isReported({level, exit}) || !spendEffort())
            return;
        if (const std::optional<PlanStep> last = game.approach({Objective::Door, {exit}}))
            tryStep(game, *last, {level, pushedBox},
                    phrase("A player who pushes this box in front of a door and then leaves by the one at %1, %2",
                           exit.x, exit.y));
    }

    /// Reports the step at `where` if it is proven to be fatal. `deed` is the subject of the message.
    void tryStep(SoloGame game, const PlanStep& step, LevelCell where, const QString& deed) {
        if (!game.walkTo(step.cell))
            return;
        const World before = game.world();
        if (!game.perform(step))
            return;
        const std::optional<DeadEndProofs::Proof> proof = m_proofs.prove(before, game.world());
        if (!proof)
            return;
        m_reported.push_back(where);
        if (!m_sharedContent)
            m_sharedContent = std::make_shared<const Content>(m_validator.content());
        const auto demonstration = [content = m_sharedContent, inputs = game.inputs()] {
            return Route{content, soloWorld(*content, 1), inputs};
        };
        m_validator.add({.severity = Problem::Warning,
                         .code = "dead-end",
                         .message = phrase("%1 can no longer win, because then %2.", deed, proof->obstruction.reason),
                         .level = where.level,
                         .place = boxOf(where.cell),
                         .blockers = proof->obstruction.blockers,
                         .demonstration = demonstration},
                        proof->undoneBy);
    }

    Validator& m_validator;
    const Progress& m_progress;
    SoloGame m_start;
    DeadEndProofs m_proofs;
    ContentPtr m_sharedContent; ///< The demonstrations outlive the validator.
    std::vector<LevelCell> m_reported;
    std::int64_t m_cellsInMap = 0;
    std::int64_t m_spent = 0;
};

/// Whether a monster stands where a one-way door leads, and so sends the player into another room. A game without
/// monsters then takes ways that the real one may not have.
bool doMonstersDivertArrivals(CheckedMap& checked) {
    const World& real = checked.world();
    if (std::ranges::none_of(real.entities, &Entity::has<Monster>))
        return false;
    const RoomGraph with(gridsOf(real), real, RoomGraph::Arrivals::AsNow);
    const RoomGraph without(with.grids(), soloWorld(checked.validator().content(), 1), RoomGraph::Arrivals::AsNow);
    return !std::ranges::equal(with.nodes(), without.nodes(), {}, &RoomGraph::Node::arrivals,
                               &RoomGraph::Node::arrivals);
}

} // namespace

void checkDeadEnds(CheckedMap& checked, const Progress& progress) {
    if (doMonstersDivertArrivals(checked))
        return;
    DeadEndChecks checks(checked, progress);
    checks.checkDoors();
    checks.checkBoxes();
}

} // namespace fuseyard::bombeirb
