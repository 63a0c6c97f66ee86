#pragma once

#include "gamecore/games/platformer/analysis/jump_graph.h"
#include "gamecore/games/platformer/analysis/reach_upper_bound.h"
#include "gamecore/games/platformer/components.h"

namespace fuseyard::platformer {

/// Their places in `charactersOf`.
std::vector<int> everyCharacter(const Content& content);

/// A search of one level from both sides: routes show what can be reached, and bounds what cannot.
class Exploration {
public:
    struct Aim {
        std::vector<int> characters = {}; ///< Whose specials may be used, by their places in `charactersOf`.
        bool goalOnly = false;
    };

    /// With no starts, from the level's spawns. `world` has a player 1. Throws DiagnosticError when `progress` cancels
    /// it.
    Exploration(const ContentPtr& content, const World& world, std::vector<Runner> starts, const Aim& aim,
                const Progress& progress);
    Exploration(const Exploration&) = delete;
    Exploration& operator=(const Exploration&) = delete;

    const Course& course() const { return m_course; }
    const ReachUpperBound& bounds() const { return m_bounds; }
    const JumpGraph& graph() const { return m_graph; }
    const std::vector<Runner>& starts() const { return m_starts; }
    const Special& specialOf(int character) const;

    /// False only with proof, for all the characters of the aim.
    bool mayReach(int fixture) const { return m_possible[static_cast<std::size_t>(fixture)]; }
    /// Whether a budget ended the search.
    bool gaveUp() const { return m_ranOut || m_gaveUp; }

private:
    class Wants;

    void improve(int character, const Aim& aim, const Progress& progress);
    bool seek(int fixture, int character, std::int64_t patience, std::int64_t limit,
              const std::function<void(int)>& refine);

    Course m_course;
    ReachUpperBound m_bounds;
    std::vector<Runner> m_starts;
    JumpGraph m_graph;
    std::vector<bool> m_possible;
    bool m_ranOut = false; ///< Even for the plain moves.
    bool m_gaveUp = false;
};

} // namespace fuseyard::platformer
