#include "editor/dialogs/manual_window.h"

#include "editor/widgets/availability.h"
#include "editor/widgets/icons.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>
#include <QToolTip>

namespace fuseyard {

void ManualWindow::open(QWidget& window, const QString& topic) {
    auto* manual = window.findChild<ManualWindow*>();
    if (!manual)
        manual = new ManualWindow(window);
    manual->show();
    manual->raise();
    manual->activateWindow();
    manual->follow(topic.isEmpty() ? ManualView::pages().front() : QUrl("qrc:/manual/docs/" + topic));
    manual->m_view->setFocus();
}

void ManualWindow::offerIn(QDialog& dialog, const QString& topic) {
    new QShortcut(Qt::Key_F1, &dialog, [&dialog, topic] { open(dialog, topic); });
}

ManualWindow::ManualWindow(QWidget& parent)
    : QDialog(&parent), m_search(new QLineEdit(this)), m_pages(new QListWidget(this)), m_view(new ManualView(this)),
      m_back(new QPushButton(themedIcon("back"), tr("Back"), this)) {
    setWindowTitle(tr("Fuseyard Manual"));
    resize(QSize(980, 660).boundedTo(parent.size()));
    m_search->setPlaceholderText(tr("Search all pages"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setFixedWidth(230);
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setFixedWidth(230);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setAccessibleName(tr("Manual"));
    m_back->setAutoDefault(false);
    for (const QUrl& page : ManualView::pages()) {
        const QString title = ManualView::markdownOf(page).section(u'\n', 0, 0).remove(u'#').trimmed();
        auto* item = new QListWidgetItem(title, m_pages);
        item->setData(Qt::UserRole, page);
    }
    auto* side = new QVBoxLayout;
    side->addWidget(m_search);
    side->addWidget(m_pages, 1);
    side->addWidget(m_back);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(side);
    layout->addWidget(m_view, 1);

    connect(m_view, &ManualView::anchorClicked, this,
            [this](const QUrl& link) { follow(m_view->page().resolved(link)); });
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (!item || item->data(Qt::UserRole).toUrl() == m_view->page())
            return;
        follow(item->data(Qt::UserRole).toUrl());
        findNext();
    });
    connect(m_back, &QPushButton::clicked, this, [this] {
        m_visited.removeLast();
        showLatest();
    });
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    new QShortcut(QKeySequence::Find, this, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
}

void ManualWindow::follow(const QUrl& url) {
    if (url.scheme() != u"qrc") {
        QDesktopServices::openUrl(url);
    } else if (ManualView::pages().contains(url.adjusted(QUrl::RemoveFragment))) {
        m_visited << url;
        showLatest();
    } else {
        QToolTip::showText(QCursor::pos(), tr("This is a folder of Fuseyard's source code."), this);
    }
}

void ManualWindow::showLatest() {
    m_view->showPage(m_visited.back());
    m_pages->setCurrentRow(static_cast<int>(ManualView::pages().indexOf(m_view->page())));
    setWhyDisabled(*m_back, m_visited.size() > 1 ? QString() : tr("This is the first page that you opened."));
}

/// Lists only the pages that have the words, and goes to their first place.
void ManualWindow::search() {
    const QSignalBlocker blocker(m_pages);
    QList<QUrl> found;
    for (int row = 0; row < m_pages->count(); ++row) {
        const QUrl page = m_pages->item(row)->data(Qt::UserRole).toUrl();
        const bool matches = ManualView::markdownOf(page).simplified().contains(m_search->text(), Qt::CaseInsensitive);
        m_pages->item(row)->setHidden(!matches);
        if (matches)
            found << page;
    }
    if (!found.isEmpty() && !found.contains(m_view->page()))
        follow(found.front());
    m_view->moveCursor(QTextCursor::Start);
    findNext();
}

void ManualWindow::findNext() {
    if (m_search->text().isEmpty() || m_view->find(m_search->text()))
        return;
    m_view->moveCursor(QTextCursor::Start);
    m_view->find(m_search->text());
}

} // namespace fuseyard
