#pragma once

#include "editor/docks/document_panel.h"

class QListWidget;
class QListWidgetItem;
class QToolBar;

namespace fuseyard {

/// A list with buttons to add, remove and reorder, whose rows are renamed by a double click.
class OutlinePanel : public DocumentPanel {
    Q_OBJECT

protected:
    struct Names {
        QString list, add, remove, up, down;
    };

    OutlinePanel(const Names& names, QWidget* parent);

    virtual void add() = 0;
    virtual void remove() = 0;
    virtual void moveTo(int row) = 0;
    virtual void choose(int row) = 0;
    virtual void rowEdited(int row, const QListWidgetItem& item) = 0;

    /// Keeps the items that are there, as one of them may be in the middle of a signal. The last `fixedRows` stay.
    void setRows(const QStringList& names, int current, int fixedRows);
    QListWidget& list() { return *m_list; }
    QAction* addButton(const char* icon, const QString& name);
    void setAddable(bool addable);

private:
    QListWidget* m_list;
    QToolBar* m_buttons;
    QAction* m_remove;
    QAction* m_up;
    QAction* m_down;
};

class LevelsPanel final : public OutlinePanel {
    Q_OBJECT

public:
    explicit LevelsPanel(QWidget* parent = nullptr);

protected:
    void refresh() override;
    void add() override;
    void remove() override;
    void moveTo(int row) override;
    void choose(int row) override { document().setLevelIndex(row); }
    void rowEdited(int row, const QListWidgetItem& item) override;
};

/// The frontmost layer is on top.
class LayersPanel final : public OutlinePanel {
    Q_OBJECT

public:
    explicit LayersPanel(QWidget* parent = nullptr);

protected:
    void refresh() override;
    void add() override;
    void remove() override;
    void moveTo(int row) override;
    void choose(int row) override { document().setLayerIndex(flipped(row)); }
    void rowEdited(int row, const QListWidgetItem& item) override;

private:
    /// From a row to a layer's index, and back.
    int flipped(int index) const;

    QAction* m_lock;
};

} // namespace fuseyard
