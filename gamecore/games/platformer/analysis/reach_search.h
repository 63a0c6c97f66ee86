#pragma once

#include "gamecore/games/platformer/analysis/jump_graph.h"
#include "gamecore/games/platformer/analysis/reach_upper_bound.h"
#include "gamecore/games/platformer/analysis/stage_explorer.h"

namespace fuseyard::platformer {

class MissingTargets;

/// Returns the index of every character in `charactersOf`.
std::vector<int> everyCharacter(const Content& content);

/// The way in which a hero is to leave a level.
struct Objective {
    EntityId exit = 0; ///< A goal or a door, or 0 for any goal.
    int worth = 0;     ///< The least `Stage::worth` that the hero is to take along.

    bool isExit(const Entity& entity) const { return exit != 0 ? entity.id == exit : entity.has<Goal>(); }
};

/// Finds out what a hero can reach in one level, from both sides. The routes of a `JumpGraph` prove what can be
/// reached, and a `ReachUpperBound` proves what cannot. What lies between the two is undecided.
///
/// The search first tries the plain moves everywhere, in the novel stages. Then it tries the fine moves, the other
/// stages, and each character's special, but only for the targets that the upper bound allows and that no route has
/// reached yet. A `TargetResolver` takes up those that are still left, and a `RandomSearch` an exit.
class ReachSearch {
public:
    /// Says where the search begins and what it looks for.
    struct Options {
        std::vector<Box> places = {};     ///< Where the hero is stood. If this is empty, those are the spawn points.
        bool startsWhereItIs = false;     ///< Whether the hero instead goes on exactly as it is in the world.
        std::vector<int> characters = {}; ///< Those whose specials may be used, by their index in `charactersOf`.
        std::optional<Objective> objective = {}; ///< If there is one, the whole budget is spent on a route to it.
        /// Whether it is enough to get to any goal with the level's abilities. Other exits and keys may be missed then.
        bool isGreedy = false;
        /// If this is set, the search plays these moves of an earlier one in place of the slow `TargetResolver`.
        std::optional<std::vector<JumpGraph::ExactMove>> exactMoves = {};
    };

    /// Runs the search. `world` must have a player 1. Throws DiagnosticError if `progress` cancels it. A `cache` makes
    /// it quicker after an edit, and changes nothing else.
    ReachSearch(const ContentPtr& content, const World& world, const Options& options, const Progress& progress = {},
                MoveCache* cache = nullptr);
    Q_DISABLE_COPY_MOVE(ReachSearch)
    ~ReachSearch() = default;

    const SearchLevel& level() const { return m_level; }
    const ReachUpperBound& upperBound() const { return m_upperBound; }
    const JumpGraph& graph() const { return m_graph; }
    const std::vector<HeroState>& starts() const { return m_starts; }

    /// Returns the proof that the character can meet the objective. It is false if none was found.
    JumpGraph::Witness witnessOf(const Objective& objective, int character) const;
    /// Returns false only if it is proven that none of the options' characters can touch the interactable.
    bool mayReach(int interactable) const;
    /// Returns false only if it is proven that this one of the options' characters cannot.
    bool mayReach(int interactable, int character) const { return at(m_mayReach.at(character), interactable); }
    /// Whether the search stopped because a budget was used up.
    bool ranOutOfBudget() const { return m_plainMovesUnfinished || m_abandonedATarget; }

private:
    /// Tries the fine moves, and with a character its special, near the targets that are still missing.
    void refine(int character, const Progress& progress);
    void pursue(MissingTargets& missing, int character, const Progress& progress);
    /// Rules out what the fine bound can for each character, and searches tick by tick for the rest.
    void resolveTargets(std::span<const int> characters, const Progress& progress);
    /// Is the last resort for a level from which no route leads out.
    void searchAtRandom(std::span<const int> characters, const Progress& progress);
    void repeatExactMoves(std::span<const JumpGraph::ExactMove> moves, const Progress& progress);
    Flood floodOf(int character) const;
    std::shared_ptr<const JumpRange> rangeOf(int character) const;
    bool hasAGoalWithAllAbilities() const;
    std::int64_t groundBudget() const;
    void expand(const Progress& progress);
    /// Tries the stages that are not novel, while a target is missing. Returns whether that found more nodes.
    bool exploreThoroughly(const Progress& progress);
    bool meetsObjective(int character) const { return m_objective && witnessOf(*m_objective, character); }

    SearchLevel m_level;
    ReachUpperBound m_upperBound;
    std::vector<HeroState> m_starts;
    std::optional<Objective> m_objective;
    MoveCache* m_cache; ///< It may be null, and is used only while the search is made.
    JumpGraph m_graph;
    StageExplorer m_explorer;
    std::map<int, std::vector<bool>> m_mayReach; ///< By character, and then by interactable.
    std::set<int> m_inPockets;
    std::optional<Flood> m_plainFlood; ///< That of a hero without a special. It is kept only while refining.
    bool m_plainMovesUnfinished = false;
    bool m_abandonedATarget = false;
};

} // namespace fuseyard::platformer
