#pragma once

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace fuseyard {

/// A text field for Lua, with syntax highlighting, line numbers and automatic indentation.
class CodeEdit final : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEdit(QWidget* parent = nullptr);

    /// Shows another version of the text. The cursor stays with the words around it, and the view does not move.
    void replaceText(const QString& text);
    /// Sets whether Undo and Redo go to the window's commands while the text has no history of its own.
    void setSharesUndo(bool shares) { m_sharesUndo = shares; }
    /// Lines are counted from 1.
    void goToLine(int line);
    /// Marks these lines as having errors, instead of those that were marked before.
    void markLines(const QList<int>& lines);

signals:
    void focusLost();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool leavesToTheMap(const QKeyEvent& key) const;
    void paintGutter();

    QWidget* m_gutter;
    QSyntaxHighlighter* m_highlighter;
    QList<int> m_marked;
    bool m_sharesUndo = false;
};

} // namespace fuseyard
