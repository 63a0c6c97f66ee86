#pragma once

#include <QPlainTextEdit>

namespace fuseyard {

/// A field for a text of several lines. Enter begins a new line, so editing ends with Ctrl+Enter or when the focus
/// leaves.
class ParagraphEdit final : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ParagraphEdit(QWidget* parent = nullptr);

signals:
    void editingFinished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
};

} // namespace fuseyard
