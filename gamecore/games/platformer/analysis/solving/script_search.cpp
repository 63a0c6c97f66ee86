#include "gamecore/games/platformer/analysis/solving/script_search.h"

#include "gamecore/games/platformer/analysis/move_filter.h"
#include "gamecore/games/platformer/analysis/solving/real_moves.h"
#include "gamecore/games/platformer/analysis/solving/world_facts.h"

namespace fuseyard::platformer {
namespace {

int tilesBetween(const Box& first, const Box& second) {
    const Fixed across = std::max({first.x - second.right(), second.x - first.right(), 0_u});
    const Fixed down = std::max({first.y - second.bottom(), second.y - first.bottom(), 0_u});
    return cellIndex(across + down);
}

/// Returns a way into the box, or else to the node that is nearest to it. It is false if that is the start.
JumpGraph::Witness witnessNear(const JumpGraph& graph, const Box& box) {
    for (const Cell cell : {feetCell(box), cellAt(box.centre())})
        if (const JumpGraph::Witness witness = graph.witnessOf(cell);
            witness && witness.character == JumpGraph::anyCharacter)
            return witness;
    const auto distanceOf = [&](const JumpGraph::Node& node) {
        return std::pair(node.character != JumpGraph::anyCharacter, tilesBetween(node.state->box(), box));
    };
    const auto nearest = std::ranges::min_element(graph.nodes(), {}, distanceOf);
    return graph.witnessOfNode(static_cast<int>(nearest - graph.nodes().begin()));
}

/// One run of `searchWithScripts`. It always does the task with the least priority next.
class ScriptSearch {
public:
    ScriptSearch(const ReachSearch& coarse, const World& start, const ScriptTargets& wanted)
        : m_coarse(coarse), m_level(coarse.level()), m_wanted(wanted), m_context(m_level), m_facts(start) {
        for (const int index : wanted.interactables)
            m_missing.push_back(m_level.interactable(index).id);
        // Scripts begin in the first tick.
        RealStretch first(Playout(m_context, start), m_missing);
        first.hold(Actions::None, 1);
        addSituation(-1, first);
    }

    ScriptFindings run(const Progress& progress) {
        constexpr std::size_t mostSituations = 6'000;
        while (!m_open.empty() && wantsMore() && m_context.work < m_wanted.budget &&
               m_situations.size() < mostSituations) {
            progress.report(m_context.work, m_wanted.budget);
            const Task task = std::move(at(m_tasks, m_open.top().second));
            m_open.pop();
            perform(task, progress);
        }
        return std::move(m_findings);
    }

private:
    /// A state of the real game that the search has reached.
    struct Situation {
        Playout game;
        NodeKey key;
        int parent;
        std::vector<Actions> inputs;
        int priority; ///< That of its plain moves.
    };
    /// Something to try from a situation.
    struct Task {
        enum Kind : std::uint8_t { SearchCoarsely, FollowPath, PlainMoves, FineMoves, OtherKeys, LongWait };

        Kind kind;
        int situation;
        std::vector<MoveSimulator::Frame> path = {};
    };

    bool wantsAnExit() const { return m_wanted.acceptsExit && !m_findings.wayOut; }
    bool wantsMore() const { return m_wanted.interactables.empty() ? wantsAnExit() : !m_missing.empty(); }

    void schedule(int priority, Task task) {
        m_open.emplace(priority, countOf(m_tasks));
        m_tasks.push_back(std::move(task));
    }

    std::vector<Box> targetsIn(const World& world) const {
        std::vector<Box> targets;
        for (int index = 0; index < countOf(m_level.interactables()); ++index) {
            const Entity* entity = world.find(m_level.interactable(index).id);
            if (entity && ((wantsAnExit() && m_level.isExit(index)) || std::ranges::count(m_missing, entity->id) > 0))
                targets.push_back(entity->body().box());
        }
        return targets;
    }

    static std::vector<Box> scriptedObjectsIn(const World& world) {
        std::vector<Box> objects;
        for (const Behaviour& behaviour : world.scripts->behaviours) {
            const Entity* entity = behaviour.entity != 0 ? world.find(behaviour.entity) : nullptr;
            if (entity && entity->body().level == world.match.level && !entity->has<Player>())
                objects.push_back(entity->body().box());
        }
        return objects;
    }

