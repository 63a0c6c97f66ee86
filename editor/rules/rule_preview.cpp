#include "editor/rules/rule_preview.h"

#include "gamecore/base/indexing.h"
#include "gamecore/scene/canvas.h"

#include <QApplication>
#include <QMouseEvent>

namespace fuseyard {
namespace {

std::unique_ptr<RuleCache> cacheFor(const Map& map, const Level& level, const LayerRules& rules) {
    auto cache = std::make_unique<RuleCache>(map, rules, level.size);
    cache->setSources(sourceGridsOf(level, rules));
    return cache;
}

QRectF unitsOf(Cell cell) {
    return {QPointF(cell.x, cell.y) * unitsPerTile, QSizeF(unitsPerTile, unitsPerTile)};
}

} // namespace

RulePreview::RulePreview(RuleDraft& draft, SpriteCache& sprites, QWidget* parent)
    : ZoomingView(parent), m_draft(draft), m_scene(sprites, Audience::Designer) {
    setAccessibleName(tr("Preview"));
    setScene(&m_scene);
    m_scene.setBackgroundBrush(palette().color(QPalette::Dark));
    connect(this, &ZoomingView::viewMoved, &m_scene, [this] { m_scene.setVisibleArea(visibleArea()); });
    connect(&draft, &RuleDraft::changed, this, &RulePreview::refresh);
    refresh();
    setLevelRect(m_scene.levelRect());
}

void RulePreview::setMarksShown(bool shown) {
    m_showsMarks = shown;
    viewport()->update();
}

void RulePreview::refresh() {
    Map shown = m_draft.map();
    Layer& layer = at(at(shown.levels, m_draft.levelIndex()).layers, m_draft.layerIndex());
    layer.visible = true;
    layer.group.clear();
    m_scene.setLevel(shown, m_draft.levelIndex());
    m_scene.dimForEditing(-1);
    m_scene.showObjects(m_draft.prefabs());
    m_cache = cacheFor(m_draft.map(), m_draft.level(), m_draft.state().layer);
    viewport()->update();
}

QRect RulePreview::markedArea() const {
    constexpr int mostCells = 1 << 15;
    const QRect cells = cellsIn(visibleArea(), m_draft.level().size);
    return cells.width() * cells.height() <= mostCells ? cells : QRect();
}

int RulePreview::countMatches(RuleCache& cache, int rule) const {
    return static_cast<int>(std::ranges::count(cache.matchesIn(markedArea()), rule, &RuleMatch::rule));
}

QString RulePreview::summary() {
    const TileRule* rule = m_draft.rule();
    if (!rule)
        return tr("Click a place that needs a tile, and then add a rule for it.");
    if (rule->outputs.empty())
        return tr("This rule places nothing yet. Add a tile or an object to it.");
    if (!rule->enabled || m_draft.state().layer.skippedGroups.contains(rule->group))
        return tr("This rule is switched off.");
    if (markedArea().isEmpty())
        return tr("Zoom in to see where this rule draws.");
    if (const int count = countMatches(*m_cache, m_draft.state().current); count > 0)
        return count == 1 ? tr("This rule draws in 1 place here.")
                          : tr("This rule draws in %1 places here.").arg(count);

    // Trying the rule alone, and then without its limits, shows what keeps it from drawing.
    Map trial = m_draft.map();
    const auto drawsAlone = [&](const TileRule& alone) {
        trial.ruleSets[m_draft.state().layer.ruleSet].edit().rules = {alone};
        return countMatches(*cacheFor(trial, m_draft.level(), m_draft.state().layer), 0) > 0;
    };
    if (drawsAlone(*rule))
        return tr("The rules above this one take all of its places here. Move it up.");
    TileRule certain = *rule;
    certain.id = 0;
    certain.chance = 100;
    certain.noise = {};
    certain.period = {};
    return drawsAlone(certain)
               ? tr("The pattern matches here, but the rule's chance, patches or period leave it no place.")
               : tr("The pattern matches nowhere here.");
}

void RulePreview::drawForeground(QPainter* painter, const QRectF&) {
    const auto outline = [painter](const QList<QRectF>& boxes, const QColor& colour) {
        for (const auto& [each, width] : {std::pair(ink, 4), {colour, 2}}) {
            QPen pen(each, width);
            pen.setCosmetic(true);
            painter->setPen(pen);
            painter->drawRects(boxes);
        }
    };
    QList<QRectF> marks;
    for (const RuleMatch& match : m_cache->matchesIn(m_showsMarks ? markedArea() : QRect()))
        if (match.rule == m_draft.state().current)
            marks << unitsOf(match.cell);
    painter->setBrush(Qt::NoBrush);
    outline(marks, palette().color(QPalette::Highlight));
    if (m_spot)
        outline({unitsOf(*m_spot)}, Qt::white);
}

void RulePreview::mousePressEvent(QMouseEvent* event) {
    m_lastPoint = event->position();
    m_dragged = 0;
}

void RulePreview::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton)
        return;
    const QPointF step = event->position() - std::exchange(m_lastPoint, event->position());
    m_dragged += step.manhattanLength();
    if (m_dragged >= QApplication::startDragDistance())
        panBy(step);
}

void RulePreview::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || m_dragged >= QApplication::startDragDistance())
        return;
    const QPointF point = mapToScene(event->pos()) / unitsPerTile;
    const Cell cell{qFloor(point.x()), qFloor(point.y())};
    m_spot = m_draft.level().size.contains(cell) && m_spot != cell ? std::optional(cell) : std::nullopt;
    if (const std::vector<RuleMatch> matches = m_cache->matchesIn({cell.x, cell.y, 1, 1}); !matches.empty())
        m_draft.select(matches.back().rule);
    viewport()->update();
    emit spotChanged();
}

} // namespace fuseyard
