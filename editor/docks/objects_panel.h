#pragma once

#include "editor/docks/document_panel.h"

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace fuseyard {

/// Lists the objects of all levels, finds them by their kind, name, id or properties, and goes to them.
class ObjectsPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit ObjectsPanel(QWidget* parent = nullptr);

    void focusSearch();
    /// The list is kept up to date only while it can be seen.
    void setInSight(bool isInSight);

protected:
    void refresh() override;

private:
    /// All that the rows are made from.
    struct Inputs {
        QUuid document;
        QString search;
        QStringList levelNames;
        std::vector<Shared<std::vector<Object>>> objects;

        bool operator==(const Inputs&) const = default;
    };

    void fill();
    void showSelection();
    void selectChosen();

    QLineEdit* m_search;
    QTreeWidget* m_tree;
    QLabel* m_count;
    Inputs m_listed;
    bool m_isInSight = false;
    bool m_isSelecting = false;
};

} // namespace fuseyard
