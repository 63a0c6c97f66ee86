#include "editor/rules/outputs_panel.h"

#include "editor/rules/list_parts.h"
#include "editor/rules/tile_picker.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace fuseyard {
namespace {

/// Returns how far an output lies from the matched cell along an axis: the cell of its first tile.
int placeOf(const RuleOutput& output, int Cell::* axis) {
    return output.pieces.empty() ? 0 : output.pieces.front().offset.*axis;
}

void moveTo(RuleOutput& output, int Cell::* axis, int place) {
    const int distance = place - placeOf(output, axis);
    const auto fits = [&](const RulePiece& piece) {
        return std::abs(piece.offset.*axis + distance) <= limits::stampReach;
    };
    if (std::ranges::all_of(output.pieces, fits))
        for (RulePiece& piece : output.pieces)
            piece.offset.*axis += distance;
}

void mirror(RuleOutput& output, int Cell::* axis, TileValue flip) {
    for (RulePiece& piece : output.pieces) {
        piece.offset.*axis = -(piece.offset.*axis);
        piece.tile.flips ^= flip;
    }
}

} // namespace

OutputsPanel::OutputsPanel(RuleDraft& draft, const RulePainter& painter, QWidget* parent)
    : QWidget(parent), m_draft(draft), m_painter(painter), m_list(makeIconList(tr("What the rule places"), this)) {
    m_list->setFixedHeight(m_list->gridSize().height() + 8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    auto* title = new QHBoxLayout;
    layout->addLayout(title);
    addHeading(*title, tr("Place one of these"));
    title->addStretch();
    addListButton(*title, "add", tr("Add Tiles or Objects..."), [this] {
        addOutputs();
    })->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto addMirror = [&](const char* icon, const QString& text, int Cell::* axis, TileValue flip) {
        return addListButton(*title, icon, text, [=, this] {
            changeOutput(text, [&](RuleOutput& output) { mirror(output, axis, flip); });
        });
    };
    const auto remove = [this] {
        m_draft.changeRule(tr("Remove what a rule places"), [this](TileRule& rule, RuleSet&) {
            rule.outputs.erase(rule.outputs.begin() + m_list->currentRow());
        });
    };
    m_forOneOutput = {addMirror("flip-h", tr("Flip It Horizontally"), &Cell::x, tile::flippedHorizontally),
                      addMirror("flip-v", tr("Flip It Vertically"), &Cell::y, tile::flippedVertically),
                      addListButton(*title, "remove", tr("Remove It"), remove)};
    layout->addWidget(m_list);

    auto* row = new QHBoxLayout;
    layout->addLayout(row);
    addField(*row, tr("Weight"), 1, limits::ruleWeight, &RuleOutput::weight,
             [](RuleOutput& output, int value) { output.weight = value; });
    for (const auto& [label, member] : {std::pair(tr("Cells right"), &Cell::x), {tr("Cells down"), &Cell::y}})
        addField(
            *row, label, -limits::stampReach, limits::stampReach,
            [axis = member](const RuleOutput& output) { return placeOf(output, axis); },
            [axis = member](RuleOutput& output, int value) { moveTo(output, axis, value); });
    row->addStretch();
    connect(m_list, &QListWidget::currentRowChanged, this, &OutputsPanel::showFields);
    connect(&draft, &RuleDraft::changed, this, &OutputsPanel::refresh);
    refresh();
}

void OutputsPanel::addField(QLayout& row, const QString& label, int least, int most,
                            std::function<int(const RuleOutput&)> get,
                            const std::function<void(RuleOutput&, int)>& set) {
    auto* box = new QSpinBox(this);
    box->setRange(least, most);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setKeyboardTracking(false);
    box->setAccessibleName(label);
    connect(box, &QSpinBox::valueChanged, this, [this, set](int value) {
        changeOutput(tr("Change what a rule places"), [&](RuleOutput& output) { set(output, value); });
    });
    row.addWidget(new QLabel(label, this));
    row.addWidget(box);
    m_forOneOutput.push_back(box);
    m_fields.push_back({box, std::move(get)});
}

void OutputsPanel::changeOutput(const QString& label, const std::function<void(RuleOutput&)>& edit) {
    m_draft.changeRule(label, [&](TileRule& rule, RuleSet&) {
        if (hasIndex(rule.outputs, m_list->currentRow()))
            edit(at(rule.outputs, m_list->currentRow()));
    });
}

void OutputsPanel::addOutputs() {
    TilePicker picker(m_draft, m_painter, TilePicker::Purpose::Output, this);
    if (picker.exec() != QDialog::Accepted)
        return;
    m_draft.changeRule(tr("Add to what a rule places"), [&](TileRule& rule, RuleSet& rules) {
        for (RuleOutput& output : picker.outputs(rules))
            if (countOf(rule.outputs) < limits::ruleOutputs)
                rule.outputs.push_back(std::move(output));
    });
    m_list->setCurrentRow(m_list->count() - 1);
}

void OutputsPanel::refresh() {
    const TileRule* rule = m_draft.rule();
    setEnabled(rule != nullptr);
    const std::vector<RuleOutput> outputs = rule ? rule->outputs : std::vector<RuleOutput>();
    int total = 0;
    for (const RuleOutput& output : outputs)
        total += output.weight;
    const int chosen = std::max(0, m_list->currentRow());
    refill(*m_list, [&] {
        for (const RuleOutput& output : outputs) {
            const auto draw = [&](QPainter& painter, const QRectF& box) { m_painter.drawOutput(painter, output, box); };
            addIconItem(*m_list, RulePainter::icon(ruleIconSize, draw),
                        tr("%1%").arg(qRound(100.0 * output.weight / total)), m_painter.describe(output));
        }
        m_list->setCurrentRow(std::min(chosen, m_list->count() - 1));
    });
    showFields();
}

void OutputsPanel::showFields() {
    const TileRule* rule = m_draft.rule();
    const bool hasOne = rule != nullptr && hasIndex(rule->outputs, m_list->currentRow());
    for (QWidget* widget : m_forOneOutput)
        widget->setEnabled(hasOne);
    for (const auto& [box, get] : m_fields) {
        const QSignalBlocker blocker(box);
        box->setValue(get(hasOne ? at(rule->outputs, m_list->currentRow()) : RuleOutput()));
    }
}

} // namespace fuseyard
