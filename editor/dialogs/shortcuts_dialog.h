#pragma once

#include "editor/widgets/shortcut_table.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace fuseyard {

/// Lists the editor's commands with their shortcuts, and changes those at once.
class ShortcutsDialog final : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(ShortcutTable& table, QWidget* parent);

protected:
    /// Takes the keys that are pressed in the field for the new shortcut.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOut();
    void refresh();
    /// Returns null if no row is current.
    QAction* currentCommand() const;
    void rebindCurrent(const QKeySequence& keys);

    ShortcutTable& m_table;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    QLineEdit* m_keys;
    QLabel* m_status;
};

} // namespace fuseyard
