#include "editor/together/together_panel.h"

#include "editor/widgets/availability.h"
#include "gamecore/base/indexing.h"
#include "gamecore/protocol/framing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace fuseyard {
namespace {

QWidget* columnOf(QWidget* parent, std::initializer_list<QWidget*> widgets) {
    auto* column = new QWidget(parent);
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        widget->setMinimumWidth(1);
        layout->addWidget(widget);
    }
    return column;
}

QIcon dotIn(const QColor& colour) {
    constexpr int side = 32;
    QPixmap dot(side, side);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 2));
    painter.setBrush(colour);
    painter.drawEllipse(QRect(4, 4, side - 8, side - 8));
    painter.end();
    return dot;
}

} // namespace

TogetherPanel::TogetherPanel(QWidget* parent)
    : QWidget(parent), m_state(new QLabel(this)), m_people(new QListWidget(this)), m_chat(new QPlainTextEdit(this)),
      m_message(new QLineEdit(this)), m_notes(new QListWidget(this)),
      m_removeNote(new QPushButton(tr("Remove"), this)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 4);
    layout->addWidget(makePeopleColumn(), 3);
    layout->addWidget(makeChatColumn(), 4);
    layout->addWidget(makeNotesColumn(), 3);
    for (QWidget* list : std::initializer_list<QWidget*>{m_people, m_chat, m_notes}) {
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        list->setMinimumHeight(64);
    }
}

QWidget* TogetherPanel::makePeopleColumn() {
    m_state->setTextFormat(Qt::PlainText);
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_state->setFixedHeight(m_message->sizeHint().height());
    m_people->setAccessibleName(tr("Designers"));
    m_people->setToolTip(tr("Click someone to follow their view, and again to stop."));
    m_people->setSelectionMode(QAbstractItemView::NoSelection);
    m_people->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto toggleFollowing = [this](const QListWidgetItem* item) {
        const int designer = item->data(Qt::UserRole).toInt();
        if (m_session)
            m_session->presence().follow(m_session->presence().followed() == designer ? 0 : designer);
    };
    connect(m_people, &QListWidget::itemClicked, this, toggleFollowing);
    auto* byKey = new QAction(m_people);
    byKey->setShortcuts({Qt::Key_Return, Qt::Key_Space});
    byKey->setShortcutContext(Qt::WidgetShortcut);
    m_people->addAction(byKey);
    connect(byKey, &QAction::triggered, this, [this, toggleFollowing] {
        if (const QListWidgetItem* item = m_people->currentItem())
            toggleFollowing(item);
    });
    return columnOf(this, {m_people, m_state});
}

QWidget* TogetherPanel::makeChatColumn() {
    m_chat->setAccessibleName(tr("Chat"));
    m_chat->setReadOnly(true);
    m_chat->setPlaceholderText(tr("The chat is empty."));
    m_chat->setTabChangesFocus(true);
    m_message->setAccessibleName(tr("Message"));
    m_message->setPlaceholderText(tr("Say something"));
    m_message->setMaxLength(protocol::longestChat);
    connect(m_message, &QLineEdit::returnPressed, this, [this] {
        if (m_session && !m_message->text().trimmed().isEmpty() &&
            m_session->request(collab::ChatLine{m_message->text()}))
            m_message->clear();
    });
    return columnOf(this, {m_chat, m_message});
}

QWidget* TogetherPanel::makeNotesColumn() {
    m_notes->setAccessibleName(tr("Notes"));
    m_notes->setToolTip(tr("To pin a note, choose Pin a Note from the Together menu. Click a note to go there."));
    m_notes->setWordWrap(true);
    m_notes->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto reveal = [this] {
        if (const collab::Note* note = selectedNote())
            m_session->presence().reveal(*note);
    };
    connect(m_notes, &QListWidget::itemClicked, this, reveal);
    connect(m_notes, &QListWidget::itemActivated, this, reveal);
    connect(m_notes, &QListWidget::currentRowChanged, this, &TogetherPanel::showState);
    connect(m_removeNote, &QPushButton::clicked, this, [this] {
        if (const collab::Note* note = selectedNote())
            m_session->request(collab::Note{note->id});
    });
    return columnOf(this, {m_notes, m_removeNote});
}

