#pragma once

#include "gamecore/base/indexing.h"
#include "gamecore/base/progress.h"
#include "gamecore/games/platformer/analysis/move_player.h"
#include "gamecore/games/platformer/analysis/node_index.h"
#include "gamecore/games/platformer/components.h"

#include <deque>
#include <queue>
#include <set>
#include <unordered_map>

namespace fuseyard::platformer {

/// A queue that returns the pair with the least first member first.
template <typename Priority>
using MinQueue = std::priority_queue<std::pair<Priority, int>, std::vector<std::pair<Priority, int>>, std::greater<>>;

/// The graph of the places that moves lead to from some starts. It is the lower bound of a hero's reach.
///
/// It grows like Dijkstra's algorithm, by expanding the node that was reached earliest. Many states share a `NodeKey`,
/// but a node keeps only one: the earliest that got there before the node was expanded. Every child is simulated from
/// that exact state, so the chain of parents is a route that the real game repeats tick for tick. The other edges
/// arrive in a slightly different state, so they are only estimates, which is enough for bots and for distances.
///
/// The same place in another `Stage` is another node. The nodes of a stage wait until the stage is opened, because a
/// level may have far more stages than can be searched. `StageExplorer` chooses among them.
class JumpGraph {
public:
    /// Characters differ only in their specials, so a route without one holds for all of them. Other values name a
    /// character by its index in `charactersOf`.
    static constexpr int anyCharacter = MovePlayer::anyCharacter;

    /// A place that the search has reached.
    struct Node : MovePlayer::Origin {
        int parent = -1;
        int move = 0;  ///< The move from the parent. A start has no parent, and keeps its own index here.
        int stage = 0; ///< It is an index of `stages`.
        bool expanded = false;
        MoveSet untried = {}; ///< The fine moves, and the plain ones that were left out, until they are tried.
    };
    /// What is most often asked about a node.
    struct NodeSummary {
        Cell feet;
        int character;
        Tick replacedBefore; ///< A state with the node's key takes its place if it comes before this tick.
    };
    /// A stage that a move has led to.
    struct StageEntry {
        Stage stage;
        std::vector<int> nodes = {};
        bool isOpen = false;
        std::int64_t openedAt = 0; ///< The graph's work at that time.
    };
    /// A move from a node.
    struct Edge {
        int from = 0;
        int to = 0; ///< It is a node in `edges`, and an interactable in `touches`.
        int move = 0;
        Tick ticks = 0;
    };
    /// The proof that something can be reached: the route to `node`, and then the first `ticks` of `move`.
    struct Witness {
        int node = -1;
        std::int16_t move = 0;
        std::int16_t character = anyCharacter;
        std::int16_t ticks = 0;
        bool passesMechanisms = false; ///< Whether the move may have changed the stage on its way.

        explicit operator bool() const { return node >= 0; }
    };
    /// The arguments of a call of `tryInputs`, in a form that another graph can use.
    struct ExactMove {
        NodeKey from;
        int fromCharacter = anyCharacter;
        std::vector<Actions> inputs;
        int character = anyCharacter;
    };
    /// A witness written out as inputs.
    struct Path {
        int start = 0;
        std::vector<MoveSimulator::Frame> frames;
    };

    /// `level` must outlive it. `cache` may be null, and must last for as long as the graph grows.
    JumpGraph(const SearchLevel& level, std::span<const HeroState> starts, MoveCache* cache = nullptr);

    /// A sparse graph leaves out the plain jumps that are probably redundant, until a node's fine moves are tried.
    void setSparse(bool isSparse) { m_isSparse = isSparse; }
    /// A greedy graph expands the stage that was opened last first. Call it before the first `expand`.
    void setGreedy(bool isGreedy) { m_isGreedy = isGreedy; }
    bool isSparse() const { return m_isSparse; }
    /// Tries the plain moves from every node that is new. Returns false if `work` reached `workLimit` first.
    bool expand(std::int64_t workLimit, const Progress& progress);
    /// Lets `expand` take up the nodes of a stage. The stages of the starts are open from the beginning.
    void openStage(int stage);
    /// Tries those of the moves that are `untried` at an expanded node. The nodes that this finds wait for `expand`.
    void refine(int node, const MoveSet& moves = ~MoveSet());
    /// Does the same for those of the moves that use the special of `character`.
    void trySpecial(int node, const MoveSet& moves, int character);
    /// Plays inputs that another search found from an expanded node. They get the next free index after `allMoves`, and
    /// add no edges. Returns whether they led to a new node, which waits for the next `expand`.
    bool tryInputs(int node, std::vector<Actions> inputs, int character);
    const std::vector<ExactMove>& exactMoves() const { return m_exactMoves; }
    /// Returns the ticks simulated so far, weighted by their cost. Budgets use it instead of a clock, so that results
    /// do not depend on the computer.
    std::int64_t work() const { return m_work; }

