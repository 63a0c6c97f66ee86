#include "editor/canvas/difficulty_strip.h"

#include "editor/canvas/marks.h"
#include "gamecore/base/indexing.h"

#include <QHelpEvent>
#include <QToolTip>

#include <cmath>
#include <numeric>

namespace fuseyard {
namespace {

constexpr int stripCaptionWidth = 128;

} // namespace

DifficultyStrip::DifficultyStrip(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Difficulty along the route"));
    setFixedHeight(46);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void DifficultyStrip::setRoute(TimedRoute route) {
    m_route = std::move(route);
    m_chosen = -1;
    setAccessibleDescription(summary());
    update();
}

void DifficultyStrip::setVisibleArea(const QRectF& area) {
    m_visibleArea = area;
    update();
}

QRectF DifficultyStrip::plotArea() const {
    return QRectF(rect()).adjusted(stripCaptionWidth + 8, 8, -16, -8);
}

double DifficultyStrip::xOf(double distance) const {
    return plotArea().left() + plotArea().width() * distance / std::max(1.0, m_route.length());
}

/// The scale is logarithmic, because halving a window makes a jump about equally much harder at any width. An easy jump
/// is still a small bump.
double DifficultyStrip::yOf(double window) const {
    constexpr double easiest = 0.12;
    const double hardness = 1 - std::log(std::min<double>(window, widestWindow)) / std::log(widestWindow);
    return plotArea().bottom() - plotArea().height() * std::lerp(easiest, 1.0, hardness);
}

QPointF DifficultyStrip::peakOf(int jump) const {
    const TimedRoute::Jump& shown = at(m_route.jumps(), jump);
    return {xOf(std::midpoint(shown.start, shown.end)), yOf(shown.window)};
}

int DifficultyStrip::jumpNearest(double x) const {
    int nearest = -1;
    for (int jump = 0; jump < countOf(m_route.jumps()); ++jump)
        if (nearest < 0 || std::abs(peakOf(jump).x() - x) < std::abs(peakOf(nearest).x() - x))
            nearest = jump;
    return nearest;
}

int DifficultyStrip::tightestJump() const {
    const std::vector<TimedRoute::Jump>& jumps = m_route.jumps();
    const auto tightest = std::ranges::min_element(jumps, {}, &TimedRoute::Jump::window);
    return jumps.empty() ? -1 : static_cast<int>(tightest - jumps.begin());
}

QString DifficultyStrip::summary() const {
    if (m_route.isEmpty())
        return tr("No route is known");
    if (m_route.jumps().empty())
        return tr("No jump is needed");
    return describeWindow(at(m_route.jumps(), tightestJump()).window);
}

void DifficultyStrip::choose(int jump) {
    if (!hasIndex(m_route.jumps(), jump))
        return;
    m_chosen = jump;
    update();
    emit jumpChosen(at(m_route.jumps(), jump).line.controlPointRect());
}

void DifficultyStrip::mousePressEvent(QMouseEvent* event) {
    const double x = event->position().x();
    choose(x < stripCaptionWidth ? tightestJump() : jumpNearest(x));
}

void DifficultyStrip::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Right)
        choose(m_chosen + 1);
    else if (event->key() == Qt::Key_Left)
        choose(m_chosen - 1);
    else
        QWidget::keyPressEvent(event);
}

bool DifficultyStrip::event(QEvent* event) {
    // The editor has commands on the arrow keys, which would otherwise take them.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(key == Qt::Key_Left || key == Qt::Key_Right);
        return true;
    }
    if (event->type() != QEvent::ToolTip || m_route.jumps().empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int jump = help->x() < stripCaptionWidth ? tightestJump() : jumpNearest(help->x());
    const QString window = describeWindow(at(m_route.jumps(), jump).window);
    QToolTip::showText(help->globalPos(),
                       phrase("Jump %1 of %2: the take-off works for %3.", jump + 1, countOf(m_route.jumps()), window),
                       this);
    return true;
}

void DifficultyStrip::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawCaption(painter);
    painter.setPen(hasFocus() ? QPen(palette().color(QPalette::Highlight)) : QPen(Qt::NoPen));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(plotArea().adjusted(-8, -6, 8, 4), 6, 6);
    if (!m_route.isEmpty())
        drawCurve(painter);
}

void DifficultyStrip::drawCaption(QPainter& painter) const {
    const QRect upper(8, 4, stripCaptionWidth - 10, 18);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(upper, Qt::AlignVCenter, tr("Tightest jump"));
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(upper.translated(0, upper.height()), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(summary(), Qt::ElideRight, upper.width()));
}

void DifficultyStrip::drawCurve(QPainter& painter) const {
    const QRectF plot = plotArea();
    const std::vector<TimedRoute::Jump>& jumps = m_route.jumps();
    QPainterPath curve(plot.bottomLeft());
    for (int index = 0; index < countOf(jumps); ++index) {
        const TimedRoute::Jump& jump = at(jumps, index);
        const QPointF from(xOf(jump.start), plot.bottom());
        const QPointF to(xOf(jump.end), plot.bottom());
        const QPointF peak = peakOf(index);
        const QPointF bend((to.x() - from.x()) / 4, 0);
        QPainterPath hill(from);
        hill.cubicTo(from + bend, peak - bend, peak);
        hill.cubicTo(peak + bend, to - bend, to);
        painter.fillPath(hill, colourOfWindow(jump.window));
        curve.connectPath(hill);
        if (m_visibleArea.contains(jump.line.controlPointRect().center()))
            painter.fillRect(QRectF(from + QPointF(0, 2), to + QPointF(0, 4)), palette().highlight());
    }
    curve.lineTo(plot.bottomRight());
    painter.strokePath(curve, QPen(palette().color(QPalette::PlaceholderText), 1));

    // The peaks that rise above this line are too tight.
    const double limit = yOf(narrowestFairWindow - 0.5);
    painter.setPen(QPen(errorRed, 1, Qt::DotLine));
    painter.drawLine(QLineF(plot.left(), limit, plot.right(), limit));
    for (int index = 0; index < countOf(jumps); ++index) {
        const Tick window = at(jumps, index).window;
        if (window >= narrowestFairWindow && index != m_chosen)
            continue;
        const double radius = index == m_chosen ? 4 : 2.5;
        painter.setPen(QPen(palette().color(QPalette::Text), index == m_chosen ? 2 : 1));
        painter.setBrush(colourOfWindow(window));
        painter.drawEllipse(peakOf(index), radius, radius);
    }
}

} // namespace fuseyard
