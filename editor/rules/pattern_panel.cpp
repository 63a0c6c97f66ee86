#include "editor/rules/pattern_panel.h"

#include "editor/rules/kind_dialog.h"
#include "editor/rules/list_parts.h"
#include "editor/rules/pattern_grid.h"
#include "editor/rules/tile_picker.h"
#include "gamecore/autotile/rule_set_editing.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace fuseyard {
namespace {

/// "Empty" and "Any tile" come before the set's kinds.
constexpr int builtInKinds = 2;

RuleCondition brushOfRow(int row, const RuleSet& rules) {
    if (!hasIndex(rules.kinds, row - builtInKinds))
        return {.negated = row == 0};
    return {.kind = at(rules.kinds, row - builtInKinds).name};
}

} // namespace

PatternPanel::PatternPanel(RuleDraft& draft, const RulePainter& painter, QWidget* parent)
    : QWidget(parent), m_draft(draft), m_painter(painter), m_grid(new PatternGrid(draft, painter, this)),
      m_kinds(makeIconList(tr("Kinds"), this)) {
    auto* size = new QComboBox(this);
    size->setAccessibleName(tr("Size of the pattern"));
    for (int side = 5; side <= limits::patternSide; side += 2)
        size->addItem(tr("%1 × %1").arg(side), side / 2);
    connect(size, &QComboBox::currentIndexChanged, this,
            [this, size] { m_grid->setRadius(size->currentData().toInt()); });
    auto* hint = new QLabel(tr("Choose a kind, then click a cell. A right click means \"anything else\"."), this);
    hint->setWordWrap(true);
    hint->setProperty("role", "hint");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    auto* title = new QHBoxLayout;
    layout->addLayout(title);
    addHeading(*title, tr("Where the level looks like this"));
    title->addStretch();
    title->addWidget(size);
    m_add = addListButton(*title, "add", tr("Add a Kind..."), [this] { addKind(); });
    m_edit = addListButton(*title, "sliders", tr("Edit the Kind..."), [this] { editKind(); });
    m_remove = addListButton(*title, "remove", tr("Remove the Kind"), [this] { removeKind(); });
    auto* row = new QHBoxLayout;
    layout->addLayout(row);
    row->addWidget(m_grid);
    row->addWidget(m_kinds, 1);
    m_kinds->setFixedHeight(m_grid->height());
    layout->addWidget(hint);

    connect(m_kinds, &QListWidget::currentRowChanged, this, &PatternPanel::takeBrush);
    connect(m_kinds, &QListWidget::itemDoubleClicked, this, &PatternPanel::editKind, Qt::QueuedConnection);
    connect(&draft, &RuleDraft::changed, this, &PatternPanel::refresh);
    refresh();
}

void PatternPanel::refresh() {
    const RuleSet& rules = m_draft.state().set;
    m_grid->setEnabled(m_draft.rule() != nullptr);
    if (std::exchange(m_shown, rules.kinds) != rules.kinds) {
        const int chosen = m_kinds->count() > 0 ? m_kinds->currentRow() : builtInKinds;
        refill(*m_kinds, [&] {
            for (int row = 0; row < builtInKinds + countOf(rules.kinds); ++row) {
                const RuleCondition brush = brushOfRow(row, rules);
                const auto draw = [&](QPainter& painter, const QRectF& box) {
                    m_painter.drawCondition(painter, brush.kind, brush.negated, box);
                };
                const QString label = RulePainter::describe(brush);
                addIconItem(*m_kinds, RulePainter::icon(ruleIconSize, draw), label, label);
            }
            m_kinds->setCurrentRow(std::min(chosen, m_kinds->count() - 1));
        });
    }
    takeBrush();
}

void PatternPanel::takeBrush() {
    const RuleSet& rules = m_draft.state().set;
    const RuleCondition brush = brushOfRow(m_kinds->currentRow(), rules);
    m_grid->setBrush(brush);
    const bool isUsed = !brush.kind.isEmpty() && usesKind(rules, brush.kind);
    m_add->setEnabled(countOf(rules.kinds) < limits::tileKinds);
    m_edit->setEnabled(chosenKind() >= 0);
    m_remove->setEnabled(chosenKind() >= 0 && !isUsed);
    m_remove->setToolTip(isUsed ? tr("A kind cannot be removed while a rule tests for it") : m_remove->text());
}

int PatternPanel::chosenKind() const {
    return m_kinds->currentRow() - builtInKinds;
}

void PatternPanel::addKind() {
    TilePicker picker(m_draft, m_painter, TilePicker::Purpose::Kind, this);
    if (picker.exec() != QDialog::Accepted)
        return;
    m_draft.change(tr("Add a kind"), [&](RuleDraft::State& state) {
        TileKind kind;
        for (const RuleOutput& output : picker.outputs(state.set))
            for (const RulePiece& piece : output.pieces)
                kind.tiles.push_back(piece.tile);
        if (kind.tiles.empty())
            return;
        kind.name = freeKindName(m_painter.describe(kind.tiles.front()).toLower(), state.set.kinds);
        state.set.kinds.push_back(std::move(kind));
    });
    m_kinds->setCurrentRow(m_kinds->count() - 1);
}

void PatternPanel::editKind() {
    if (chosenKind() < 0)
        return;
    KindDialog dialog(m_draft, m_painter, chosenKind(), this);
    if (dialog.exec() == QDialog::Accepted)
        m_draft.change(tr("Change a kind"), [&](RuleDraft::State& state) { state.set = dialog.ruleSet(); });
}

void PatternPanel::removeKind() {
    m_draft.change(tr("Remove a kind"),
                   [this](RuleDraft::State& state) { state.set.kinds.erase(state.set.kinds.begin() + chosenKind()); });
}

} // namespace fuseyard
