#pragma once

#include "editor/docks/document_panel.h"

#include <functional>

class QAbstractItemView;
class QMenu;
class QToolBar;

namespace fuseyard {

/// A view whose rows are renamed by a double click, with a row of buttons below it and a context menu.
class OutlinePanel : public DocumentPanel {
    Q_OBJECT

public:
    void addCommandButton(QAction& command);
    /// Adds commands to the context menu, which also has those of the buttons.
    void addMenuCommands(const QList<QAction*>& commands);

protected:
    /// The panel takes the view over.
    OutlinePanel(QAbstractItemView* view, const QString& name, QWidget* parent);

    /// Adds a command to the context menu only.
    QAction* addMenuCommand(const char* icon, const QString& name, const std::function<void()>& run);
    QAction* addButton(const char* icon, const QString& name, const std::function<void()>& run);

private:
    QToolBar* m_buttons;
    QMenu* m_menu;
};

} // namespace fuseyard
