#include "editor/canvas/canvas_keys.h"

#include "editor/document/shapes.h"
#include "editor/games/game_editing.h"
#include "gamecore/scene/canvas.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace fuseyard {

bool CanvasKeys::handle(const QKeyEvent& event, Cell pointer) {
    const int key = event.key();
    const bool isDown = event.type() == QEvent::KeyPress;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (event.isAutoRepeat() || isDown == m_isPressed)
            return true;
        moveCursor(m_cursor.value_or(pointer), event.modifiers());
        m_isPressed = isDown;
        sendMouse(isDown ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, event.modifiers());
        return true;
    }
    const QPoint step(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                      int{key == Qt::Key_Down} - int{key == Qt::Key_Up});
    if (step.isNull() || !isDown)
        return false;
    const bool hasSelection = !m_document.selection().cells.isEmpty() || !m_document.selection().objects.isEmpty();
    if (hasSelection && !m_isPressed && !event.modifiers().testFlag(Qt::AltModifier))
        nudge(step, event.modifiers());
    else
        moveCursor(m_cursor.value_or(pointer) + toCell(step), event.modifiers());
    return true;
}

void CanvasKeys::hideCursor() {
    m_cursor.reset();
    m_isPressed = false;
}

void CanvasKeys::nudge(QPoint step, Qt::KeyboardModifiers modifiers) {
    const bool canLeaveGrid =
        m_document.selection().cells.isEmpty() && !gameEditingFor(m_document.map().game).objectsOnCells();
    const bool isFine = canLeaveGrid && modifiers.testFlag(Qt::ControlModifier);
    m_nudge.moveBy(m_document, step * (isFine ? 1 : unitsPerTile));
}

void CanvasKeys::moveCursor(Cell cell, Qt::KeyboardModifiers modifiers) {
    const GridSize size = m_document.level().size;
    m_cursor = Cell{std::clamp(cell.x, 0, size.width - 1), std::clamp(cell.y, 0, size.height - 1)};
    const QRectF box = toRect(boxOf(*m_cursor));
    if (!m_view.visibleArea().contains(box))
        m_view.lookAt(box.center());
    sendMouse(QEvent::MouseMove, modifiers);
}

void CanvasKeys::sendMouse(QEvent::Type type, Qt::KeyboardModifiers modifiers) {
    const QScopedValueRollback guard(m_isSending, true);
    const QPointF place = m_view.viewportTransform().map(toRect(boxOf(m_cursor.value_or(Cell()))).center());
    QMouseEvent event(
        type, place, m_view.viewport()->mapToGlobal(place), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
        m_isPressed ? Qt::LeftButton : Qt::NoButton, modifiers & (Qt::ShiftModifier | Qt::ControlModifier));
    QCoreApplication::sendEvent(m_view.viewport(), &event);
}

} // namespace fuseyard
