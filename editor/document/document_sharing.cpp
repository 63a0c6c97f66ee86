#include "editor/document/document_sharing.h"

#include "editor/document/document.h"
#include "gamecore/base/indexing.h"
#include "gamecore/collaboration/extents.h"
#include "gamecore/collaboration/map_replica.h"
#include "gamecore/map/identity.h"

#include <QScopedValueRollback>

// The part of Document that is for shared maps.
namespace fuseyard {

/// A cursor that can be found again after others have reordered or resized what it is in.
struct Document::Bookmark {
    Cursor cursor;
    QString level;
    QString layer;
    QPoint corner; ///< The level's top left cell, counted from its origin.

    Bookmark(Cursor place, const Map& map) : cursor(std::move(place)) {
        const int index = std::min(cursor.level, countOf(map.levels) - 1);
        level = idsOf(map.levels).at(index);
        layer = idsOf(at(map.levels, index).layers).value(cursor.layer);
        corner = collab::extentOf(at(map.levels, index)).topLeft();
    }

    Cursor cursorIn(const Map& map) const {
        const auto levelIndex = static_cast<int>(idsOf(map.levels).indexOf(level));
        if (levelIndex < 0)
            return {.level = cursor.level};
        const Level& found = at(map.levels, levelIndex);
        const QPoint shift = corner - collab::extentOf(found).topLeft();
        Cursor moved = cursor;
        moved.level = levelIndex;
        if (const auto layerIndex = static_cast<int>(idsOf(found.layers).indexOf(layer)); layerIndex >= 0)
            moved.layer = layerIndex;
        moved.selection.cells.translate(shift);
        for (FloatingTiles& tiles : moved.selection.floating)
            tiles.corner = tiles.corner + Cell{shift.x(), shift.y()};
        return moved;
    }
};

/// An undo step of a shared map. Undo and redo are both new edits, each of which reverts the one before it.
class Document::SharedStep final : public QUndoCommand {
public:
    SharedStep(Document& document, const QString& label, int edit, Bookmark before)
        : QUndoCommand(label), m_document(document), m_edit(edit), m_before(std::move(before)),
          m_after(document.m_cursor, document.m_committed) {}

    void undo() override { revertLastEdit(Document::tr("Undo: %1").arg(text()), m_before); }

    void redo() override {
        if (std::exchange(m_isPushed, true))
            revertLastEdit(Document::tr("Redo: %1").arg(text()), m_after);
    }

private:
    void revertLastEdit(const QString& label, const Bookmark& place) {
        m_document.revert();
        const std::optional<int> edit = m_document.m_sharing->revert(m_edit, label);
        setObsolete(!edit);
        if (!edit) {
            emit m_document.noticeRequested({Document::tr("This step is too old to be taken back.")});
            return;
        }
        m_edit = *edit;
        m_document.resetWorkingCopy(place.cursorIn(m_document.m_committed));
    }

    Document& m_document;
    int m_edit;
    Bookmark m_before;
    Bookmark m_after;
    bool m_isPushed = false;
};

void Document::setSharing(DocumentSharing* sharing, const Map& map) {
    const bool isUnsaved = !sharing || modified();
    revert();
    const Bookmark place(m_cursor, m_committed);
    m_sharing = sharing;
    const bool hasFolder = !sharing && !m_location.path.isEmpty();
    m_externalFiles = ExternalFiles(
        {.map = map, .folder = hasFolder ? QFileInfo(m_location.path).absolutePath() : QString()}, m_prefabs);
    m_committed = map;
    m_working = map;
    m_cursor = place.cursorIn(map);
    updateDerivedState();
    m_history.clear();
    m_history.setUndoLimit(sharing ? collab::MapReplica::undoDepth : 0);
    if (isUnsaved)
        m_history.resetClean();
    emitChanged();
}

void Document::showSharedMap(const Map& map, bool onlyCells) {
    Q_ASSERT(m_sharing && (onlyCells || !inGesture()));
    const QScopedValueRollback showing(m_isShowingOthersWork, true);
    const Bookmark place(m_cursor, m_committed);
    m_working = inGesture() ? collab::rebase({m_committed, m_working}, map).map : map;
    m_committed = map;
    if (onlyCells) {
        emit changed();
    } else {
        m_cursor = place.cursorIn(map);
        updateAndEmit();
    }
    m_history.resetClean();
}

void Document::finishShowingSharedMap() {
    const QScopedValueRollback showing(m_isShowingOthersWork, true);
    emit changeFinished();
}

void Document::commitShared(const QString& label) {
    const Result<Map> edited = m_working == m_committed ? Result<Map>(m_working) : m_sharing->prepare(m_working);
    if (!edited) {
        revert();
        emit noticeRequested({edited.error().cause});
        return;
    }
    const Bookmark before(m_cursorBeforeGesture.value_or(m_cursor), m_committed);
    const Map old = std::exchange(m_committed, *edited);
    m_working = m_committed;
    m_cursorBeforeGesture.reset();
    updateDerivedState();
    if (old != m_committed)
        m_history.push(new SharedStep(*this, label, m_sharing->submit(label, old, m_committed), before));
    emitChanged();
}

} // namespace fuseyard
