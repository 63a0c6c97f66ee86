#include "gamecore/games/platformer/analysis/diagnosis/dead_end_check.h"

#include "gamecore/games/platformer/analysis/diagnosis/obstruction.h"
#include "gamecore/games/platformer/analysis/graph_distances.h"
#include "gamecore/games/platformer/analysis/part_names.h"
#include "gamecore/games/platformer/analysis/pit_check.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

/// Finds the dead ends of one visit of a level.
class DeadEndCheck {
public:
    DeadEndCheck(Validator& validator, const JumpReach& reach, const LevelVisit& visit, const Progress& progress)
        : m_validator(validator), m_reach(reach), m_visit(visit), m_search(*visit.search), m_level(m_search.level()),
          m_graph(m_search.graph()), m_links(m_level.content()), m_progress(progress), m_incoming(m_graph, m_level),
          m_children(m_graph.nodes().size()), m_isSettled(m_graph.nodes().size()) {
        for (int index = 0; index < countOf(m_level.interactables()); ++index)
            if (m_level.isExit(index))
                m_exits.push_back(m_level.interactable(index).body().box());
        for (const JumpGraph::Edge& edge : m_graph.edges())
            at(m_children, edge.from).push_back(edge.to);
    }

    void run() {
        constexpr int mostTests = 24;
        constexpr std::int64_t mostWork = 2'000'000;
        for (const JumpGraph::Edge& touch : exitTouches(m_incoming, m_level))
            markLeadingTo(touch.from);
        if (!m_isSettled.front())
            return;
        std::vector<int> candidates;
        for (int node = 0; node < countOf(m_graph.nodes()); ++node)
            if (isCandidate(node))
                candidates.push_back(node);
        std::ranges::stable_sort(candidates, {}, [this](int node) { return nodeAt(node).state->tick; });
        // A crate can be pushed back from most places, and testing those would use up the budget.
        std::ranges::stable_partition(candidates, [this](int node) { return !hasMovedALooseCrate(node); });
        int tests = 0;
        for (const int node : candidates) {
            if (at(m_isSettled, node) || tests >= mostTests || m_work >= mostWork)
                continue;
            // A stage that was not searched has no known way on, but few such stages can do harm.
            const Change change = changeBefore(node);
            const bool mayHarm = nodeAt(node).expanded || change.isRisky;
            const bool isNew = !change.part || !m_blamedParts.contains(change.number);
            tests += int{mayHarm && isNew};
            if (mayHarm && (!isNew || test(node, change))) {
                markLedToFrom(node, false);
                continue;
            }
            markLedToFrom(node, true);
            if (mayHarm)
                markLeadingTo(node);
        }
    }

private:
    /// What a route did to the level after it was last known to be safe.
    struct Change {
        const Entity* part = nullptr;
        int number = -1; ///< The part's index among the mechanisms.
        bool isRisky = false;
    };

    const JumpGraph::Node& nodeAt(int node) const { return at(m_graph.nodes(), node); }

    /// The bound begins with a hero who stands, and whom nothing spares.
    bool isCandidate(int index) const {
        const JumpGraph::Node& node = nodeAt(index);
        const Cell feet = feetCell(node.state->box());
        const auto& hero = node.state->hero.get<Hero>();
        const PlatformerSettings& settings = m_level.settings();
        return !at(m_isSettled, index) && node.parent >= 0 && node.character == JumpGraph::anyCharacter &&
               node.state->body().grounded &&
               node.state->body().vx.abs() <= std::max(settings.runSpeed, settings.walkSpeed) &&
               node.state->tick >= std::max(hero.spikeProofUntil, hero.invincibleUntil) &&
               m_level.size().contains(feet) && !m_reach.isInPit(feet);
    }

    template <typename Next>
    void mark(int first, Next next) {
        std::vector<int> open{first};
        at(m_isSettled, first) = true;
        while (!open.empty()) {
            const int node = open.back();
            open.pop_back();
            for (const int other : next(node)) {
                if (!at(m_isSettled, other))
                    open.push_back(other);
                at(m_isSettled, other) = true;
            }
        }
    }

    void markLeadingTo(int first) {
        if (m_leadsOn.contains(first))
            return;
        mark(first, [this](int node) {
            std::vector<int> before;
            m_leadsOn.insert(node);
            for (const JumpGraph::Edge& edge : at(m_incoming.byNode, node))
                before.push_back(edge.from);
            if (nodeAt(node).parent >= 0)
                before.push_back(nodeAt(node).parent);
            return before;
        });
    }

    /// A stage that was not searched has no edges, and all of it goes with its first node.
    void markLedToFrom(int first, bool staysInStage) {
        const JumpGraph::StageEntry& stage = at(m_graph.stages(), nodeAt(first).stage);
        for (const int node : stage.isOpen ? std::vector<int>() : stage.nodes)
            at(m_isSettled, node) = true;
        mark(first, [&](int node) {
            std::vector<int> after = at(m_children, node);
            std::erase_if(after, [&](int other) { return staysInStage && nodeAt(other).stage != nodeAt(first).stage; });
            return after;
        });
    }

