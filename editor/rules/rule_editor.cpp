#include "editor/rules/rule_editor.h"

#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/manual_window.h"
#include "editor/rules/list_parts.h"
#include "editor/rules/outputs_panel.h"
#include "editor/rules/pattern_panel.h"
#include "editor/rules/rule_list.h"
#include "editor/rules/rule_preview.h"
#include "editor/rules/rule_rows.h"
#include "editor/widgets/form.h"
#include "editor/widgets/icons.h"
#include "gamecore/autotile/source_kinds.h"
#include "gamecore/base/indexing.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QScreen>
#include <QToolButton>

namespace fuseyard {
namespace {

/// Returns conditions that hold for a cell and the four beside it.
std::vector<RuleCondition> patternAround(const RuleDraft& draft, Cell cell, RuleSet& rules) {
    const std::vector<TileGrid> sources = sourceGridsOf(draft.level(), draft.state().layer);
    std::vector<RuleCondition> pattern;
    for (const Cell offset : {Cell{0, -1}, {-1, 0}, {0, 0}, {1, 0}, {0, 1}}) {
        RuleCondition& condition = pattern.emplace_back(RuleCondition{offset, {}, true});
        for (const TileGrid& source : sources)
            if (const TileValue value = source.at(source.size().clamped(cell + offset)); value != 0)
                condition = {offset, kindForTile(draft.map(), value, rules), false};
    }
    return pattern;
}

QString whereItIsKept(const RuleSet& rules) {
    if (!rules.path.isEmpty())
        return phrase("Saving changes %1, for every map that uses it.", QFileInfo(rules.path).fileName());
    return rules.name.isEmpty() ? QString() : phrase("Changing these built-in rules gives the map a copy of its own.");
}

} // namespace

RuleEditor::RuleEditor(RuleDraft& draft, SpriteCache& sprites, const QRectF& area, QWidget* parent)
    : QDialog(parent), m_draft(draft), m_painter(draft, sprites), m_firstArea(area),
      m_preview(new RulePreview(draft, sprites, this)), m_form(new Form(this)), m_summary(new QLabel(this)) {
    setWindowTitle(tr("Rules of the Layer \"%1\"").arg(excerpt(at(draft.level().layers, draft.layerIndex()).name)));
    ManualWindow::offerIn(*this, "tile-rules.md#the-rule-editor");
    resize(QSize(1400, 820).boundedTo(screen()->availableSize() - QSize(20, 40)));
    auto* list = new RuleList(draft, m_painter, this);
    list->setFixedWidth(270);
    auto* rule = new QWidget(this);
    rule->setFixedWidth(460);
    auto* ruleColumn = new QVBoxLayout(rule);
    ruleColumn->setContentsMargins({});
    ruleColumn->addWidget(new PatternPanel(draft, m_painter, rule));
    ruleColumn->addWidget(new OutputsPanel(draft, m_painter, rule));
    ruleColumn->addWidget(m_form, 1);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addWidget(list);
    columns->addWidget(rule);
    columns->addLayout(makePreviewColumn(), 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addLayout(makeBottomRow());

    const auto refresh = [this] {
        m_form->setRows(rowsForRule(m_draft));
        showSummary();
    };
    connect(list, &RuleList::addRequested, this, &RuleEditor::addRule);
    connect(&draft, &RuleDraft::changed, this, refresh);
    connect(m_preview, &RulePreview::viewMoved, this, &RuleEditor::showSummary);
    refresh();
}

QLayout* RuleEditor::makePreviewColumn() {
    auto* marks = new QCheckBox(tr("Mark the rule's cells"), this);
    marks->setChecked(true);
    connect(marks, &QCheckBox::toggled, m_preview, &RulePreview::setMarksShown);
    auto* title = new QHBoxLayout;
    addHeading(*title, tr("Preview"));
    title->addStretch();
    title->addWidget(marks);
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    m_summary->setAccessibleName(tr("Where the rule draws"));
    m_summary->setFixedHeight(2 * fontMetrics().lineSpacing() + 4);
    auto* hint =
        new QLabel(tr("Click a tile to find its rule. A new rule takes its pattern from the cell you clicked."), this);
    hint->setWordWrap(true);
    hint->setProperty("role", "hint");
    auto* column = new QVBoxLayout;
    column->addLayout(title);
    column->addWidget(m_preview, 1);
    column->addWidget(m_summary);
    column->addWidget(hint);
    return column;
}

QLayout* RuleEditor::makeBottomRow() {
    auto* row = new QHBoxLayout;
    const auto addStep = [&](QAction* action, const char* icon, const QList<QKeySequence>& keys) {
        action->setIcon(themedIcon(icon));
        action->setShortcuts(keys);
        addAction(action);
        auto* button = new QToolButton(this);
        button->setDefaultAction(action);
        row->addWidget(button);
    };
    addStep(m_draft.history().createUndoAction(this), "undo", QKeySequence::keyBindings(QKeySequence::Undo));
    addStep(m_draft.history().createRedoAction(this), "redo", {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    auto* note = new QLabel(whereItIsKept(m_draft.state().set), this);
    note->setTextFormat(Qt::PlainText);
    note->setProperty("role", "hint");
    row->addWidget(note, 1);
    const bool hasFile = !m_draft.state().set.path.isEmpty();
    auto* buttons = new QDialogButtonBox(
        (hasFile ? QDialogButtonBox::Save : QDialogButtonBox::Ok) | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        // Moving the focus commits what is half typed in a field.
        m_preview->setFocus();
        accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, [this] { done(Rejected); });
    row->addWidget(buttons);
    return row;
}

void RuleEditor::addRule() {
    m_draft.addRule(tr("Add a rule"), [this](RuleSet& rules) {
        const std::optional<Cell> spot = m_preview->spot();
        return TileRule{.pattern = spot ? patternAround(m_draft, *spot, rules) : std::vector{RuleCondition()}};
    });
}

void RuleEditor::showSummary() {
    m_summary->setText(m_preview->summary());
}

void RuleEditor::reject() {
    m_preview->setFocus();
    if (m_draft.history().isClean()) {
        done(Rejected);
        return;
    }
    PlainMessageBox box(QMessageBox::Question, tr("Keep the changes to the rules?"),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    if (const int answer = box.exec(); answer != QMessageBox::Cancel)
        done(answer == QMessageBox::Save ? Accepted : Rejected);
}

void RuleEditor::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (const QRectF area = std::exchange(m_firstArea, {}); !area.isEmpty()) {
        m_preview->zoomInToCells();
        while (m_preview->zoom() < 1 &&
               m_preview->visibleArea().height() > (m_draft.level().size.height + 4) * unitsPerTile)
            m_preview->zoomBy(1);
        m_preview->lookAt(area.center());
    }
    showSummary();
}

void RuleEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

} // namespace fuseyard