    int tilesToAnInterest(const Playout& game) const {
        int least = m_level.size().width;
        for (const std::vector<Box>& boxes : {targetsIn(game.world()), scriptedObjectsIn(game.world())})
            for (const Box& box : boxes)
                least = std::min(least, tilesBetween(game.body().box(), box));
        return least;
    }

    bool touchesAGoal(const RealStretch& stretch) const {
        return std::ranges::any_of(m_level.interactables(), [&](const Entity& entity) {
            return entity.has<Goal>() && entity.body().box().overlaps(stretch.game().body().box());
        });
    }

    void noteFindings(int parent, const RealStretch& stretch) {
        for (const int index : m_wanted.interactables) {
            const EntityId id = m_level.interactable(index).id;
            if (std::ranges::count(stretch.touched(), id) > 0 && std::erase(m_missing, id) > 0)
                m_findings.touched.push_back(index);
        }
        if (stretch.footing() != Footing::Left || !wantsAnExit() || !m_wanted.acceptsExit(stretch.game().world()))
            return;
        std::vector<Actions> inputs(stretch.inputs().rbegin(), stretch.inputs().rend());
        for (int index = parent; index >= 0; index = at(m_situations, index).parent)
            std::ranges::reverse_copy(at(m_situations, index).inputs, std::back_inserter(inputs));
        std::ranges::reverse(inputs);
        m_findings.wayOut = std::move(inputs);
        // Whoever is let out by a script has no need of the goals.
        for (const int index : m_wanted.interactables)
            if (m_level.interactable(index).has<Goal>() && !touchesAGoal(stretch) &&
                std::erase(m_missing, m_level.interactable(index).id) > 0)
                m_findings.touched.push_back(index);
    }

    void addSituation(int parent, const RealStretch& stretch) {
        constexpr int forMoves = 20;
        constexpr int forEachRevisit = 6;
        noteFindings(parent, stretch);
        if (stretch.footing() == Footing::Left || stretch.footing() == Footing::Lost)
            return;
        const Playout& game = stretch.game();
        const WorldFacts::Summary facts = m_facts.learn(game.world());
        const NodeKey key = game.key();
        const std::uint64_t place =
            hashOf({key.kind, key.heading, key.cell.x, key.cell.y, key.detail, int{stretch.wasSurprised()}});
        if (!m_known.insert(place + facts.signature + key.stage + key.surroundings).second)
            return;
        const int revisits = m_visits[place]++;
        const int priority = forMoves + tilesToAnInterest(game) + forEachRevisit * revisits;
        const int index = countOf(m_situations);
        m_situations.push_back({game, key, parent, stretch.inputs(), priority});

        schedule(priority, {Task::PlainMoves, index});
        schedule(priority + 2, {Task::OtherKeys, index});
        schedule(priority + 12, {Task::FineMoves, index});
        const bool isNewWorld = m_signatures.insert(facts.signature).second;
        if (isNewWorld || stretch.wasSurprised()) {
            // A world with nothing but known facts is less likely to open a way, and ever less so.
            const int urgency = facts.isNovel ? 0 : forEachRevisit * revisits + m_coarseSearches++;
            schedule(urgency, {Task::SearchCoarsely, index});
            if (isNewWorld)
                schedule(urgency + forMoves - 1, {Task::LongWait, index});
        }
    }

    void perform(const Task& task, const Progress& progress) {
        switch (task.kind) {
        case Task::SearchCoarsely:
            searchCoarsely(task.situation, progress);
            break;
        case Task::FollowPath:
            attempt(task.situation, [&](RealStretch& stretch) { stretch.playPath(task.path); });
            break;
        case Task::PlainMoves:
            tryMoves(task.situation, Move::Plain);
            break;
        case Task::FineMoves:
            tryMoves(task.situation, Move::Fine);
            break;
        case Task::OtherKeys:
            tryOtherKeys(task.situation);
            break;
        case Task::LongWait:
            for (const Tick seconds : {1, 4, 12})
                attempt(task.situation,
                        [&](RealStretch& stretch) { stretch.hold(Actions::None, seconds * ticksPerSecond); });
            break;
        }
    }

    template <typename Play>
    void attempt(int situation, Play play) {
        RealStretch stretch(at(m_situations, situation).game, m_missing);
        play(stretch);
        addSituation(situation, stretch);
    }

