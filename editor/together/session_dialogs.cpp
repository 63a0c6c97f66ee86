#include "editor/together/session_dialogs.h"

#include "editor/dialogs/dialogs.h"
#include "editor/widgets/availability.h"
#include "gamecore/base/indexing.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include <ranges>

namespace fuseyard {
namespace {

QString localTimeOf(qint64 seconds) {
    return QDateTime::fromSecsSinceEpoch(seconds).toString("yyyy-MM-dd HH:mm:ss");
}

/// A window with a sentence, a table and a row of buttons. The first column of the table has each row's number.
class TableDialog : public QDialog {
public:
    TableDialog(LiveSession& session, const QString& title, const QString& hint, const QStringList& columns)
        : QDialog(&session.view()), session(session), table(new QTreeWidget(this)), m_buttons(new QHBoxLayout) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        resize(760, 420);
        table->setAccessibleName(title);
        table->setHeaderLabels(columns);
        table->setRootIsDecorated(false);
        table->setUniformRowHeights(true);
        table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        auto* label = new QLabel(hint, this);
        label->setWordWrap(true);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(label);
        layout->addWidget(table);
        layout->addLayout(m_buttons);
        m_buttons->addStretch();
        auto* close = new QPushButton(phrase("Close"), this);
        m_buttons->addWidget(close);
        connect(close, &QPushButton::clicked, this, &QDialog::close);
        connect(&session, &LiveSession::ended, this, &QDialog::close);
    }

protected:
    QPushButton* addButton(const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text, this);
        button->setAutoDefault(false);
        m_buttons->insertWidget(m_buttons->count() - 2, button);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    }

    QString selectedText(int column) const {
        return table->currentItem() ? table->currentItem()->text(column) : QString();
    }

    /// Sends the message once the designer has agreed. The box goes with this window if the session ends meanwhile.
    void requestIfAgreed(const QString& question, const collab::Message& message) {
        auto* box = new PlainMessageBox(QMessageBox::Question, question, QMessageBox::Yes | QMessageBox::Cancel, this);
        box->setAttribute(Qt::WA_DeleteOnClose);
        connect(box, &QDialog::finished, &session, [&asked = session, message](int answer) {
            if (answer == QMessageBox::Yes)
                asked.request(message);
        });
        box->open();
    }

    LiveSession& session;
    QTreeWidget* table;

private:
    QHBoxLayout* m_buttons;
};

/// The newest revisions come first, and it follows new ones.
class SharedHistoryDialog final : public TableDialog {
public:
    explicit SharedHistoryDialog(LiveSession& shown)
        : TableDialog(shown, phrase("History of the shared map"),
                      phrase("Restoring and taking back add a new revision, so they can be reversed here too."),
                      {phrase("Revision"), phrase("When"), phrase("Who"), phrase("What"), phrase("Where")}) {
        constexpr int refreshMilliseconds = 1000;
        m_restore = addButton(phrase("Restore this state"), [this] {
            requestIfAgreed(phrase("Bring the map back to revision %1 for everyone?", selectedText(0)),
                            collab::Restore{selectedText(0).toInt()});
        });
        m_takeBack = addButton(phrase("Take back this person's edits"), [this] {
            const QString name = selectedText(authorColumn);
            requestIfAgreed(phrase("Take back all edits of %1? What the others have done stays.", name),
                            collab::TakeBack{name});
        });
        m_older =
            addButton(phrase("Show older"), [this] { session.request(collab::History{m_revisions.begin()->first}); });
        m_refresh.setSingleShot(true);
        connect(&m_refresh, &QTimer::timeout, &session, [this] { session.request(collab::History{}); });
        connect(&session, &LiveSession::revisionChanged, this, [this] {
            if (!m_refresh.isActive())
                m_refresh.start(refreshMilliseconds);
        });
        connect(&session, &LiveSession::historyArrived, this, &SharedHistoryDialog::add);
        connect(table, &QTreeWidget::currentItemChanged, this, &SharedHistoryDialog::enableButtons);
        enableButtons();
    }

private:
    static constexpr int authorColumn = 2;

