#include "gamecore/games/bombeirb/analysis/box_plan.h"

#include "gamecore/base/indexing.h"

#include <queue>
#include <unordered_set>

namespace fuseyard::bombeirb {
namespace {

/// What a cell holds after a blast has covered it.
CellInfo afterBlast(CellInfo info) {
    if (info.kind == Kind::Bonus || (info.kind == Kind::Box && !isPickup(info.loot)))
        return {};
    if (info.kind != Kind::Box)
        return info;
    return info.hasKey() ? CellInfo{Kind::Key} : CellInfo{Kind::Bonus, info.loot};
}

/// The search behind `planSteps`. A state holds a whole grid, so the queue holds moves, and a move's state is built
/// only when its turn comes.
class BoxSearch {
public:
    BoxSearch(const Objective& objective, const BombeirbSettings& settings)
        : m_objective(objective), m_settings(settings) {}

    std::optional<std::deque<PlanStep>> run(const LevelGrid& grid, Cell from, const Bomber& bomber,
                                            std::int64_t budget) {
        std::optional<PlanStep> last =
            expand({.grid = grid, .cell = from, .range = bomber.range, .lives = bomber.lives});
        while (!last && !m_moves.empty() && budget > 0) {
            const Move move = m_moves.top();
            m_moves.pop();
            if (std::optional<State> state = apply(move))
                last = expand(*std::move(state));
            budget -= std::ssize(grid.values);
        }
        if (!last)
            return std::nullopt;
        std::deque<PlanStep> steps{*last};
        for (const State* state = &m_states.back(); state->parent >= 0; state = &at(m_states, state->parent))
            steps.push_front(state->step);
        return steps;
    }

private:
    /// Costs and estimates are in steps of walking.
    static constexpr int pushCost = 2;
    static constexpr int bombCost = 14;
    static constexpr int lifeCost = 1000;
    static constexpr int estimateAfterUpgrade = 300;
    static constexpr int highestEstimate = 10'000;
    static constexpr int estimateWeight = 2;

    /// The level and the player after some steps of a plan.
    struct State {
        LevelGrid grid;
        Cell cell;
        int range = 1;
        int lives = 1;
        int parent = -1;
        PlanStep step = {}; ///< The one that led here from the parent.
        int cost = 0;

        /// Moves the player, who picks up whatever lies on the path.
        void walk(const PathTree& paths, Cell to) {
            std::vector<Cell> path;
            for (Cell each = to; each != cell; each = paths.before(each))
                path.push_back(each);
            std::ranges::reverse(path);
            for (const Cell each : path) {
                const Loot loot = grid[each].loot;
                grid[each] = {};
                range = std::max(1, range + int{loot == Loot::RangeUp} - int{loot == Loot::RangeDown});
                lives += int{loot == Loot::Life};
            }
            cell = to;
        }
    };

    /// A step that could follow a state.
    struct Move {
        int priority; ///< The lowest goes first.
        int number;   ///< Breaks ties, so that every standard library gives the same plan.
        int state;
        PlanStep step;
        int cost;

        bool operator<(const Move& other) const {
            return std::tie(priority, number) > std::tie(other.priority, other.number);
        }
    };

    void enqueue(int state, const PlanStep& step, int cost, int estimate) {
        ++m_movesQueued;
        const int priority = at(m_states, state).cost + cost + estimateWeight * estimate;
        m_moves.push({.priority = priority, .number = m_movesQueued, .state = state, .step = step, .cost = cost});
    }

    /// Keys move with their boxes, so they are looked up anew in each state.
    std::vector<Cell> goalsIn(const LevelGrid& grid) const {
        if (m_objective.type != Objective::Key)
            return m_objective.cells;
        std::vector<Cell> keys;
        forEachCell(grid.size, [&](Cell cell) {
            if (grid[cell].hasKey())
                keys.push_back(cell);
        });
        return keys;
    }

    /// Returns the step that completes the objective, if the player can simply walk there.
    std::optional<PlanStep> finalStep(const LevelGrid& grid, const PathTree& paths) const {
        for (const Cell cell : paths.cells) {
            if (m_objective.type == Objective::Key && grid[cell].kind == Kind::Key)
                return PlanStep{cell};
            for (const Direction direction : allDirections) {
                const Cell next = cell + offsetOf(direction);
                if (!grid.at(next).clearable() && std::ranges::count(m_objective.cells, next) > 0)
                    return PlanStep{cell, PlanStep::Enter, direction};
            }
        }
        return std::nullopt;
    }

    /// The first cell in reading order stands for the whole area that the player can walk in.
    static std::size_t hashOf(const State& state, const PathTree& paths) {
        const Cell first = std::ranges::min(paths.cells, {}, [&](Cell cell) { return state.grid.size.indexOf(cell); });
        const std::size_t cells = qHashBits(state.grid.values.data(), state.grid.values.size() * sizeof(CellInfo));
        return qHashMulti(cells, first.x, first.y, state.range, state.lives);
    }

