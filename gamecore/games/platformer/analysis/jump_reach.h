#pragma once

#include "gamecore/analysis/validation_report.h"
#include "gamecore/games/platformer/analysis/level_tour.h"

namespace fuseyard::platformer {

/// The result of searching one level, in the form that the editor draws: shaded cells, routes and jump arcs.
class JumpReach final : public Reach {
public:
    /// There must be at least one visit, and all must be of the same level.
    explicit JumpReach(std::vector<std::shared_ptr<const LevelVisit>> visits);

    /// Returns the search of the first visit.
    const ReachSearch& search() const { return *m_visits.front()->search; }
    /// These two say what `JumpGraph::witnessOf` and `ReachSearch::mayReach` do, for all visits together.
    bool hasRoute(int interactable, int character) const;
    bool mayReach(int interactable) const;
    /// These two say which cells are the floor of a pit. `cell` must be inside the level.
    bool isInPit(Cell cell) const;
    void markPit(Cell cell);
    void setTimedRoute(std::vector<TimedLeg> legs) { m_timedRoute = std::move(legs); }

    Shade shadeOf(Cell cell) const override;
    std::optional<Route> routeTo(Cell cell) const override;
    std::vector<TimedLeg> timedRoute() const override { return m_timedRoute; }
    std::vector<Arc> arcsFrom(Vec place) const override;

private:
    std::vector<std::shared_ptr<const LevelVisit>> m_visits;
    std::vector<bool> m_inPit;
    std::vector<TimedLeg> m_timedRoute;
};

/// Returns a path from one of a visit's starts as inputs for the real game. `specialist` is the character whose special
/// it needs, or `JumpGraph::anyCharacter`.
Route routeAlong(const LevelVisit& visit, const JumpGraph::Path& path, int specialist);

} // namespace fuseyard::platformer
