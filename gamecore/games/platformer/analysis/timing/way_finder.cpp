#include "gamecore/games/platformer/analysis/timing/way_finder.h"

#include "gamecore/games/platformer/analysis/move_filter.h"
#include "gamecore/games/platformer/analysis/timing/timed_path.h"

#include <map>

namespace fuseyard::platformer {
namespace {

/// One run of `findWay`.
class WayFinder {
public:
    WayFinder(const WayGuide& guide, PlayoutContext& context) : m_guide(guide), m_context(context) {}

    std::optional<std::vector<Actions>> run(const HeroState& start, std::int64_t patience) {
        const NodeKey key = keyOf(m_context.simulator.level(), start);
        m_progressAt = m_context.work;
        addStep({.state = start, .key = key, .node = m_guide.nodeAt(key)});
        while (!m_open.empty() && !m_way && m_context.work < m_progressAt + patience) {
            const Attempt attempt = at(m_attempts, m_open.top().second);
            m_open.pop();
            if (attempt.move >= 0)
                tryMove(attempt.step, attempt.move);
            else
                tryOtherMoves(attempt.step, attempt.tier);
        }
        return std::move(m_way);
    }

private:
    /// A state that the search has reached.
    struct Step {
        HeroState state;
        NodeKey key;
        int node; ///< The guide's node there, or -1.
        int parent = -1;
        std::vector<Actions> inputs = {};
        int cost = 0;
        int costLeft = 0;
        int unguidedMoves = 0; ///< How many moves have led here since the guide last knew the place.
        std::vector<int> triedMoves = {};
    };
    /// A move to play from a step. The move -1 stands for all of one tier.
    struct Attempt {
        int step;
        int move;
        Move::Tier tier = Move::Plain;
    };

    /// The way ahead counts double, so that the search does not go back for a gain of a few ticks.
    void schedule(const Attempt& attempt, int costLeft) {
        m_open.emplace(at(m_steps, attempt.step).cost + 2 * costLeft, countOf(m_attempts));
        m_attempts.push_back(attempt);
    }

    void addStep(Step step) {
        constexpr int mostUnguidedMoves = 2;
        constexpr int mostVisits = 3;
        constexpr int forADetour = 50;
        constexpr Tick ticksOfAMoment = 30;
        step.costLeft = m_guide.costFrom(step.node);
        const bool isGuided = step.costLeft != WayGuide::noWay;
        if (!isGuided && step.parent >= 0) {
            const Step& parent = at(m_steps, step.parent);
            step.unguidedMoves = parent.unguidedMoves + 1;
            step.costLeft = parent.costLeft + forADetour;
        }
        const bool isDeadEnd = !isGuided && step.node >= 0 && !m_guide.arcsFrom(step.node).empty();
        // The graph may lack some moments of a platform's trip, for which the hero can wait.
        const bool isOnATrip = step.key.kind == NodeKey::Riding || step.key.kind == NodeKey::Waiting;
        if (isDeadEnd || (step.unguidedMoves > mostUnguidedMoves && !isOnATrip))
            return;
        const bool isNearPlatform = platformWithinAJump(m_context.simulator.level(), step.state.box()) >= 0;
        const int moment = isNearPlatform && !isOnATrip ? step.state.tick / ticksOfAMoment : step.key.detail;
        int& visits = m_visits[{step.node, step.key.kind, step.key.cell.x, step.key.cell.y, moment}];
        if (visits == mostVisits)
            return;
        ++visits;
        if (step.costLeft < m_leastCostLeft) {
            m_leastCostLeft = step.costLeft;
            m_progressAt = m_context.work;
        }
        const int index = countOf(m_steps);
        m_steps.push_back(std::move(step));
        const Step& added = m_steps.back();
        if (isGuided)
            for (const WayGuide::Arc& arc : m_guide.arcsFrom(added.node))
                if (const int cost = m_guide.costVia(arc); cost != WayGuide::noWay)
                    schedule({index, arc.move}, cost);
        // A jump that the graph knows may need a platform to be elsewhere, and waiting for that is cheap to try.
        if (isNearPlatform)
            for (int move = 0; move < countOf(allMoves()); ++move)
                if (moveAt(move).kind == Move::Wait || moveAt(move).kind == Move::Brake)
                    schedule({index, move}, added.costLeft + forADetour / 5);
        schedule({index, -1, Move::Plain}, added.costLeft + forADetour);
        schedule({index, -1, Move::Fine}, added.costLeft + 2 * forADetour);
        if (m_guide.needsSpecial())
            schedule({index, -1, Move::WithSpecial}, added.costLeft + 2 * forADetour);
    }

    void tryOtherMoves(int step, Move::Tier tier) {
        for (int move = 0; move < countOf(allMoves()) && !m_way; ++move)
            if (moveAt(move).tier == tier)
                tryMove(step, move);
    }

    void tryMove(int index, int moveIndex) {
        Step& from = at(m_steps, index);
        const std::vector<Actions>* recorded = m_guide.recordedInputs(moveIndex);
        // Recorded inputs cost what a jump does, and can be banned like one.
        const Move move = recorded ? Move{.kind = Move::Jump} : moveAt(moveIndex);
        MoveSimulator& simulator = m_context.simulator;
        if (std::ranges::count(from.triedMoves, moveIndex) > 0)
            return;
        if (!recorded && !isWorthTrying(simulator, from.state, from.key, move))
            return;
        from.triedMoves.push_back(moveIndex);
        HeroState state = from.state;
        const std::optional<NodeKey> key = recorded ? simulator.replay(state, *recorded) : simulator.play(state, move);
        m_context.work += countOf(simulator.frames()) + 4;

        std::vector<Actions> inputs = inputsOf(simulator.frames());
        const bool jumps = move.kind == Move::Jump || move.kind == Move::LateJump;
        const auto isBanned = [&](int to) { return jumps && from.node >= 0 && m_guide.isBanned(from.node, to); };
        if (const Tick ticks = m_guide.ticksToObjective(simulator, from.state); ticks > 0 && !isBanned(-1)) {
            inputs.resize(static_cast<std::size_t>(ticks));
            finish(index, std::move(inputs));
            return;
        }
        if (!key)
            return;
        const int node = m_guide.nodeAt(*key);
        if (node >= 0 && isBanned(node))
            return;
        const int cost = from.cost + countOf(inputs) + surchargeFor(move, from.key);
        addStep({std::move(state), *key, node, index, std::move(inputs), cost});
    }

    void finish(int lastStep, std::vector<Actions> inputs) {
        std::ranges::reverse(inputs);
        for (int index = lastStep; index >= 0; index = at(m_steps, index).parent)
            std::ranges::reverse_copy(at(m_steps, index).inputs, std::back_inserter(inputs));
        std::ranges::reverse(inputs);
        m_way = std::move(inputs);
    }

    const WayGuide& m_guide;
    PlayoutContext& m_context;
    std::deque<Step> m_steps;
    std::vector<Attempt> m_attempts;
    MinQueue<int> m_open;
    std::map<std::array<int, 5>, int> m_visits; ///< How many steps there are for each node, place and moment.
    int m_leastCostLeft = WayGuide::noWay;
    std::int64_t m_progressAt = 0; ///< The work that was done when the search last came nearer.
    std::optional<std::vector<Actions>> m_way;
};

} // namespace

std::optional<std::vector<Actions>> findWay(const WayGuide& guide, PlayoutContext& context, const HeroState& start,
                                            std::int64_t patience) {
    return WayFinder(guide, context).run(start, patience);
}

} // namespace fuseyard::platformer