    Change changeBefore(int node) const {
        int safe = nodeAt(node).parent;
        while (!m_leadsOn.contains(safe) && nodeAt(safe).parent >= 0)
            safe = nodeAt(safe).parent;
        const std::vector<Entity>& before = nodeAt(safe).state->level->mechanisms;
        const std::vector<Entity>& after = nodeAt(node).state->level->mechanisms;
        for (int index = 0; index < countOf(after); ++index) {
            const Entity& part = at(after, index);
            const Entity& earlier = at(before, index);
            const auto isAlike = [&](const Entity& other) {
                return other.has<Lock>() && other.get<Lock>() == earlier.get<Lock>();
            };
            if (part.has<Lock>() && part.get<Lock>() != earlier.get<Lock>() &&
                std::ranges::count_if(before, isAlike) > 1)
                return {&part, index, true};
            if (part.has<Crate>() && part.body().box() != earlier.body().box())
                return {&part, index, true};
            if (part.has<Switch>() && part.get<Switch>().on != earlier.get<Switch>().on && part.get<Switch>().gate == 0)
                return {&part, index, true};
        }
        return {};
    }

    /// Whether the route has left a crate on its own floor, with room for a hero on both sides.
    bool hasMovedALooseCrate(int node) const {
        const Entity* part = m_level.hasCrates() ? changeBefore(node).part : nullptr;
        if (!part || !part->has<Crate>())
            return false;
        const Terrain& walls = m_search.upperBound().surfaces().permanentTerrain();
        const Fixed width = m_level.heroSize().x;
        const Box box = part->body().box();
        return part->get<Home>().y == box.y && walls.sweepX(box, width) == width && walls.sweepX(box, -width) == -width;
    }

    QString whatThePlayerDoes(const Change& change) const {
        if (!change.part)
            return phrase("comes here too soon");
        if (change.part->has<Lock>())
            return phrase("spends a %1 key on this lock", nameOf(change.part->get<Lock>().colour));
        const QString name = nameOfPart(m_level.content(), *change.part);
        return change.part->has<Crate>() ? phrase("pushes the %1 to this place", name) : phrase("passes this %1", name);
    }

    /// Returns whether the node is a dead end.
    bool test(int node, const Change& change) {
        const std::int64_t workOfATest = std::min<std::int64_t>(1'000'000, FineBound::usualWorkFor(m_level));
        const Content& content = m_level.content();
        const HeroState& state = *nodeAt(node).state;
        const JumpGraph::Path path = m_graph.pathOf(m_graph.witnessOfNode(node));
        FineBound bound(m_search.upperBound(), m_links, situationOf(content, m_links, state));
        FineBound::Query query{.targets = m_exits,
                               .arrives = false,
                               .standing = {state.box()},
                               .stopsAtFirstTarget = true,
                               .workLimit = workOfATest};
        std::ranges::transform(path.frames, std::back_inserter(query.passed), &MoveSimulator::Frame::box);
        const std::vector<const Prefab*> characters = charactersOf(content);
        QStringList stuck;
        int firstStuck = -1;
        for (int character = 0; character < countOf(characters); ++character) {
            const FineBound::Result result = bound.search(character, query, m_progress);
            if (result.gaveUp)
                break;
            if (std::ranges::count(result.mayTouch, true) > 0)
                continue;
            stuck << at(characters, character)->label;
            firstStuck = firstStuck < 0 ? character : firstStuck;
        }
        m_work += bound.work();
        if (stuck.isEmpty())
            return false;

        Problem problem{.severity = Problem::Warning,
                        .code = "dead-end",
                        .level = content.firstLevel,
                        .place = change.part ? change.part->body().box() : state.box(),
                        .demonstration = [route = routeAlong(m_visit, path, firstStuck)] { return route; }};
        const QString who = stuck.size() == countOf(characters)
                                ? phrase("nobody can")
                                : phrase("%1 can no longer", stuck.join(phrase(" and ")));
        problem.message = phrase("If a player %1, %2 finish the level.", whatThePlayerDoes(change), who);
        if (!change.part) {
            // Without a part to blame, it is a dead end only if the player has left something behind.
            Obstruction why = ObstructionFinder(m_search, m_links, bound, query, m_progress).blameBlocks(m_exits);
            if (!why.reason.isEmpty())
                problem.message = phrase("If a player %1, %2 finish the level, because then %3.",
                                         whatThePlayerDoes(change), who, why.reason);
            problem.blockers = std::move(why.blockers);
            if (why.reason.isEmpty() && !leadsOnInAnotherStage(node)) {
                problem.code = "no-way-out";
                problem.message = messageOfPit(stuck, countOf(characters));
            }
        }
        m_blamedParts.insert(change.number);
        m_validator.add(std::move(problem), winningPowers | Power::ChangesExits);
        return true;
    }

    bool leadsOnInAnotherStage(int node) const {
        const Cell feet = feetCell(nodeAt(node).state->box());
        return std::ranges::any_of(m_leadsOn, [&](int other) { return feetCell(nodeAt(other).state->box()) == feet; });
    }

    Validator& m_validator;
    const JumpReach& m_reach;
    const LevelVisit& m_visit;
    const ReachSearch& m_search;
    const SearchLevel& m_level;
    const JumpGraph& m_graph;
    MapLinks m_links;
    const Progress& m_progress;
    IncomingEdges m_incoming;
    std::vector<std::vector<int>> m_children;
    std::vector<Box> m_exits;
    std::vector<bool> m_isSettled;
    std::unordered_set<int> m_leadsOn; ///< The nodes from which an exit can be reached, or may be.
    std::set<int> m_blamedParts;
    std::int64_t m_work = 0;
};

} // namespace

void checkDeadEnds(Validator& validator, const JumpReach& reach, const Progress& progress) {
    const LevelVisit& visit = reach.firstVisit();
    if (modeOf(validator.content()).usesGoals() && visit.search->graph().stages().size() > 1)
        DeadEndCheck(validator, reach, visit, progress).run();
}

} // namespace fuseyard::platformer
