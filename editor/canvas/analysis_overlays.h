#pragma once

#include "editor/canvas/labels.h"
#include "gamecore/analysis/bot_matches.h"
#include "gamecore/analysis/validation_report.h"
#include "gamecore/scene/sprite_cache.h"

#include <QPainter>

/// Draws the results of validation and of bot matches over a level. The painter is in units.
namespace fuseyard {

void drawArcs(QPainter& painter, const std::vector<Reach::Arc>& arcs, const QColor& colour = Qt::white);
/// Returns the most serious problem whose place holds the point, or null.
const Problem* problemAt(const ValidationReport& report, int level, QPointF point);
/// Marks each problem of a level.
void drawProblems(QPainter& painter, SpriteCache& sprites, const ValidationReport& report, int level);
/// Returns a problem's message as a label above its mark.
CanvasLabel messageLabel(const Problem& problem, double pixelsPerTile);
/// Draws where the bots went and died.
void drawBotStats(QPainter& painter, const BotMatchStats& botStats, int level, const QRectF& exposed);
/// Returns a label for each spawn point of a level that says how often it won.
std::vector<CanvasLabel> winRateLabels(const BotMatchStats& botStats, int level);

} // namespace fuseyard
