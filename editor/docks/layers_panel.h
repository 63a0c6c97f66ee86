#pragma once

#include "editor/docks/outline_panel.h"
#include "editor/widgets/previewers.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace fuseyard {

/// Shows the current level's tile layers, object layers and groups as a tree, with the frontmost on top.
class LayersPanel final : public OutlinePanel {
    Q_OBJECT

public:
    explicit LayersPanel(Previewers previewers, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void addCommands(Previewers previewers);
    /// Reuses the existing items, because one of them may be emitting a signal.
    void showNodes(QTreeWidgetItem& parent, const LayerTree& nodes);
    void showNode(QTreeWidgetItem& item, const LayerNode& node);
    void enableCommands();
    void toggleLock(const LayerNode& node);

    QTreeWidget* m_tree;
    QAction* m_remove = nullptr;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;
    QAction* m_lock = nullptr;
    QAction* m_ungroup = nullptr;
    QAction* m_takeObjects = nullptr;
};

} // namespace fuseyard
