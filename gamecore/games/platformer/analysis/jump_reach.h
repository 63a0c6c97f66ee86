#pragma once

#include "gamecore/analysis/validation_report.h"
#include "gamecore/games/platformer/analysis/reach_search.h"

namespace fuseyard::platformer {

/// The result of searching one level, in the form that the editor draws: shaded cells, routes and jump arcs.
class JumpReach final : public Reach {
public:
    /// Searches the level in which `content` begins, with every character.
    JumpReach(const ContentPtr& content, const Progress& progress);

    const ReachSearch& search() const { return m_search; }

    /// These two say which cells are the floor of a pit. `cell` must be inside the level.
    bool isInPit(Cell cell) const;
    void markPit(Cell cell);

    Shade shadeOf(Cell cell) const override;
    std::optional<Route> routeTo(Cell cell) const override;
    std::vector<Arc> arcsFrom(Vec place) const override;

private:
    /// Returns a witness for an interactable whose centre is in the cell, or else for the cell itself.
    JumpGraph::Witness witnessFor(Cell cell) const;

    ReachSearch m_search;
    std::vector<bool> m_inPit;
};

} // namespace fuseyard::platformer
