#pragma once

#include "gamecore/games/platformer/analysis/exploration.h"

namespace fuseyard::platformer {

/// The ticks from each node to the nearest of some ends, along a graph's edges.
class Distances {
public:
    static constexpr Tick never = std::numeric_limits<Tick>::max() / 2;
    struct Way {
        Tick ticks = never;
        int move = -1; ///< The first.
    };
    /// A graph's edges by the node that they lead to, and its touches by their fixture.
    struct Index {
        explicit Index(const Exploration& exploration);

        std::vector<std::vector<JumpGraph::Edge>> edgesTo;
        std::vector<std::vector<JumpGraph::Edge>> touchesOf;
    };

    /// Each end is an edge's `from`, with the move and the ticks that are left from there.
    void measure(const Index& index, std::span<const JumpGraph::Edge> ends);
    Way from(int node) const {
        return node >= 0 && node < std::ssize(m_ways) ? m_ways[static_cast<std::size_t>(node)] : Way();
    }

private:
    std::vector<Way> m_ways;
};

} // namespace fuseyard::platformer
