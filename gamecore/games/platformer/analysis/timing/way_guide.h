#pragma once

#include "gamecore/games/platformer/analysis/reach_search.h"

namespace fuseyard::platformer {

/// Says for each node of a search's graph what the way on to the objective costs a person.
///
/// A move costs its ticks, and more if it is a jump, a fine move or a special. The nodes between which a hero can walk
/// form a *ledge*. The fewer jumps the graph has from one ledge to another, the tighter those are likely to be, and
/// the more they cost. Jumps that have turned out to be too tight can be banned.
class WayGuide {
public:
    /// The cost of a way that does not exist. Adding a real cost to it does not overflow.
    static constexpr int noWay = std::numeric_limits<int>::max() / 4;

    /// A move from a node.
    struct Arc {
        int from;
        int to;   ///< It is -1 if the move meets the objective.
        int move; ///< It is an index of `allMoves`, or else names recorded inputs.
        int cost;
    };
    /// It stands for all jumps between the ledges of two nodes that take off near the first.
    struct Ban {
        int from;
        int to; ///< It is -1 for the jumps that meet the objective.

        bool operator==(const Ban&) const = default;
    };

    /// `search` must outlive it. It uses the character's special only if the search has no route without it.
    WayGuide(const ReachSearch& search, const Objective& objective, int character);

    bool needsSpecial() const { return m_specialist != JumpGraph::anyCharacter; }
    /// Returns what it costs to change the bans, in the units of `JumpGraph::work`.
    std::int64_t workOfMeasuring() const { return std::ssize(m_arcs) / 4; }

    /// Returns after how many ticks the simulator's last move, which began in `start`, met the objective, or else 0.
    Tick ticksToObjective(const MoveSimulator& simulator, const HeroState& start) const;
    /// Returns the node with that key, or else one at the same place, or -1.
    int nodeAt(const NodeKey& key) const;
    /// Returns the inputs of an arc's move that an exact search recorded, or null if it is one of `allMoves`.
    const std::vector<Actions>* recordedInputs(int move) const;
    std::span<const Arc> arcsFrom(int node) const;
    /// `node` may be -1, from which there is no way.
    int costFrom(int node) const { return node >= 0 ? at(m_costs, node) : noWay; }
    /// Returns the cost of the way that begins with one of the arcs.
    int costVia(const Arc& arc) const;

    const std::vector<Ban>& bans() const { return m_bans; }
    void setBans(std::vector<Ban> bans);
    /// Whether one of `allMoves` is among the jumps that a ban stands for.
    bool hasPlainJump(const Ban& ban) const;
    /// `to` may be -1, as in a `Ban`.
    bool isBanned(int from, int to) const;

private:
    /// What the guide needs to know about a node.
    struct Place {
        Vec feet;
        NodeKey key;
        int ledge;
    };

    int ledgeOf(int node) const { return node >= 0 ? at(m_places, node).ledge : -1; }
    void collectArcs();
    void addRecordedMoves(const JumpGraph::Witness& route);
    void addPlainMovesOfSpecialist();
    bool isJump(const Arc& arc) const;
    bool staysOnLedge(const Arc& arc) const;
    int findLedge(int node);
    void joinLedges();
    void priceArcs();
    void indexArcs();
    void measure();

    const ReachSearch& m_search;
    Objective m_objective;
    int m_specialist = JumpGraph::anyCharacter;
    std::vector<Place> m_places;
    std::vector<Arc> m_arcs; ///< They are sorted by `from`.
    std::vector<int> m_firstArcs;
    std::map<int, std::vector<Actions>> m_recordedInputs;
    std::vector<int> m_incoming; ///< The indices of the arcs, sorted by `to`.
    std::vector<int> m_firstIncoming;
    std::vector<Ban> m_bans;
    std::vector<bool> m_hasBan; ///< For each ledge, whether a banned jump begins there.
    std::vector<int> m_costs;
};

/// Returns what a person minds about a move beyond the time that it takes, in ticks. `key` is where it begins.
int surchargeFor(const Move& move, const NodeKey& key);

} // namespace fuseyard::platformer
