#include "editor/widgets/code_edit.h"

#include "editor/widgets/lua_highlighter.h"

#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace fuseyard {
namespace {

constexpr int gutterWidth = 44;
constexpr QLatin1String indentation("    ");

} // namespace

CodeEdit::CodeEdit(QWidget* parent)
    : QPlainTextEdit(parent), m_gutter(new QWidget(this)), m_highlighter(new LuaHighlighter(*this)) {
    QFont fixed("DejaVu Sans Mono");
    fixed.setStyleHint(QFont::Monospace);
    fixed.setPixelSize(13);
    setFont(fixed);
    setLineWrapMode(NoWrap);
    setTabStopDistance(QFontMetricsF(fixed).horizontalAdvance(indentation));
    setViewportMargins(gutterWidth, 0, 0, 0);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, [this] { m_gutter->update(); });
}

void CodeEdit::replaceText(const QString& text) {
    const QString old = toPlainText();
    const QTextCursor before = textCursor();
    const QString lineText = before.block().text();
    const int position = before.position();
    const int column = before.positionInBlock();
    const int line = before.blockNumber();
    const int addedLines = static_cast<int>(text.count(u'\n') - old.count(u'\n'));
    const int scroll = verticalScrollBar()->value();
    setPlainText(text);

    // The cursor's line has moved by no more than the lines that were added or removed.
    QTextBlock block = document()->findBlockByNumber(std::min(line, blockCount() - 1));
    const bool isAboveAllChanges = text.startsWith(QStringView(old).left(position));
    for (int moved = 0; moved <= std::abs(addedLines) && !isAboveAllChanges; ++moved) {
        const QTextBlock candidate = document()->findBlockByNumber(line + (addedLines < 0 ? -moved : moved));
        if (candidate.isValid() && candidate.text() == lineText)
            block = candidate;
    }
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::min(column, block.length() - 1));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scroll + block.blockNumber() - line);
}

void CodeEdit::goToLine(int line) {
    if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
        setTextCursor(QTextCursor(block));
        centerCursor();
    }
}

void CodeEdit::markLines(const QList<int>& lines) {
    m_marked = lines;
    QList<QTextEdit::ExtraSelection> marks;
    for (const int line : lines) {
        QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(line - 1)), {}};
        mark.format.setBackground(QColor(0xe8, 0x48, 0x4f, 60));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        if (line > 0 && line <= blockCount())
            marks << mark;
    }
    setExtraSelections(marks);
    m_gutter->update();
}

bool CodeEdit::leavesToTheMap(const QKeyEvent& key) const {
    const bool hasHistory = document()->isUndoAvailable() || document()->isRedoAvailable();
    return m_sharesUndo && !hasHistory && (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo));
}

bool CodeEdit::event(QEvent* event) {
    // A text that was loaded anew has no history of its own, but the map's has the edits that were saved in it.
    if (event->type() == QEvent::ShortcutOverride && leavesToTheMap(*static_cast<QKeyEvent*>(event)))
        return true;
    // Qt leaves a read-only field's keys to the window's shortcuts, where they would edit the map.
    if (event->type() != QEvent::ShortcutOverride || !isReadOnly())
        return QPlainTextEdit::event(event);
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isTyping =
        key->key() < Qt::Key_F1 && !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    constexpr std::array textCommands{QKeySequence::Copy, QKeySequence::Cut, QKeySequence::Paste,
                                      QKeySequence::SelectAll};
    event->setAccepted(isTyping ||
                       std::ranges::any_of(textCommands, [&](auto command) { return key->matches(command); }));
    return true;
}

void CodeEdit::keyPressEvent(QKeyEvent* event) {
    static const QRegularExpression leadingSpace(R"(\A\s*)");
    static const QRegularExpression opensBlock(R"((\b(then|do|else|repeat)|\bfunction\b[^()]*\([^()]*\)|\{)\s*\z)");
    const bool hasNoModifier = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    if (event->key() == Qt::Key_Escape)
        focusNextChild();
    else if (hasNoModifier && !isReadOnly() && event->key() == Qt::Key_Tab && !textCursor().hasSelection())
        insertPlainText(indentation);
    else if (hasNoModifier && !isReadOnly() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        insertPlainText(u'\n' + leadingSpace.match(before).captured() +
                        (before.contains(opensBlock) ? indentation : QLatin1String()));
    else
        QPlainTextEdit::keyPressEvent(event);
}

void CodeEdit::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    emit focusLost();
}

void CodeEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    m_gutter->setGeometry(viewport()->x() - gutterWidth, viewport()->y(), gutterWidth, viewport()->height());
}

void CodeEdit::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, [this] { m_highlighter->rehighlight(); }, Qt::QueuedConnection);
}

bool CodeEdit::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Paint || watched != m_gutter)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void CodeEdit::paintGutter() {
    QPainter painter(m_gutter);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF row = blockBoundingGeometry(block).translated(contentOffset());
        if (row.top() > m_gutter->height())
            break;
        const int line = block.blockNumber() + 1;
        const bool marked = m_marked.contains(line);
        painter.setPen(marked ? QColor(0xe8, 0x48, 0x4f) : palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(0, row.top(), gutterWidth - 6, row.height()), Qt::AlignRight,
                         (marked ? "! " : "") + QString::number(line));
    }
}

} // namespace fuseyard
