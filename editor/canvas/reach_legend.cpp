#include "editor/canvas/reach_legend.h"

#include "editor/canvas/marks.h"
#include "gamecore/base/indexing.h"
#include "gamecore/scene/canvas.h"

#include <QHelpEvent>
#include <QTextDocument>
#include <QToolTip>

namespace fuseyard {
namespace {

constexpr int legendMargin = 8;
constexpr int swatchSide = 16;
constexpr int swatchGap = 5;

void drawSwatch(QPainter& painter, const QRectF& box, Tint tint) {
    if (tint.stage > 0) {
        drawNumberBadge(painter, box, tint.stage, tint.colour(), ink);
        return;
    }
    painter.setPen(QPen(ink, 1));
    painter.setBrush(tint.colour());
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 3, 3);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.drawLines(tint.hatching(box.adjusted(4.5, 4.5, -4.5, -4.5)));
}

} // namespace

ReachLegend::ReachLegend(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Legend of the reach shading"));
    setFixedHeight(26);
    setShading(nullptr);
}

void ReachLegend::setShading(const ReachShading* shading) {
    m_entries.clear();
    const auto addIfUsed = [&](Reach::Shade shade, const QString& label) {
        if (shading->uses({shade}))
            m_entries.push_back({{shade}, label});
    };
    if (shading) {
        const std::vector<Reach::Unlock>& unlocks = shading->unlocks();
        addIfUsed(Reach::Shade::Reached, unlocks.empty() ? tr("In reach") : tr("Open at first"));
        for (int index = 0; index < countOf(unlocks); ++index)
            m_entries.push_back(
                {{Reach::Shade::Reached, index + 1}, at(unlocks, index).label, at(unlocks, index).place});
        addIfUsed(Reach::Shade::BySpecial, tr("With a special"));
        addIfUsed(Reach::Shade::CutOff, tr("Cut off"));
    }
    QStringList labels;
    for (const Entry& entry : m_entries)
        labels << entry.label;
    if (labels.isEmpty())
        labels << (shading ? tr("Nothing on this level is shaded.") : tr("This level has not been searched."));
    setAccessibleDescription(labels.join(", "));
    update();
}

std::vector<QRect> ReachLegend::entryBoxes() const {
    constexpr int spacing = 12;
    std::vector<int> widths;
    widths.reserve(m_entries.size());
    for (const Entry& entry : m_entries)
        widths.push_back(swatchSide + swatchGap + fontMetrics().horizontalAdvance(entry.label) + spacing);

    // Short entries keep their width, and the others share what is left equally.
    std::vector<int> sorted = widths;
    std::ranges::sort(sorted);
    int room = width() - legendMargin;
    int widest = room;
    for (int index = 0; index < countOf(sorted); ++index) {
        widest = room / (countOf(sorted) - index);
        if (at(sorted, index) > widest)
            break;
        room -= at(sorted, index);
    }

    std::vector<QRect> boxes;
    int left = legendMargin;
    for (const int wanted : widths) {
        boxes.emplace_back(left, 0, std::max(swatchSide + 2, std::min(wanted, widest)), height());
        left += boxes.back().width();
    }
    return boxes;
}

const ReachLegend::Entry* ReachLegend::entryAt(QPoint point) const {
    const std::vector<QRect> boxes = entryBoxes();
    for (int index = 0; index < countOf(boxes); ++index)
        if (at(boxes, index).contains(point))
            return &at(m_entries, index);
    return nullptr;
}

void ReachLegend::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_entries.empty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(legendMargin, 0, 0, 0), Qt::AlignVCenter, accessibleDescription());
        return;
    }
    const std::vector<QRect> boxes = entryBoxes();
    for (int index = 0; index < countOf(boxes); ++index) {
        const Entry& entry = at(m_entries, index);
        const QRect box = at(boxes, index);
        drawSwatch(painter, QRectF(box.left(), (height() - swatchSide) / 2.0, swatchSide, swatchSide), entry.tint);
        const QRect words = box.adjusted(swatchSide + swatchGap, 0, -2, 0);
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(words, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(entry.label, Qt::ElideRight, words.width()));
    }
}

void ReachLegend::mousePressEvent(QMouseEvent* event) {
    const Entry* entry = entryAt(event->position().toPoint());
    if (entry && entry->place != Box())
        emit unlockChosen(Box(entry->place));
}

bool ReachLegend::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Entry* entry = entryAt(help->pos());
    QToolTip::showText(help->globalPos(), entry ? Qt::convertFromPlainText(entry->label) : QString(), this);
    return true;
}

} // namespace fuseyard
