#pragma once

#include "editor/canvas/labels.h"
#include "gamecore/analysis/validation_report.h"

namespace fuseyard {

/// Returns a blocker's label. If it is not on `level`, the words also say where it is.
QString describeBlocker(const Map& map, const Blocker& blocker, int level);

/// Points out what is in the players' way. Each blocker is outlined, labelled, and joined to the place of its problem.
class BlockerMarks {
public:
    BlockerMarks() = default;
    explicit BlockerMarks(const Problem& problem)
        : m_blockers(problem.blockers), m_level(problem.level), m_place(problem.place) {}
    /// These blockers belong to no place.
    explicit BlockerMarks(std::vector<Blocker> blockers) : m_blockers(std::move(blockers)) {}

    /// Returns the area that holds all marks on a level, in units. It is null if there are none.
    QRectF boundsOn(int level) const;
    /// The painter is in units.
    void draw(QPainter& painter, int level) const;
    /// Blockers on other levels are named above the place of the problem.
    std::vector<CanvasLabel> labels(const Map& map, int level, double pixelsPerTile) const;

private:
    bool hasPlaceOn(int level) const { return level == m_level && m_place != Box(); }

    std::vector<Blocker> m_blockers;
    int m_level = 0;
    Box m_place;
};

} // namespace fuseyard
