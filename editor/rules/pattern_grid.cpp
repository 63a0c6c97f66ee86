#include "editor/rules/pattern_grid.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace fuseyard {
namespace {

/// It can be divided into 5, 7 and 9 cells with little to spare.
constexpr int patternGridSide = 226;

} // namespace

PatternGrid::PatternGrid(RuleDraft& draft, const RulePainter& painter, QWidget* parent)
    : QWidget(parent), m_draft(draft), m_painter(painter) {
    setFixedSize(patternGridSide, patternGridSide);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Pattern"));
    setAccessibleDescription(tr("Arrows move, Space asks for the chosen kind, X for anything else, and Delete clears"));
    connect(&draft, &RuleDraft::changed, this, qOverload<>(&QWidget::update));
}

void PatternGrid::setRadius(int radius) {
    m_radius = radius;
    m_cursor = {};
    update();
}

int PatternGrid::radius() const {
    int needed = m_radius;
    if (const TileRule* rule = m_draft.rule())
        for (const RuleCondition& condition : rule->pattern)
            needed = std::max({needed, std::abs(condition.offset.x), std::abs(condition.offset.y)});
    return needed;
}

QRect PatternGrid::rectOf(Cell offset) const {
    const int cells = 2 * radius() + 1;
    const int step = (patternGridSide - 1) / cells;
    const int margin = (patternGridSide - step * cells + 1) / 2;
    return {margin + (offset.x + radius()) * step, margin + (offset.y + radius()) * step, step - 1, step - 1};
}

std::optional<Cell> PatternGrid::offsetAt(QPoint point) const {
    for (int y = -radius(); y <= radius(); ++y)
        for (int x = -radius(); x <= radius(); ++x)
            if (rectOf({x, y}).adjusted(0, 0, 1, 1).contains(point))
                return Cell{x, y};
    return std::nullopt;
}

std::optional<RuleCondition> PatternGrid::conditionAt(Cell offset) const {
    if (std::ranges::count(m_stroke, offset) > 0)
        return m_strokeValue;
    if (const TileRule* rule = m_draft.rule())
        if (const auto found = std::ranges::find(rule->pattern, offset, &RuleCondition::offset);
            found != rule->pattern.end())
            return *found;
    return std::nullopt;
}

bool PatternGrid::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const std::optional<Cell> offset = offsetAt(help->pos())) {
        const std::optional<RuleCondition> condition = conditionAt(*offset);
        const QString text = condition ? RulePainter::describe(*condition) : tr("This cell does not matter");
        QToolTip::showText(help->globalPos(), text.toHtmlEscaped(), this, rectOf(*offset));
    }
    return true;
}

void PatternGrid::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    QColor blank = palette().color(QPalette::Text);
    blank.setAlpha(28);
    for (int y = -radius(); y <= radius(); ++y) {
        for (int x = -radius(); x <= radius(); ++x) {
            if (const std::optional<RuleCondition> condition = conditionAt({x, y}))
                m_painter.drawCondition(painter, condition->kind, condition->negated, rectOf({x, y}));
            else
                painter.fillRect(rectOf({x, y}), blank);
        }
    }
    painter.setPen(QPen(palette().color(QPalette::Highlight), 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(rectOf({}));
    if (hasFocus()) {
        painter.setPen(QPen(palette().color(QPalette::Text), 1, Qt::DotLine));
        painter.drawRect(rectOf(m_cursor).adjusted(2, 2, -3, -3));
    }
}

void PatternGrid::beginStroke(Cell offset, bool inverted) {
    const RuleCondition wanted{offset, m_brush.kind, m_brush.negated != inverted};
    m_stroke.clear();
    m_strokeValue = conditionAt(offset) == wanted ? std::nullopt : std::optional(wanted);
    m_stroke = {offset};
    m_cursor = offset;
    update();
}

void PatternGrid::commitStroke() {
    const std::vector<Cell> cells = std::exchange(m_stroke, {});
    if (cells.empty())
        return;
    m_draft.changeRule(tr("Change the pattern"), [&](TileRule& rule, RuleSet&) {
        std::erase_if(rule.pattern,
                      [&](const RuleCondition& old) { return std::ranges::count(cells, old.offset) > 0; });
        for (const Cell offset : cells)
            if (m_strokeValue)
                rule.pattern.push_back({offset, m_strokeValue->kind, m_strokeValue->negated});
        std::ranges::sort(rule.pattern, {},
                          [](const RuleCondition& each) { return std::pair(each.offset.y, each.offset.x); });
    });
}

void PatternGrid::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Cell> offset = offsetAt(event->pos()); offset && m_stroke.empty())
        beginStroke(*offset, event->button() == Qt::RightButton);
}

void PatternGrid::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<Cell> offset = offsetAt(event->pos());
    if (!offset || m_stroke.empty() || std::ranges::count(m_stroke, *offset) > 0)
        return;
    m_stroke.push_back(*offset);
    update();
}

void PatternGrid::mouseReleaseEvent(QMouseEvent*) {
    commitStroke();
}

void PatternGrid::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, Cell> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    if (steps.contains(key)) {
        const Cell next = m_cursor + steps.at(key);
        m_cursor = {std::clamp(next.x, -radius(), radius()), std::clamp(next.y, -radius(), radius())};
        update();
    } else if (key == Qt::Key_Space || key == Qt::Key_X) {
        beginStroke(m_cursor, key == Qt::Key_X);
        commitStroke();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        m_stroke = {m_cursor};
        m_strokeValue.reset();
        commitStroke();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace fuseyard
