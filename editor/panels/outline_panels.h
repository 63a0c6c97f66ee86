#pragma once

#include "editor/panels/document_panel.h"

class QListWidget;
class QListWidgetItem;

namespace fuseyard {

/// A list with buttons to add and remove, whose rows are renamed by a double click.
class OutlinePanel : public DocumentPanel {
    Q_OBJECT

protected:
    OutlinePanel(const QString& addLabel, const QString& removeLabel, QWidget* parent);

    virtual void add() = 0;
    virtual void remove() = 0;
    virtual void choose(int row) = 0;
    virtual void rowEdited(int row, const QListWidgetItem& item) = 0;

    /// Keeps the items that are there, as one of them may be in the middle of a signal.
    void setRows(const QStringList& names, int current, bool mayAdd);
    QListWidget& list() { return *m_list; }

private:
    QListWidget* m_list;
    QAction* m_add;
    QAction* m_remove;
};

class LevelsPanel final : public OutlinePanel {
    Q_OBJECT

public:
    explicit LevelsPanel(QWidget* parent = nullptr) : OutlinePanel(tr("Add a level"), tr("Remove the level"), parent) {}

protected:
    void refresh() override;
    void add() override;
    void remove() override;
    void choose(int row) override { document().setLevelIndex(row); }
    void rowEdited(int row, const QListWidgetItem& item) override;
};

/// The frontmost layer is on top.
class LayersPanel final : public OutlinePanel {
    Q_OBJECT

public:
    explicit LayersPanel(QWidget* parent = nullptr) : OutlinePanel(tr("Add a layer"), tr("Remove the layer"), parent) {}

protected:
    void refresh() override;
    void add() override;
    void remove() override;
    void choose(int row) override { document().setLayerIndex(flipped(row)); }
    void rowEdited(int row, const QListWidgetItem& item) override;

private:
    /// From a row to a layer's index, and back.
    int flipped(int index) const;
};

} // namespace fuseyard
