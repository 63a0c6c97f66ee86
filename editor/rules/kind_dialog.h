#pragma once

#include "editor/rules/rule_painter.h"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace fuseyard {

/// Edits the name, the tiles and the collisions of one kind.
class KindDialog final : public QDialog {
    Q_OBJECT

public:
    /// `index` is that of the kind in the draft's set.
    KindDialog(const RuleDraft& draft, const RulePainter& painter, int index, QWidget* parent);

    /// Returns the draft's set with the kind as the dialog has it.
    RuleSet ruleSet() const;

private:
    TileKind& kind();
    void addTiles();
    void removeTiles();
    void showTiles();

    const RuleDraft& m_draft;
    const RulePainter& m_painter;
    RuleSet m_set;
    int m_index;
    QLineEdit* m_name;
    QListWidget* m_tiles;
    QListWidget* m_collisions;
};

} // namespace fuseyard
