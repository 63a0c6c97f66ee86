#include "editor/rules/rule_list.h"

#include "editor/operations/list_editing.h"
#include "editor/rules/list_parts.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace fuseyard {
namespace {

constexpr QSize rulePictureSize(2 * ruleIconSize.width() + 4, ruleIconSize.height());

QString detailsOf(const TileRule& rule, bool isSkipped) {
    QStringList parts;
    if (rule.chance < 100)
        parts << phrase("%1%", rule.chance);
    if (rule.noise.size > 0)
        parts << phrase("in patches");
    if (rule.period.every != GridSize{1, 1})
        parts << phrase("every %1 × %2", rule.period.every.width, rule.period.every.height);
    if (rule.flipX || rule.flipY)
        parts << phrase("mirrored");
    if (!rule.group.isEmpty())
        parts << (isSkipped ? phrase("%1, which is off", rule.group) : rule.group);
    return parts.join(", ");
}

} // namespace

RuleList::RuleList(RuleDraft& draft, const RulePainter& painter, QWidget* parent)
    : QWidget(parent), m_draft(draft), m_painter(painter), m_list(new QListWidget(this)) {
    m_list->setAccessibleName(tr("Rules"));
    m_list->setIconSize(rulePictureSize);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    addHeading(*layout, tr("Rules, tried from the top"));
    layout->addWidget(m_list, 1);
    auto* row = new QHBoxLayout;
    layout->addLayout(row);
    addListButton(*row, "add", tr("Add a Rule"), [this] {
        emit addRequested();
    })->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    row->addStretch();
    const auto duplicate = [this] {
        m_draft.addRule(tr("Duplicate a rule"),
                        [this](const RuleSet& rules) { return at(rules.rules, m_draft.state().current); });
    };
    const auto remove = [this] {
        m_draft.change(tr("Remove a rule"),
                       [](RuleDraft::State& state) { state.set.rules.erase(state.set.rules.begin() + state.current); });
    };
    const auto mover = [this](int step) {
        return [this, step] { moveRule(m_draft.state().current, m_draft.state().current + step); };
    };
    m_forOneRule = {addListButton(*row, "duplicate", tr("Duplicate the Rule"), duplicate),
                    addListButton(*row, "up", tr("Move the Rule Up"), mover(-1)),
                    addListButton(*row, "down", tr("Move the Rule Down"), mover(1)),
                    addListButton(*row, "remove", tr("Remove the Rule"), remove)};

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int index) { m_draft.select(index); });
    // These two refill the list, which must not happen while it handles the event.
    connect(m_list, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        const auto enable = [index = m_list->row(item),
                             on = item->checkState() == Qt::Checked](RuleDraft::State& state) {
            if (hasIndex(state.set.rules, index))
                at(state.set.rules, index).enabled = on;
        };
        QMetaObject::invokeMethod(
            this, [this, enable] { m_draft.change(tr("Switch a rule"), enable); }, Qt::QueuedConnection);
    });
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
                const int to = before > from ? before - 1 : before;
                QMetaObject::invokeMethod(this, [this, from, to] { moveRule(from, to); }, Qt::QueuedConnection);
            });
    connect(&draft, &RuleDraft::changed, this, &RuleList::refresh);
    refresh();
}

void RuleList::moveRule(int from, int to) {
    m_draft.change(tr("Move a rule"), [&](RuleDraft::State& state) {
        if (!hasIndex(state.set.rules, from) || !hasIndex(state.set.rules, to))
            return;
        moveElement(state.set.rules, from, to);
        state.current = to;
    });
}

void RuleList::refresh() {
    const RuleDraft::State& state = m_draft.state();
    for (QWidget* button : m_forOneRule)
        button->setEnabled(m_draft.rule() != nullptr);
    const auto addRule = [&](const TileRule& rule) {
        const auto draw = [&](QPainter& painter, const QRectF& box) {
            m_painter.drawPattern(painter, rule, QRectF(box.topLeft(), ruleIconSize));
            if (!rule.outputs.empty())
                m_painter.drawOutput(painter, rule.outputs.front(),
                                     {{box.right() - ruleIconSize.width(), 0}, ruleIconSize});
        };
        const QString title = m_painter.titleOf(rule);
        const QString details = detailsOf(rule, state.layer.skippedGroups.contains(rule.group));
        const QString text = details.isEmpty() ? title : title + u'\n' + details;
        addIconItem(*m_list, RulePainter::icon(rulePictureSize, draw), text, text)
            ->setCheckState(rule.enabled ? Qt::Checked : Qt::Unchecked);
    };
    if (state.set != m_shown || state.layer.skippedGroups != m_shownSkipped)
        refill(*m_list, [&] { std::ranges::for_each(state.set.rules, addRule); });
    m_shown = state.set;
    m_shownSkipped = state.layer.skippedGroups;
    const QSignalBlocker blocker(m_list);
    m_list->setCurrentRow(state.current);
}

} // namespace fuseyard