    void add(const collab::History& page) {
        if (page.revisions.empty())
            return;
        // The newest page replaces the list unless it continues it, as it does not after a backup was restored.
        const auto known = m_revisions.find(page.revisions.back().number);
        if (page.before == 0 &&
            (known == m_revisions.end() || m_revisions.rbegin()->first > page.revisions.front().number))
            m_revisions.clear();
        for (const collab::Revision& revision : page.revisions)
            m_revisions[revision.number] = revision;
        const QString selected = selectedText(0);
        table->clear();
        for (const auto& [number, each] : std::views::reverse(m_revisions)) {
            auto* row = new QTreeWidgetItem(
                table, {QString::number(each.number), localTimeOf(each.time), each.author, each.label, each.summary});
            if (row->text(0) == selected)
                table->setCurrentItem(row);
        }
        enableButtons();
    }

    void enableButtons() {
        QString whyNot = table->currentItem() ? QString() : phrase("Select a revision first.");
        if (session.role() != collab::Owner)
            whyNot = phrase("Only the map's owner can do this.");
        setWhyDisabled(*m_restore, whyNot);
        setWhyDisabled(*m_takeBack, whyNot);
        m_older->setVisible(!m_revisions.empty() && m_revisions.begin()->first > 0);
    }

    std::map<int, collab::Revision> m_revisions;
    QPushButton* m_restore = nullptr;
    QPushButton* m_takeBack = nullptr;
    QPushButton* m_older = nullptr;
    QTimer m_refresh;
};

/// Lists the invites that are in force.
class InvitesDialog final : public TableDialog {
public:
    explicit InvitesDialog(LiveSession& shown)
        : TableDialog(
              shown, phrase("Invites"),
              phrase(
                  "Whoever has an invite can use it. Make one for each person if you want to revoke them one by one. "
                  "A new invite is copied to the clipboard, and cannot be shown again."),
              {phrase("Number"), phrase("Lets them"), phrase("Made"), phrase("Used by")}) {
        addButton(phrase("New invite to edit"), [this] { make(collab::Editor); });
        addButton(phrase("New invite to look"), [this] { make(collab::Viewer); });
        QPushButton* revoke = addButton(phrase("Revoke"), [this] {
            requestIfAgreed(phrase("Revoke invite %1? Everyone who came by it is sent away.", selectedText(0)),
                            collab::Invites{selectedText(0).toInt()});
        });
        const auto enableRevoking = [this, revoke] {
            setWhyDisabled(*revoke, table->currentItem() ? QString() : phrase("Select an invite first."));
        };
        connect(table, &QTreeWidget::currentItemChanged, this, enableRevoking);
        connect(&session, &LiveSession::invitesArrived, this, &InvitesDialog::list);
        enableRevoking();
    }

private:
    void make(int role) {
        if (session.request(collab::NewInvite{role}))
            session.request(collab::Invites{});
    }

    void list(const collab::Invites& answer) {
        const QStringList rights{phrase("look"), phrase("edit"), phrase("edit, as the owner")};
        table->clear();
        for (const collab::InviteSummary& invite : answer.invites) {
            QStringList users{excerpt(invite.lastUser)};
            for (const QString& user : invite.earlierUsers)
                users << excerpt(user);
            new QTreeWidgetItem(table, {QString::number(invite.id), rights.value(invite.role),
                                        localTimeOf(invite.madeAt), users.join(", ")});
        }
    }
};

} // namespace

void showSharedHistory(LiveSession& session) {
    if (session.request(collab::History{}))
        (new SharedHistoryDialog(session))->show();
}

bool confirmClosingWithUnsentEdits(LiveSession& session) {
    const Result<> stored = session.storePendingEdits();
    if (stored && (session.isConnected() || session.pendingCount() == 0))
        return true;
    const QString text =
        stored ? phrase("Edits that the others have not got yet: %1. They are kept, and sent when you next start the "
                        "editor or open the invite. Close the map?",
                        session.pendingCount())
               : phrase("Your unsent edits cannot be kept: %1 Close the map anyway?", stored.error().toString());
    PlainMessageBox box(stored ? QMessageBox::Question : QMessageBox::Warning, text,
                        QMessageBox::Yes | QMessageBox::Cancel, &session.view());
    return box.exec() == QMessageBox::Yes;
}

void showInvites(LiveSession& session) {
    if (session.request(collab::Invites{}))
        (new InvitesDialog(session))->show();
}

} // namespace fuseyard
