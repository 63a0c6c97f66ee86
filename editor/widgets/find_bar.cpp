#include "editor/widgets/find_bar.h"

#include "editor/widgets/icons.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

namespace fuseyard {

FindBar::FindBar(QPlainTextEdit& text, QWidget* parent)
    : QWidget(parent), m_text(text), m_words(new QLineEdit(this)), m_result(new QLabel(this)) {
    m_words->setPlaceholderText(tr("Find"));
    m_words->setAccessibleName(tr("Find"));
    m_result->setProperty("role", "hint");
    m_result->setMinimumWidth(70);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_words, 1);
    layout->addWidget(m_result);
    const auto addButton = [&](const char* icon, const QString& name, const std::function<void()>& act) {
        auto* button = new QToolButton(this);
        button->setIcon(themedIcon(icon));
        button->setAccessibleName(name);
        button->setToolTip(name);
        connect(button, &QToolButton::clicked, this, act);
        layout->addWidget(button);
    };
    addButton("up", tr("Find the previous"), [this] { findWords(Direction::Previous); });
    addButton("down", tr("Find the next"), [this] { findWords(Direction::Next); });
    addButton("close", tr("Stop finding"), [this] { hide(); });
    connect(m_words, &QLineEdit::textEdited, this, [this] { findWords(Direction::Here); });
    m_words->installEventFilter(this);
    text.installEventFilter(this);
    hide();
}

void FindBar::open() {
    const QString selected = m_text.textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_words->setText(selected);
    m_result->clear();
    show();
    m_words->setFocus();
    m_words->selectAll();
}

void FindBar::findWords(Direction direction) {
    const QString words = m_words->text();
    const auto flags = direction == Direction::Previous ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor from = m_text.textCursor();
    if (direction == Direction::Here)
        from.setPosition(from.selectionStart());
    QTextCursor found = m_text.document()->find(words, from, flags);
    if (found.isNull()) {
        QTextCursor end = from;
        end.movePosition(direction == Direction::Previous ? QTextCursor::End : QTextCursor::Start);
        found = m_text.document()->find(words, end, flags);
    }
    m_text.setTextCursor(found.isNull() ? from : found);
    if (found.isNull()) {
        m_result->setText(words.isEmpty() ? QString() : tr("Not found"));
        return;
    }
    const QString all = m_text.toPlainText();
    m_result->setText(tr("%1 of %2")
                          .arg(all.left(found.selectionEnd()).count(words, Qt::CaseInsensitive))
                          .arg(all.count(words, Qt::CaseInsensitive)));
}

bool FindBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    const bool opens = key.matches(QKeySequence::Find);
    if (!opens && (watched != m_words || (!isEnter && key.key() != Qt::Key_Escape)))
        return false;
    // Accepting the override keeps the key from the window's shortcuts, and it then comes as a press.
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    if (opens) {
        open();
    } else if (isEnter) {
        findWords(key.modifiers().testFlag(Qt::ShiftModifier) ? Direction::Previous : Direction::Next);
    } else {
        m_text.setFocus();
        hide();
    }
    return true;
}

} // namespace fuseyard
