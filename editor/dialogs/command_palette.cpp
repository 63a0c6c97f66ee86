#include "editor/dialogs/command_palette.h"

#include "editor/widgets/availability.h"
#include "editor/widgets/search.h"
#include "gamecore/base/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTreeWidget>

namespace fuseyard {
namespace {

/// A search field over a list of commands. The arrow keys move in the list while the field keeps the focus.
class CommandPalette final : public QDialog {
public:
    CommandPalette(const QMenuBar& menus, QWidget* parent)
        : QDialog(parent), m_search(new QLineEdit(this)), m_list(new QTreeWidget(this)), m_reason(new QLabel(this)) {
        setWindowTitle(phrase("Commands"));
        resize(520, 380);
        m_search->setPlaceholderText(phrase("Type a command"));
        m_search->setAccessibleName(m_search->placeholderText());
        m_list->setAccessibleName(windowTitle());
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusProxy(m_search);
        m_list->header()->resizeSection(0, 360);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_search);
        layout->addWidget(m_list);
        layout->addWidget(m_reason);
        m_reason->setTextFormat(Qt::PlainText);
        m_reason->setWordWrap(true);
        m_reason->setProperty("role", "hint");
        addActionsOf(menus.actions(), {});
        filter({});
        connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::filter);
        connect(m_search, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &QTreeWidget::currentItemChanged, this, &CommandPalette::showReason);
        connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
    }

    /// Returns null if nothing matches.
    QAction* selectedAction() const { return m_actions.value(m_list->indexOfTopLevelItem(m_list->currentItem())); }

    /// It stays open on a command that cannot be used now.
    void accept() override {
        if (!selectedAction() || selectedAction()->isEnabled())
            QDialog::accept();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
            QDialog::keyPressEvent(event);
            return;
        }
        QTreeWidgetItem* current = m_list->currentItem();
        if (QTreeWidgetItem* next =
                event->key() == Qt::Key_Up ? m_list->itemAbove(current) : m_list->itemBelow(current))
            m_list->setCurrentItem(next);
    }

private:
    void addActionsOf(const QList<QAction*>& actions, const QString& path) {
        for (QAction* action : actions) {
            const QString name = path + action->text().remove(u'&').remove("...");
            if (action->isSeparator() || !action->isVisible())
                continue;
            if (QMenu* menu = action->menu()) {
                // Some menus are filled only when they are about to be shown.
                emit menu->aboutToShow();
                addActionsOf(menu->actions(), name + ": ");
            } else {
                m_actions << action;
                auto* item = new QTreeWidgetItem(m_list, {name, action->shortcut().toString(QKeySequence::NativeText)});
                if (!action->isEnabled())
                    item->setForeground(0, palette().brush(QPalette::Disabled, QPalette::Text));
            }
        }
    }

    /// The first match that can be used becomes the current one, or else the first of all.
    void filter(const QString& text) {
        QTreeWidgetItem* firstMatch = nullptr;
        QTreeWidgetItem* firstEnabled = nullptr;
        for (int row = m_list->topLevelItemCount() - 1; row >= 0; --row) {
            QTreeWidgetItem* item = m_list->topLevelItem(row);
            item->setHidden(!matchesSearch(item->text(0), text));
            if (item->isHidden())
                continue;
            firstMatch = item;
            if (m_actions[row]->isEnabled())
                firstEnabled = item;
        }
        m_list->setCurrentItem(firstEnabled ? firstEnabled : firstMatch);
        showReason();
    }

    void showReason() {
        const QAction* action = selectedAction();
        m_reason->setText(action ? whyDisabled(*action) : phrase("No command has these words."));
    }

    QLineEdit* m_search;
    QTreeWidget* m_list;
    QLabel* m_reason;
    QList<QAction*> m_actions;
};

} // namespace

void runCommandPalette(const QMenuBar& menus, QWidget* parent) {
    CommandPalette palette(menus, parent);
    if (palette.exec() == QDialog::Accepted && palette.selectedAction())
        palette.selectedAction()->trigger();
}

} // namespace fuseyard
