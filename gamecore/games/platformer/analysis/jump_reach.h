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

    Shade shadeOf(Cell cell) const override;
    std::optional<Route> routeTo(Cell cell) const override;
    std::vector<Arc> arcsFrom(Vec place) const override;

private:
    std::vector<std::shared_ptr<const LevelVisit>> m_visits;
    std::vector<bool> m_inPit;
};

} // namespace fuseyard::platformer
