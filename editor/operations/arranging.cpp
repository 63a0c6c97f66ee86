#include "editor/operations/arranging.h"

#include "editor/document/selected_properties.h"
#include "editor/games/game_editing.h"
#include "editor/operations/clips.h"
#include "editor/operations/paste.h"
#include "gamecore/base/indexing.h"

namespace fuseyard {
namespace {

/// An object's extent along one axis, in units.
struct ObjectSpan {
    QString id;
    double start = 0;
    double length = 0;

    double end() const { return start + length; }
};

std::vector<ObjectSpan> spansOfSelection(const Document& document, Qt::Orientation orientation) {
    std::vector<ObjectSpan> spans;
    for (const Object* object : selectedObjects(document)) {
        const QRectF box = boundsOf(document, *object);
        if (orientation == Qt::Horizontal)
            spans.push_back({object->id, box.x(), box.width()});
        else
            spans.push_back({object->id, box.y(), box.height()});
    }
    return spans;
}

/// `shifts` has a distance in units for each object's id.
void shiftObjects(Document& document, const QString& label, Qt::Orientation orientation,
                  const QHash<QString, double>& shifts) {
    const double step = gameEditingFor(document.map().game).objectsOnCells() ? unitsPerTile : 1;
    const QPointF axis = orientation == Qt::Horizontal ? QPointF(step, 0) : QPointF(0, step);
    document.edit(label, [&](Map& map) {
        for (Object& object : at(map.levels, document.levelIndex()).objects.edit())
            if (shifts.contains(object.id))
                object = movedObject(map, object, axis * std::round(shifts[object.id] / step));
    });
}

/// Returns the first of right, left, below and above at which the copy fits into the level and covers nothing selected.
QPoint shiftForDuplicate(const Document& document) {
    QRect bounds = selectedBounds(document);
    for (const Object* object : selectedObjects(document)) {
        const QRectF box = boundsOf(document, *object);
        bounds |= QRect(bounds.topLeft(), QSize(qCeil(box.width() / unitsPerTile), qCeil(box.height() / unitsPerTile)));
    }
    for (const QPoint shift : {QPoint(bounds.width(), 0), QPoint(-bounds.width(), 0), QPoint(0, bounds.height()),
                               QPoint(0, -bounds.height())})
        if (cellsOf(document.level().size).contains(selectedBounds(document).translated(shift)))
            return shift;
    return {};
}

} // namespace

Result<> duplicateSelection(Document& document) {
    const QPoint shift = shiftForDuplicate(document);
    if (shift.isNull())
        return failure(phrase("the level has no room beside the selection"));
    const Cell corner = toCell(selectedBounds(document).topLeft() + shift);
    if (Result<> pasted = pasteClip(document, copySelection(document), corner, PastedObjects::OntoTheirOwnLayers);
        !pasted)
        return pasted;
    document.commit(phrase("Duplicate"));
    return {};
}

void alignObjects(Document& document, Qt::AlignmentFlag alignment) {
    const Qt::Orientation orientation = (alignment & Qt::AlignHorizontal_Mask) != 0 ? Qt::Horizontal : Qt::Vertical;
    const std::vector<ObjectSpan> spans = spansOfSelection(document, orientation);
    Q_ASSERT(!spans.empty());
    const double first = std::ranges::min(spans, {}, &ObjectSpan::start).start;
    const double last = std::ranges::max(spans, {}, &ObjectSpan::end).end();
    double share = 0.5;
    if (alignment == Qt::AlignLeft || alignment == Qt::AlignTop)
        share = 0;
    else if (alignment == Qt::AlignRight || alignment == Qt::AlignBottom)
        share = 1;
    QHash<QString, double> shifts;
    for (const ObjectSpan& span : spans)
        shifts[span.id] = std::lerp(first, last, share) - std::lerp(span.start, span.end(), share);
    shiftObjects(document, phrase("Align"), orientation, shifts);
}

void distributeObjects(Document& document, Qt::Orientation orientation) {
    std::vector<ObjectSpan> spans = spansOfSelection(document, orientation);
    Q_ASSERT(spans.size() >= 3);
    std::ranges::stable_sort(spans, {}, [](const ObjectSpan& span) { return span.start + span.length / 2; });
    double room = spans.back().end() - spans.front().start;
    for (const ObjectSpan& span : spans)
        room -= span.length;
    const double gap = room / (countOf(spans) - 1);
    QHash<QString, double> shifts;
    double next = spans.front().start;
    for (const ObjectSpan& span : spans) {
        shifts[span.id] = next - span.start;
        next += span.length + gap;
    }
    shiftObjects(document, phrase("Distribute"), orientation, shifts);
}

bool SelectionNudge::continuesLastMove(Document& document) const {
    // A step that was saved must stay in the history.
    return document.modified() && document.history().index() == m_historyIndex && document.selection() == m_selection &&
           m_map == document.map();
}

void SelectionNudge::moveBy(Document& document, QPointF step) {
    if (continuesLastMove(document))
        document.history().undo();
    else
        m_shift = {};
    const int indexBefore = document.history().index();
    SelectionMove move(document);
    move.moveBy(m_shift + step);
    m_shift = move.shift();
    document.commit(phrase("Nudge"));

    m_selection = document.selection();
    m_historyIndex = document.history().index();
    m_map = m_historyIndex > indexBefore ? std::optional(document.map()) : std::nullopt;
}

} // namespace fuseyard
