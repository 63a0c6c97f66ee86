#pragma once

#include "editor/operations/arranging.h"
#include "editor/widgets/zooming_view.h"

#include <QKeyEvent>

namespace fuseyard {

/// Lets the keyboard do on a canvas what the mouse does. The arrow keys nudge the selection, or else move a cursor from
/// cell to cell, and Enter is the left button. The cursor sends mouse events, so it works with every tool.
class CanvasKeys {
public:
    /// Both must outlive this object.
    CanvasKeys(ZoomingView& view, Document& document) : m_view(view), m_document(document) {}

    /// Handles a press or a release, and returns false for other keys. The cursor first appears at `pointer`.
    bool handle(const QKeyEvent& event, Cell pointer);
    /// Call this when the real mouse moves, or a gesture is cancelled.
    void hideCursor();
    /// Returns nothing while the mouse is in charge.
    std::optional<Cell> cursor() const { return m_cursor; }
    bool isSendingEvent() const { return m_isSending; }

private:
    void nudge(QPoint step, Qt::KeyboardModifiers modifiers);
    void moveCursor(Cell cell, Qt::KeyboardModifiers modifiers);
    void sendMouse(QEvent::Type type, Qt::KeyboardModifiers modifiers);

    ZoomingView& m_view;
    Document& m_document;
    SelectionNudge m_nudge;
    std::optional<Cell> m_cursor;
    bool m_isPressed = false;
    bool m_isSending = false;
};

} // namespace fuseyard
