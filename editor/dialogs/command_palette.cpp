#include "editor/dialogs/command_palette.h"

#include "editor/widgets/search.h"
#include "gamecore/base/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTreeWidget>

namespace fuseyard {
namespace {

class CommandPalette final : public QDialog {
public:
    CommandPalette(const QMenuBar& menus, QWidget* parent)
        : QDialog(parent), m_search(new QLineEdit(this)), m_list(new QTreeWidget(this)) {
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
        collect(menus.actions(), {});
        narrow({});
        connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::narrow);
        connect(m_search, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
    }

    /// Null when nothing matches.
    QAction* chosen() const { return m_actions.value(m_list->indexOfTopLevelItem(m_list->currentItem())); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
            return QDialog::keyPressEvent(event);
        QTreeWidgetItem* now = m_list->currentItem();
        if (QTreeWidgetItem* next = event->key() == Qt::Key_Up ? m_list->itemAbove(now) : m_list->itemBelow(now))
            m_list->setCurrentItem(next);
    }

private:
    void collect(const QList<QAction*>& actions, const QString& path) {
        for (QAction* action : actions) {
            const QString name = path + action->text().remove(u'&').remove("...");
            if (action->isSeparator() || !action->isEnabled() || !action->isVisible())
                continue;
            if (QMenu* menu = action->menu()) {
                // Some are filled only then.
                emit menu->aboutToShow();
                collect(menu->actions(), name + ": ");
            } else {
                m_actions << action;
                m_list->addTopLevelItem(
                    new QTreeWidgetItem({name, action->shortcut().toString(QKeySequence::NativeText)}));
            }
        }
    }

    void narrow(const QString& text) {
        m_list->setCurrentItem(nullptr);
        for (int row = m_list->topLevelItemCount() - 1; row >= 0; --row) {
            QTreeWidgetItem* item = m_list->topLevelItem(row);
            item->setHidden(!matchesSearch(item->text(0), text));
            if (!item->isHidden())
                m_list->setCurrentItem(item);
        }
    }

    QLineEdit* m_search;
    QTreeWidget* m_list;
    QList<QAction*> m_actions;
};

} // namespace

void runCommandPalette(const QMenuBar& menus, QWidget* parent) {
    CommandPalette palette(menus, parent);
    if (palette.exec() == QDialog::Accepted && palette.chosen())
        palette.chosen()->trigger();
}

} // namespace fuseyard
