#pragma once

#include "gamecore/analysis/trial.h"
#include "gamecore/analysis/validation_report.h"
#include "gamecore/scene/sprite_cache.h"

#include <QPainter>

/// What the editor draws of a survey and of a trial. The painter is in units.
namespace fuseyard {

/// Shades where players can get to.
class ReachTint {
public:
    void draw(QPainter& painter, const std::shared_ptr<const Reach>& reach, GridSize level, const QRectF& exposed);

private:
    std::weak_ptr<const Reach> m_reach;
    QImage m_cells;
};

void drawArcs(QPainter& painter, const std::vector<Reach::Arc>& arcs, const QColor& colour = Qt::white);
/// The problem under `mouse` also shows its sentence.
void drawProblems(QPainter& painter, SpriteCache& sprites, const ValidationReport& survey, int level,
                  std::optional<QPointF> mouse);
void drawTrial(QPainter& painter, SpriteCache& sprites, const Trial& trial, int level, const QRectF& exposed);

} // namespace fuseyard
