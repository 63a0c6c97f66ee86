#pragma once

#include "editor/rules/rule_painter.h"

#include <QDialog>

class QLabel;

namespace fuseyard {

class Form;
class RulePreview;

/// The dialog in which the rules of a layer are edited, beside a preview of the level. It changes only its draft.
class RuleEditor final : public QDialog {
    Q_OBJECT

public:
    /// The draft must outlive the dialog. The preview begins with `area` in view, in units.
    RuleEditor(RuleDraft& draft, SpriteCache& sprites, const QRectF& area, QWidget* parent);

    /// Asks before changes are dropped.
    void reject() override;

protected:
    void showEvent(QShowEvent* event) override;
    /// Enter ends a field, and not the dialog.
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makePreviewColumn();
    QLayout* makeBottomRow();
    /// The new rule's pattern is what lies around the spot that was clicked in the preview.
    void addRule();
    void showSummary();

    RuleDraft& m_draft;
    RulePainter m_painter;
    QRectF m_firstArea;
    RulePreview* m_preview;
    Form* m_form;
    QLabel* m_summary;
};

} // namespace fuseyard
