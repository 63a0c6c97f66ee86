#include "editor/canvas/blocker_marks.h"

#include "editor/canvas/marks.h"
#include "gamecore/base/indexing.h"

#include <QPainterPath>

namespace fuseyard {
namespace {

constexpr QColor blockerPink(0xff, 0x7a, 0xc8);

/// Returns where a line from the centre of `box` to `target` leaves the box. The target must lie outside it.
QPointF edgeTowards(const QRectF& box, QPointF target) {
    const QPointF way = target - box.center();
    const double stretch = std::max(std::abs(way.x()) / box.width(), std::abs(way.y()) / box.height()) * 2;
    Q_ASSERT(stretch > 0);
    return box.center() + way / stretch;
}

} // namespace

QString describeBlocker(const Map& map, const Blocker& blocker, int level) {
    // The map may have lost levels since it was checked.
    if (blocker.level == level || !hasIndex(map.levels, blocker.level))
        return blocker.label;
    const QString& name = at(map.levels, blocker.level).name;
    return phrase("%1 (%2)", blocker.label, name.isEmpty() ? phrase("Level %1", blocker.level + 1) : excerpt(name));
}

QRectF BlockerMarks::boundsOn(int level) const {
    QRectF bounds = hasPlaceOn(level) ? toRect(m_place) : QRectF();
    for (const Blocker& blocker : m_blockers)
        if (blocker.level == level)
            bounds |= toRect(blocker.place);
    return bounds;
}

void BlockerMarks::draw(QPainter& painter, int level) const {
    const double pixel = unitsPerTile / pixelsPerTile(painter);
    const QMarginsF margin = QMarginsF(5, 5, 5, 5) * pixel;
    const QRectF place = toRect(m_place) + margin / 2;
    QPainterPath links;
    QPainterPath outlines;
    for (const Blocker& blocker : m_blockers) {
        if (blocker.level != level || blocker.place == Box())
            continue;
        const QRectF box = toRect(blocker.place) + margin;
        outlines.addRoundedRect(box, 6 * pixel, 6 * pixel);
        if (!hasPlaceOn(level) || box.intersects(place))
            continue;
        links.moveTo(edgeTowards(place, box.center()));
        links.lineTo(edgeTowards(box, place.center()));
    }
    strokeOverInk(painter, links, devicePen(blockerPink, 2, Qt::DashLine));
    strokeOverInk(painter, outlines, devicePen(blockerPink, 3));
}

std::vector<CanvasLabel> BlockerMarks::labels(const Map& map, int level, double pixelsPerTile) const {
    constexpr double pixelsAbove = 16;
    std::vector<CanvasLabel> labels;
    for (const Blocker& blocker : m_blockers) {
        const bool isHere = blocker.level == level && blocker.place != Box();
        if (!isHere && !hasPlaceOn(level))
            continue;
        const QRectF box = toRect(isHere ? blocker.place : m_place);
        const QPointF above(box.center().x(), box.top() - pixelsAbove * unitsPerTile / pixelsPerTile);
        labels.push_back({describeBlocker(map, blocker, level), above, blockerPink.lighter(125)});
    }
    return labels;
}

} // namespace fuseyard
