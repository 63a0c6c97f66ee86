#pragma once

#include "gamecore/analysis/route.h"
#include "gamecore/games/platformer/analysis/move_simulator.h"
#include "gamecore/games/platformer/components.h"

#include <deque>
#include <queue>

namespace fuseyard::platformer {

/// The footings that moves lead to from some starts. A node keeps the very runner that first got there, so the way
/// back through its parents is a route that `step` repeats exactly. The other edges hold only roughly.
class JumpGraph {
public:
    static constexpr int anyCharacter = -1;

    struct Node {
        Runner runner;
        Footing footing;
        int character = anyCharacter; ///< Whose special it took to get here.
        int parent = -1;
        int move = 0; ///< From the parent; for a start, its number.
        bool settled = false;
    };
    struct Edge {
        int from;
        int to; ///< A node, or for a touch, a fixture.
        int move;
        Tick ticks;
    };
    /// The first ticks of a move from a node.
    struct Witness {
        int node = -1;
        std::int16_t move = 0;
        std::int16_t character = anyCharacter;
        Tick ticks = 0;

        explicit operator bool() const { return node >= 0; }
    };

    /// Both must outlive it.
    JumpGraph(const Course& course, std::span<const Runner> starts);

    /// Tries the plain moves from all that is new. False when the work reached `limit` first.
    bool settle(std::int64_t limit, const Progress& progress);
    /// Tries the moves of a higher tier. A special is that of a character, by its place in `charactersOf`.
    void refine(int node, Move::Tier tier, int character = anyCharacter);
    /// In ticks played, weighted by their cost.
    std::int64_t work() const { return m_work; }

    const std::deque<Node>& nodes() const { return m_nodes; }
    /// These two hold only what any character can do.
    const std::vector<Edge>& edges() const { return m_edges; }
    const std::vector<Edge>& touches() const { return m_touches; }
    /// -1 for none.
    int find(const Footing& footing, int character = anyCharacter) const;

    /// For a hero that overlaps the cell with its feet or its head.
    Witness witnessOf(Cell cell) const {
        return m_course.size().contains(cell) ? m_cells[m_course.size().indexOf(cell)] : Witness();
    }
    /// What any character can do counts for each.
    Witness witnessOf(int fixture, int character) const;
    bool hasStood(Cell cell, int character) const;
    bool hasRidden(int platform) const { return m_ridden[static_cast<std::size_t>(platform)]; }

    struct Way {
        int start = 0;
        std::vector<MoveSimulator::Beat> beats;
    };
    Way wayOf(const Witness& witness) const;

private:
    using Key = std::pair<Footing, int>;
    struct Hash {
        std::size_t operator()(const Key& key) const;
    };

    Runner runnerFor(const Node& node, int character) const;
    void tryMove(int from, int move, int character);
    void note(int from, int move, int character);
    int reach(Node node);

    const Course& m_course;
    std::vector<Special> m_specials;
    MoveSimulator m_simulator;
    std::deque<Node> m_nodes;
    std::unordered_map<Key, int, Hash> m_index;
    std::priority_queue<std::pair<Tick, int>, std::vector<std::pair<Tick, int>>, std::greater<>> m_open;
    std::vector<Edge> m_edges;
    std::vector<Edge> m_touches;
    std::vector<Witness> m_cells;
    std::vector<std::uint8_t> m_stood; ///< A bit for any character, then one for each.
    std::map<std::pair<int, int>, Witness> m_fixtures;
    std::vector<bool> m_ridden;
    std::int64_t m_work = 0;
};

} // namespace fuseyard::platformer
