#pragma once

#include "gamecore/analysis/validation_report.h"
#include "gamecore/games/platformer/analysis/level_tour.h"

namespace fuseyard::platformer {

/// The result of searching one level, in the form that the editor draws: shaded cells, routes and jump arcs.
///
/// After `putAwaySearches` it takes little memory, and searches again when it is asked for a route. So only one thread
/// may use it at a time.
class JumpReach final : public Reach {
public:
    /// There must be at least one visit, and all must be of the same level and have their searches.
    JumpReach(ContentPtr content, std::span<const std::shared_ptr<const LevelVisit>> visits);

    /// After this, only the functions of `Reach` may be used.
    void putAwaySearches();

    const LevelVisit& firstVisit() const { return m_visits.front(); }
    const ReachSearch& search() const { return *firstVisit().search; }
    /// These two say what `JumpGraph::witnessOf` and `ReachSearch::mayReach` do, for all visits together.
    bool hasRoute(int interactable, int character) const;
    bool mayReach(int interactable) const;
    /// These two say which cells are the floor of a pit. `cell` must be inside the level.
    bool isInPit(Cell cell) const;
    void markPit(Cell cell);
    void setTimedRoute(std::vector<TimedLeg> legs) { m_timedRoute = std::move(legs); }

    Shade shadeOf(Cell cell) const override;
    std::vector<Unlock> unlocks() const override { return m_unlocks; }
    int unlocksBefore(Cell cell) const override;
    std::optional<Route> routeTo(Cell cell) const override;
    std::vector<TimedLeg> timedRoute() const override { return m_timedRoute; }
    std::vector<Arc> arcsFrom(Vec place) const override;
    std::shared_ptr<const Reach> afterTileEdit(const Map& map, std::unique_ptr<Cache>& cache,
                                               const Progress& progress) const override;

private:
    /// What is drawn in one cell.
    struct Mark {
        Shade shade = Shade::None;
        std::uint8_t unlocksBefore = 0;
    };

    void addMarks(const LevelVisit& visit);

    ContentPtr m_content;
    mutable std::vector<LevelVisit> m_visits;
    std::vector<std::vector<JumpGraph::ExactMove>> m_exactMoves; ///< Those of each visit.
    mutable std::shared_ptr<const SearchLevel> m_levelForArcs;   ///< It is made when the first arcs are asked for.
    GridSize m_size;
    std::vector<Mark> m_marks;
    std::vector<Unlock> m_unlocks;
    std::vector<bool> m_inPit;
    std::vector<TimedLeg> m_timedRoute;
};

/// Returns a path from one of a visit's starts as inputs for the real game. `specialist` is the character whose special
/// it needs, or `JumpGraph::anyCharacter`.
Route routeAlong(const LevelVisit& visit, const JumpGraph::Path& path, int specialist);

} // namespace fuseyard::platformer
