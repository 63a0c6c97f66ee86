#pragma once

#include "gamecore/games/platformer/analysis/bound/region_search.h"

namespace fuseyard::platformer {

/// Proves where one character cannot get to, to within a few units.
///
/// `ReachUpperBound` is quick, but leaves a margin of several tiles and takes every lock for open. This bound follows
/// the hero's body tick by tick with a `RegionSearch`. It also follows the order of keys, locks and levers, and the
/// damage that the hero takes. It costs more, so ask it only about what the coarse bound and the routes disagree on.
/// One bound must not be used by two threads.
class FineBound {
public:
    using Result = RegionSearch::Result;

    /// Says what to prove.
    struct Query {
        std::vector<Box> targets;
        /// Whether the hero begins at the situation's spawn points and doors, and not only where it is `standing`.
        bool arrives = true;
        std::vector<Box> standing = {}; ///< The boxes of heroes on the ground, at no more than a run.
        std::vector<Box> passed = {};   ///< The boxes in which such a hero has been on its way there.
        bool stopsAtFirstTarget = false;
        bool ignoresHarm = false;
        std::vector<Box> openedBlocks = {}; ///< The blocks and crates that are taken to stop nobody.
        std::vector<Box> shutLocks = {};    ///< The locks that the hero is taken never to open.
        std::int64_t workLimit = 20'000'000;
    };

    /// The first two arguments must outlive it.
    FineBound(const ReachUpperBound& coarse, const MapLinks& links, Situation situation);

    /// Returns the work after which a search of the level has probably lost itself among hits and timers.
    static std::int64_t usualWorkFor(const SearchLevel& level);

    /// `character` is an index of `charactersOf`. Throws DiagnosticError if `progress` cancels it.
    Result search(int character, const Query& query, const Progress& progress);
    /// Returns the character's model of the level. It is null if the bound proves nothing there.
    const LevelModel* modelOf(int character);
    /// Returns the work of all searches so far. It is counted in runs of regions.
    std::int64_t work() const { return m_work; }

private:
    const Entity& heroOf(int character) const;

    const ReachUpperBound& m_coarse;
    const MapLinks& m_links;
    Situation m_situation;
    std::map<std::tuple<Fixed, Fixed, Fixed, int>, std::optional<LevelModel>> m_models; ///< By body and health.
    std::map<int, FlightPhases> m_phases;
    std::int64_t m_work = 0;
};

/// Returns the situation of the level in which `content` begins, for players who have come by every way that leads
/// there and have found all that lies on those ways.
Situation richestSituation(const Content& content, const MapLinks& links);
/// Returns what players who have got to these objects of other levels may bring to that level.
Supplies suppliesFrom(const Content& content, const MapLinks& links, std::span<const Entity* const> finds);
/// Returns the situation of a hero in the middle of a level.
Situation situationOf(const Content& content, const MapLinks& links, const HeroState& state);

} // namespace fuseyard::platformer