void TogetherPanel::setSession(LiveSession* session) {
    if (m_session == session)
        return;
    if (m_session) {
        m_session->disconnect(this);
        m_session->presence().disconnect(this);
        m_session->view().document().disconnect(this);
    }
    m_session = session;
    if (!session)
        return;
    connect(session, &LiveSession::stateChanged, this, &TogetherPanel::showState);
    connect(session, &LiveSession::chatChanged, this, &TogetherPanel::showChat);
    // A click on the list must not delete the item that it is on.
    connect(&session->presence(), &PresenceDisplay::peopleChanged, this, &TogetherPanel::showPeople,
            Qt::QueuedConnection);
    connect(&session->view().document(), &Document::changeFinished, this, &TogetherPanel::showPeople,
            Qt::QueuedConnection);
    connect(&session->presence(), &PresenceDisplay::notesChanged, this, &TogetherPanel::showNotes);
    showPeople();
    showChat();
    showNotes();
}

void TogetherPanel::showState() {
    // A single edit is nearly always on its way, and saying so would make the text flicker.
    constexpr int fewestWorthTelling = 3;
    if (!m_session)
        return;
    const int pending = m_session->pendingCount();
    const bool isViewer = m_session->role() == collab::Viewer;
    if (!m_session->isConnected())
        m_state->setText(pending > 0 ? tr("Offline, %1 unsent").arg(pending) : tr("Offline"));
    else if (pending >= fewestWorthTelling)
        m_state->setText(tr("Sending edits: %1").arg(pending));
    else
        m_state->setText(isViewer ? tr("Live, view only") : tr("Live"));
    const QString whyNot = isViewer ? tr("Your invite only lets you look.") : tr("Select a note first.");
    setWhyDisabled(*m_removeNote, selectedNote() && !isViewer ? QString() : whyNot);
}

void TogetherPanel::showPeople() {
    if (!m_session)
        return;
    const int row = m_people->currentRow();
    const Map& map = m_session->view().document().map();
    m_people->clear();
    if (!m_session->ownName().isEmpty())
        m_people->addItem(new QListWidgetItem(dotIn(Qt::white), tr("%1 (you)").arg(m_session->ownName())));
    for (const auto& [id, other] : m_session->presence().others()) {
        QStringList parts{other.name};
        if (id == m_session->presence().followed())
            parts << tr("you follow");
        if (other.role != collab::Editor)
            parts << (other.role == collab::Owner ? tr("owner") : tr("looking"));
        if (const std::optional<int> level = map.findLevel(other.level); level && map.levels.size() > 1)
            parts << excerpt(at(map.levels, *level).name);
        auto* item = new QListWidgetItem(dotIn(colourOfDesigner(id)), parts.join(" · "), m_people);
        item->setData(Qt::UserRole, id);
    }
    m_people->setCurrentRow(row);
    showState();
}

void TogetherPanel::showChat() {
    QStringList lines;
    for (const collab::ChatLine& line : m_session->chat())
        lines << line.author + ": " + line.text;
    m_chat->setPlainText(lines.join(u'\n'));
    m_chat->moveCursor(QTextCursor::End);
}

void TogetherPanel::showNotes() {
    m_notes->clear();
    for (const collab::Note& note : m_session->presence().notes())
        m_notes->addItem(excerpt(note.author) + ": " + note.text);
    if (m_notes->count() == 0 && m_session->isConnected())
        (new QListWidgetItem(tr("No note is pinned."), m_notes))->setFlags(Qt::NoItemFlags);
    showState();
}

const collab::Note* TogetherPanel::selectedNote() const {
    if (!m_session || !hasIndex(m_session->presence().notes(), m_notes->currentRow()))
        return nullptr;
    return &at(m_session->presence().notes(), m_notes->currentRow());
}

} // namespace fuseyard
