#include "editor/dialogs/shortcuts_dialog.h"

#include "editor/widgets/availability.h"
#include "editor/widgets/search.h"
#include "gamecore/base/indexing.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace fuseyard {

ShortcutsDialog::ShortcutsDialog(ShortcutTable& table, QWidget* parent)
    : QDialog(parent), m_table(table), m_search(new QLineEdit(this)), m_list(new QTreeWidget(this)),
      m_keys(new QLineEdit(this)),
      m_status(new QLabel(tr("Choose a command, click the field, and press the new keys."), this)) {
    setWindowTitle(tr("Keyboard Shortcuts"));
    resize(620, 560);
    m_search->setPlaceholderText(tr("Search for a command or a key"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->header()->resizeSection(0, 80);
    m_list->header()->resizeSection(1, 320);
    m_keys->setAccessibleName(tr("New shortcut"));
    m_keys->setPlaceholderText(tr("Press the keys"));
    m_keys->setReadOnly(true);
    m_keys->installEventFilter(this);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    for (const ShortcutTable::Command& command : table.commands())
        m_list->addTopLevelItem(new QTreeWidgetItem({command.menu, commandNameOf(*command.action)}));
    layOut();
    refresh();

    connect(m_search, &QLineEdit::textChanged, this, &ShortcutsDialog::refresh);
    connect(m_list, &QTreeWidget::itemActivated, m_keys, [this] { m_keys->setFocus(); });
}

bool ShortcutsDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_keys || event->type() != QEvent::KeyPress)
        return QDialog::eventFilter(watched, event);
    // These only modify another key, or lead out of the field.
    constexpr std::array passed{Qt::Key_Shift,   Qt::Key_Control, Qt::Key_Alt,     Qt::Key_AltGr, Qt::Key_Meta,
                                Qt::Key_unknown, Qt::Key_Tab,     Qt::Key_Backtab, Qt::Key_Escape};
    const QKeyCombination keys = static_cast<const QKeyEvent*>(event)->keyCombination();
    if (std::ranges::count(passed, keys.key()) > 0)
        return false;
    m_list->setFocus();
    rebindCurrent(
        QKeyCombination(keys.keyboardModifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier), keys.key()));
    return true;
}

void ShortcutsDialog::layOut() {
    auto* remove = new QPushButton(tr("No Shortcut"), this);
    connect(remove, &QPushButton::clicked, this, [this] { rebindCurrent({}); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        m_table.resetAll();
        m_status->setText(tr("Every command has its usual shortcut again."));
        refresh();
    });
    // Enter in the list must press no button.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(m_keys->accessibleName(), this));
    row->addWidget(m_keys, 1);
    row->addWidget(remove);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_list, 1);
    layout->addLayout(row);
    layout->addWidget(m_status);
    layout->addWidget(buttons);
}

void ShortcutsDialog::refresh() {
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        const QAction& action = *at(m_table.commands(), row).action;
        item->setText(2, QKeySequence::listToString(action.shortcuts(), QKeySequence::NativeText));
        item->setHidden(!matchesSearch(item->text(0) + u' ' + item->text(1) + u' ' + item->text(2), m_search->text()));
        if (!item->isHidden() && !currentCommand())
            m_list->setCurrentItem(item);
    }
}

QAction* ShortcutsDialog::currentCommand() const {
    QTreeWidgetItem* item = m_list->currentItem();
    return item && !item->isHidden() ? at(m_table.commands(), m_list->indexOfTopLevelItem(item)).action : nullptr;
}

void ShortcutsDialog::rebindCurrent(const QKeySequence& keys) {
    QAction* action = currentCommand();
    if (!action)
        return;
    const Result<QAction*> loser = m_table.rebind(*action, keys);
    const QString written = keys.toString(QKeySequence::NativeText);
    if (!loser)
        m_status->setText(tr("Nothing changed: %1.").arg(loser.error().cause));
    else if (*loser)
        m_status->setText(tr("%1 now runs \"%2\", and no longer \"%3\".")
                              .arg(written, commandNameOf(*action), commandNameOf(**loser)));
    else if (keys.isEmpty())
        m_status->setText(tr("\"%1\" has no shortcut now.").arg(commandNameOf(*action)));
    else
        m_status->setText(tr("%1 now runs \"%2\".").arg(written, commandNameOf(*action)));
    refresh();
}

} // namespace fuseyard
