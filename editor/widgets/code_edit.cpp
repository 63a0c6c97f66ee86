#include "editor/widgets/code_edit.h"

#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace fuseyard {
namespace {

constexpr int gutterWidth = 44;
constexpr QLatin1String indentation("    ");

class LuaHighlighter final : public QSyntaxHighlighter {
public:
    explicit LuaHighlighter(QPlainTextEdit& edit) : QSyntaxHighlighter(edit.document()), m_edit(edit) {}

protected:
    /// A block's state tells the long bracket that is open at its end: twice its level, plus 1 for a comment.
    void highlightBlock(const QString& text) override {
        static const QRegularExpression token(
            R"re((--)?\[(=*)\[|(--.*)|("(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?)|\b(\d[\w.]*|true|false|nil)\b)re"
            R"re(|\b(and|break|do|else|elseif|end|for|function|goto|if|in|local|not|or|repeat|return|then|until|while)\b)re"
            R"re(|\b(self|game|level|hud|camera|math|string|table|print|link|choice|i?pairs)\b|\w+)re");
        int open = previousBlockState();
        for (qsizetype place = 0; place < text.size();) {
            if (open >= 0) {
                const QString closing = u']' + QString(open / 2, u'=') + u']';
                const qsizetype found = text.indexOf(closing, place);
                const qsizetype end = found < 0 ? text.size() : found + closing.size();
                tint(std::exchange(place, end), end, open % 2 == 1 ? Comment : Text);
                open = found < 0 ? open : -1;
                continue;
            }
            const QRegularExpressionMatch match = token.match(text, place);
            if (!match.hasMatch())
                break;
            place = match.capturedEnd();
            if (match.lastCapturedIndex() == 2)
                open = static_cast<int>(match.capturedLength(2) * 2 + match.capturedLength(1) / 2);
            if (match.lastCapturedIndex() >= 2)
                tint(match.capturedStart(), place,
                     open < 0        ? static_cast<Role>(match.lastCapturedIndex() - 3)
                     : open % 2 == 1 ? Comment
                                     : Text);
        }
        setCurrentBlockState(open);
    }

private:
    enum Role : std::uint8_t { Comment, Text, Constant, Keyword, Api };

    void tint(qsizetype from, qsizetype to, Role role) {
        constexpr std::array<QRgb, 5> onDark{0x9a93b8, 0x9bdc4a, 0xff9d5c, 0xc9a2ff, 0x6cc8ff};
        constexpr std::array<QRgb, 5> onLight{0x6b6585, 0x2a7a1e, 0xb04a00, 0x6a2fd0, 0x0a62a8};
        const bool dark = m_edit.palette().color(QPalette::Base).lightness() < 128;
        setFormat(static_cast<int>(from), static_cast<int>(to - from), QColor((dark ? onDark : onLight)[role]));
    }

    const QPlainTextEdit& m_edit;
};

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

bool CodeEdit::event(QEvent* event) {
    // Qt leaves a read-only field's keys to the window's shortcuts, where they would edit the map.
    if (event->type() != QEvent::ShortcutOverride || !isReadOnly())
        return QPlainTextEdit::event(event);
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool types = key->key() < Qt::Key_F1 && !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    constexpr std::array textCommands{QKeySequence::Copy, QKeySequence::Cut, QKeySequence::Paste,
                                      QKeySequence::SelectAll};
    event->setAccepted(types || std::ranges::any_of(textCommands, [&](auto command) { return key->matches(command); }));
    return true;
}

void CodeEdit::keyPressEvent(QKeyEvent* event) {
    static const QRegularExpression leading(R"(\A\s*)");
    static const QRegularExpression opens(R"((\b(then|do|else|repeat)|\bfunction\b[^()]*\([^()]*\)|\{)\s*\z)");
    const bool plain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    if (event->key() == Qt::Key_Escape)
        focusNextChild();
    else if (plain && !isReadOnly() && event->key() == Qt::Key_Tab && !textCursor().hasSelection())
        insertPlainText(indentation);
    else if (plain && !isReadOnly() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        insertPlainText(u'\n' + leading.match(before).captured() +
                        (before.contains(opens) ? indentation : QLatin1String()));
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