    /// Stores a state that is new. Returns the final step if there is one, and otherwise queues the state's moves.
    std::optional<PlanStep> expand(State state) {
        const PathTree paths = pathsFrom(state.grid, state.cell);
        if (!m_seen.insert(hashOf(state, paths)).second)
            return std::nullopt;
        m_states.push_back(std::move(state));
        const std::optional<PlanStep> last = finalStep(m_states.back().grid, paths);
        if (!last)
            enqueueMoves(countOf(m_states) - 1, paths);
        return last;
    }

    void enqueueMoves(int index, const PathTree& paths) {
        const State& state = at(m_states, index);
        const LevelGrid& grid = state.grid;
        const CellMap<int> costs = costsTo(grid, goalsIn(grid));
        const auto estimateAt = [&](Cell cell) { return std::min(costs[cell], highestEstimate); };
        for (const Cell cell : paths.cells) {
            const int walked = paths.steps[cell];
            for (const Direction direction : allDirections) {
                const Cell box = cell + offsetOf(direction);
                if (grid.at(box).kind != Kind::Box || grid.at(box + offsetOf(direction)).kind != Kind::Floor)
                    continue;
                // A box with a key must still be bombed after the push.
                const int estimate = estimateAt(box) + (grid[box].hasKey() ? bombCost : 0);
                enqueue(index, {cell, PlanStep::Enter, direction}, walked + pushCost, estimate);
            }
            int bestBox = noPath;
            grid.forEachInBlast(cell, state.range, [&](Cell hit) {
                if (grid[hit].kind == Kind::Box)
                    bestBox = std::min(bestBox, estimateAt(hit));
            });
            if (bestBox != noPath && grid[cell].walkable())
                enqueue(index, {cell, PlanStep::Bomb}, walked + bombCost, bestBox);
            if (grid[cell].kind == Kind::Bonus && grid[cell].hasUpgrade())
                enqueue(index, {cell}, walked, estimateAfterUpgrade);
        }
    }

    /// Walks the player to the nearest cell outside a blast. Returns false if the fuse is too short for that.
    bool takeShelter(State& state, const std::vector<Cell>& blast) const {
        const PathTree paths = pathsFrom(state.grid, state.cell);
        const auto shelter =
            std::ranges::find_if(paths.cells, [&](Cell cell) { return std::ranges::count(blast, cell) == 0; });
        if (shelter == paths.cells.end())
            return false;
        // A walker counts as on its new cell when a step begins, so the last step takes no time.
        const Tick ticksToShelter = (paths.steps[*shelter] - 1) * m_settings.stepTicks + 2;
        if (ticksToShelter > m_settings.fuseTicks)
            return false;
        state.walk(paths, *shelter);
        return true;
    }

    /// Returns the state after a move. For a bomb without shelter it returns nothing, and queues the move that pays
    /// with a life instead.
    std::optional<State> apply(const Move& move) {
        State state = at(m_states, move.state);
        state.parent = move.state;
        state.step = move.step;
        state.cost += move.cost;
        state.walk(pathsFrom(state.grid, state.cell), move.step.cell);
        if (move.step.type == PlanStep::Stand)
            return state;
        if (move.step.type == PlanStep::Enter) {
            const Cell offset = offsetOf(move.step.direction);
            state.cell = state.cell + offset;
            state.grid[state.cell + offset] = state.grid[state.cell];
            state.grid[state.cell] = {};
            return state;
        }

        std::vector<Cell> blast;
        state.grid.forEachInBlast(state.cell, state.range, [&](Cell cell) { blast.push_back(cell); });
        if (move.step.type == PlanStep::BombAndTakeHit) {
            --state.lives;
        } else if (!takeShelter(state, blast)) {
            const int estimate = (move.priority - state.cost) / estimateWeight;
            if (state.lives > 1)
                enqueue(move.state, {move.step.cell, PlanStep::BombAndTakeHit}, move.cost + lifeCost, estimate);
            return std::nullopt;
        }
        for (const Cell cell : blast)
            state.grid[cell] = afterBlast(state.grid[cell]);
        return state;
    }

    const Objective& m_objective;
    const BombeirbSettings& m_settings;
    std::deque<State> m_states;
    std::unordered_set<std::size_t>
        m_seen; ///< Only hashes are kept. A collision can lose a plan, but never makes a wrong one.
    std::priority_queue<Move> m_moves;
    int m_movesQueued = 0;
};

} // namespace

std::optional<std::deque<PlanStep>> planSteps(const LevelGrid& grid, Cell from, const Bomber& bomber,
                                              const Objective& objective, const BombeirbSettings& settings,
                                              std::int64_t budget) {
    return BoxSearch(objective, settings).run(grid, from, bomber, budget);
}

} // namespace fuseyard::bombeirb
