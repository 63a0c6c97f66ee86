#pragma once

#include "editor/canvas/labels.h"
#include "gamecore/analysis/bot_matches.h"
#include "gamecore/analysis/validation_report.h"
#include "gamecore/scene/sprite_cache.h"

#include <QPainter>

/// Draws the results of validation and of bot matches over a level. The painter is in units.
namespace fuseyard {

/// Shades the cells that players can reach. It keeps a picture of one pixel a cell until the result changes.
class ReachTint {
public:
    void draw(QPainter& painter, const std::shared_ptr<const Reach>& reach, GridSize level, const QRectF& exposed);

private:
    std::weak_ptr<const Reach> m_reach;
    QImage m_cells;
};

void drawArcs(QPainter& painter, const std::vector<Reach::Arc>& arcs, const QColor& colour = Qt::white);
/// Marks each problem of a level. The one under `mouse` also shows its message.
void drawProblems(QPainter& painter, SpriteCache& sprites, const ValidationReport& report, int level,
                  std::optional<QPointF> mouse);
/// Draws where the bots went and died.
void drawBotStats(QPainter& painter, const BotMatchStats& botStats, int level, const QRectF& exposed);
/// Returns a label for each spawn point of a level that says how often it won.
std::vector<CanvasLabel> winRateLabels(const BotMatchStats& botStats, int level);

} // namespace fuseyard
