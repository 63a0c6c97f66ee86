#pragma once

#include "editor/docks/document_panel.h"
#include "editor/widgets/previewers.h"

class QListWidget;
class QListWidgetItem;
class QToolBar;

namespace fuseyard {

/// A list with buttons to add, remove and reorder, whose rows are renamed by a double click.
class OutlinePanel : public DocumentPanel {
    Q_OBJECT

protected:
    /// The accessible names of the list and of its buttons.
    struct Names {
        QString list;
        QString add;
        QString remove;
        QString up;
        QString down;
    };

    OutlinePanel(const Names& names, QWidget* parent);

    virtual void add() = 0;
    virtual void remove() = 0;
    virtual void moveTo(int row) = 0;
    virtual void makeCurrent(int row) = 0;
    virtual void rowEdited(int row, const QListWidgetItem& item) = 0;

    /// Reuses the existing items, because one of them may be emitting a signal. The last `fixedRows` rows cannot be
    /// moved
    /// or removed.
    void setRows(const QStringList& names, int current, int fixedRows);
    QListWidget& list() { return *m_list; }
    QAction* addButton(const char* icon, const QString& name);
    void setAddable(bool addable);

private:
    QListWidget* m_list;
    QToolBar* m_buttons;
    QAction* m_add = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;
};

/// Lists the map's levels.
class LevelsPanel final : public OutlinePanel {
    Q_OBJECT

public:
    explicit LevelsPanel(QWidget* parent = nullptr);

protected:
    void refresh() override;
    void add() override;
    void remove() override;
    void moveTo(int row) override;
    void makeCurrent(int row) override { document().setLevelIndex(row); }
    void rowEdited(int row, const QListWidgetItem& item) override;
};

/// Lists the current level's layers, with the frontmost on top.
class LayersPanel final : public OutlinePanel {
    Q_OBJECT

public:
    explicit LayersPanel(Previewers previewers, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void add() override;
    void remove() override;
    void moveTo(int row) override;
    void makeCurrent(int row) override { document().setLayerIndex(reversedIndex(row)); }
    void rowEdited(int row, const QListWidgetItem& item) override;

private:
    /// Converts a row to a layer's index, or the other way round.
    int reversedIndex(int index) const;

    QAction* m_lock;
};

} // namespace fuseyard