    void tryMoves(int index, Move::Tier tier) {
        const Situation& from = at(m_situations, index);
        for (const Move& move : allMoves())
            if (move.tier == tier && wantsMore() &&
                isWorthTrying(m_context.simulator, from.game.state(), from.key, move))
                attempt(index, [&](RealStretch& stretch) { stretch.playMove(move); });
    }

    /// Scripts often react to a player who presses up or down beside something, or shoots it.
    void tryOtherKeys(int index) {
        constexpr Tick ticksToReact = 20;
        const Situation& from = at(m_situations, index);
        if (from.key.kind != NodeKey::Ground || from.key.heading != 0)
            return;
        for (const Action action : {Action::Up, Action::Down, Action::Shoot})
            attempt(index, [&](RealStretch& stretch) { stretch.hold(only(action), ticksToReact); });
    }

    void searchCoarsely(int index, const Progress& progress) {
        const World& world = at(m_situations, index).game.world();
        const SearchLevel level(m_level.sharedContent(), withoutEnemies(m_level.content(), world));
        const std::array start{HeroState{*world.findPlayer(1), world.tick, level.initialState()}};
        JumpGraph graph(level, start);
        StageExplorer explorer(graph, m_coarse.upperBound().surfaces());
        const std::int64_t workLimit = (m_wanted.budget - m_context.work) / 2;
        explorer.explore(StageExplorer::Effort::Novel, workLimit, {}, progress.step(1, 1));
        m_context.work += graph.work() + static_cast<std::int64_t>(level.size().area());

        const auto follow = [&](int priority, const JumpGraph::Witness& witness) {
            if (witness)
                schedule(priority, {Task::FollowPath, index, graph.pathOf(witness).frames});
        };
        for (int each = 0; each < countOf(level.interactables()); ++each)
            if ((wantsAnExit() && level.isExit(each)) || std::ranges::count(m_missing, level.interactable(each).id) > 0)
                follow(-1, graph.witnessOf(each, JumpGraph::anyCharacter));
        constexpr int mostObjects = 16;
        std::vector<Box> objects = scriptedObjectsIn(world);
        std::ranges::stable_sort(objects, {}, [&](const Box& box) { return tilesBetween(start.front().box(), box); });
        for (int rank = 0; rank < std::min(countOf(objects), mostObjects); ++rank)
            follow(1 + rank, witnessNear(graph, at(objects, rank)));
        const std::vector<Box> targets = targetsIn(world);
        for (int rank = 0; rank < std::min(countOf(targets), mostObjects); ++rank)
            follow(4 + rank, witnessNear(graph, at(targets, rank)));
    }

    const ReachSearch& m_coarse;
    const SearchLevel& m_level;
    const ScriptTargets& m_wanted;
    PlayoutContext m_context;
    WorldFacts m_facts;
    std::vector<EntityId> m_missing;
    ScriptFindings m_findings;
    std::deque<Situation> m_situations;
    std::vector<Task> m_tasks;
    MinQueue<int> m_open;
    std::set<std::uint64_t> m_known;       ///< The hashes of the situations.
    std::set<std::uint64_t> m_signatures;  ///< Those of their worlds alone.
    std::map<std::uint64_t, int> m_visits; ///< How many situations there are at each place.
    int m_coarseSearches = 0;
};

} // namespace

ScriptFindings searchWithScripts(const ReachSearch& coarse, const World& start, const ScriptTargets& wanted,
                                 const Progress& progress) {
    Q_ASSERT(start.findPlayer(1) && start.match.level == coarse.level().content().firstLevel);
    return ScriptSearch(coarse, start, wanted).run(progress);
}

std::vector<int> reachedWithScripts(const LevelVisit& visit, std::vector<int> interactables, const Progress& progress) {
    constexpr std::int64_t budget = 1'000'000;
    const SearchLevel& level = visit.search->level();
    if (!level.content().scripts || interactables.empty())
        return {};
    const auto isGoal = [&](int index) { return level.interactable(index).has<Goal>(); };
    ScriptTargets wanted{.interactables = std::move(interactables), .budget = budget};
    if (std::ranges::any_of(wanted.interactables, isGoal))
        wanted.acceptsExit = [](const World& world) { return world.match.status == Status::Won; };
    World start = visit.start;
    *start.findPlayer(1) = visit.search->starts().front().hero;
    return searchWithScripts(*visit.search, start, wanted, progress).touched;
}

} // namespace fuseyard::platformer
