#include "editor/widgets/paragraph_edit.h"

#include <QKeyEvent>

namespace fuseyard {

ParagraphEdit::ParagraphEdit(QWidget* parent) : QPlainTextEdit(parent) {
    constexpr int lines = 3;
    constexpr int margins = 18;
    setTabChangesFocus(true);
    setFixedHeight(lines * fontMetrics().lineSpacing() + margins);
}

void ParagraphEdit::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && event->modifiers().testFlag(Qt::ControlModifier))
        emit editingFinished();
    else
        QPlainTextEdit::keyPressEvent(event);
}

void ParagraphEdit::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        emit editingFinished();
}

} // namespace fuseyard