    const std::vector<StageEntry>& stages() const { return m_stages; }
    /// Returns the `Stage::worth` that a hero has at a node.
    int worthAt(int node) const { return at(m_stages, at(m_nodes, node).stage).stage.worth; }
    const std::deque<Node>& nodes() const { return m_nodes; }
    /// Has an entry for each node. Going over it is far quicker than going over the nodes.
    const std::vector<NodeSummary>& summaries() const { return m_summaries; }
    /// These two hold only what every character can do.
    const std::vector<Edge>& edges() const { return m_edges; }
    const std::vector<Edge>& touches() const { return m_touches; }
    /// Returns the index of the node with that key, or -1.
    int find(const NodeKey& key, int character = anyCharacter) const { return m_index.find(key, character); }

    /// Returns a witness for the hero's feet or head being in the cell. It is false if none was found.
    Witness witnessOf(Cell cell) const {
        return m_level.size().contains(cell) ? m_cellWitnesses[m_level.size().indexOf(cell)] : Witness();
    }
    /// Returns a witness for the character touching the interactable. It prefers one that needs no special. For an
    /// exit to another level, it is the one that takes the most along, and is false if that is below `leastWorth`.
    Witness witnessOf(int interactable, int character, int leastWorth = 0) const;
    /// Returns a witness for getting to a node. It is false for a start.
    Witness witnessOfNode(int node) const;
    /// `cell` must be inside the level.
    bool hasStood(Cell cell, int character) const;
    bool anyoneHasStood(Cell cell) const {
        return m_level.size().contains(cell) && m_stood[m_level.size().indexOf(cell)] != 0;
    }
    bool hasRidden(int platform) const { return m_ridden[static_cast<std::size_t>(platform)]; }

    /// Returns the node's state, with the special of `character`.
    HeroState stateFor(const Node& node, int character) const { return m_player.stateFor(node, character); }
    /// `witness` must be true.
    Path pathOf(const Witness& witness) const;

private:
    /// `node` is the one with the index `from`.
    void tryMove(const Node& node, int from, int move, int character);
    void waitToBoardAgain(int index);
    /// Whether a character's move touches something new, or ends where only a special gets to.
    bool isAGain(int character, const MoveOutcome& outcome) const;
    /// Records what a move passed and touched.
    void recordWitnesses(int from, int move, int character, const MoveOutcome& outcome);
    /// Returns the node that is as good as a new one with that key at that tick, or -1 if there is none.
    int findAsGood(const NodeKey& key, int character, Tick tick) const;
    /// Returns the index of the node with that key, which is a blank one if there was none.
    int placeFor(const NodeKey& key, int character);
    /// Takes note of a node that has just been given its state.
    void registerNode(int index);
    /// Adds the end of the player's last move, unless a node is as good. Returns the node that stands for it.
    int addEndOfMove(const Node& origin, int from, int move, int character, const NodeKey& key, Tick ticks);
    void enqueue(const StageEntry& stage, Tick tick, int node);
    int stageIndexOf(const Node& node);

    const SearchLevel& m_level;
    MovePlayer m_player;
    std::deque<Node> m_nodes;
    std::vector<NodeSummary> m_summaries;
    NodeIndex m_index;
    MinQueue<std::int64_t> m_open;
    std::vector<StageEntry> m_stages;
    std::unordered_map<StageId, int> m_stageIndex;
    bool m_spansLevels;
    bool m_isSparse = false;
    bool m_isGreedy = false;
    std::vector<ExactMove> m_exactMoves;
    std::vector<Edge> m_edges;
    std::vector<Edge> m_touches;
    std::vector<Witness> m_cellWitnesses;
    std::vector<std::uint8_t> m_hasWitness; ///< It has one more entry, which is set, for all outside the level.
    std::vector<std::uint8_t> m_stood; ///< Each cell has a bit for `anyCharacter`, and then one for each character.
    std::map<std::pair<int, int>, Witness> m_touchWitnesses; ///< The key is the interactable and the character.
    std::vector<bool> m_ridden;
    std::set<std::pair<int, int>> m_rides; ///< Each is a stage, and a platform that was ridden in it.
    std::int64_t m_work = 0;
};

} // namespace fuseyard::platformer
