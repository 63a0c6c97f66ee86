#include "editor/docks/problems_panel.h"

#include "editor/widgets/icons.h"
#include "gamecore/base/indexing.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace fuseyard {
namespace {

QIcon signOf(std::optional<Problem::Severity> severity) {
    const char* name = !severity ? "check" : severity == Problem::Error ? "error" : "warning";
    const QColor colour = !severity                    ? QColor(0x43, 0xb0, 0x5c)
                          : severity == Problem::Error ? QColor(0xf0, 0x50, 0x58)
                                                       : QColor(0xe0, 0x9a, 0x10);
    return QPixmap::fromImage(tintedIcon(name, {40, 40}, colour));
}

/// Qt wraps a row's text without the style sheet's padding when it measures, and with it when it draws.
class WrappingDelegate final : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QListWidget* list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int besideText = 56, padding = 10;
        const int width = m_list.viewport()->width() - 2 * m_list.spacing();
        return {width,
                padding + option.fontMetrics
                              .boundingRect(0, 0, width - besideText, 0, Qt::TextWordWrap, index.data().toString())
                              .height()};
    }

private:
    const QListWidget& m_list;
};

} // namespace

ProblemsPanel::ProblemsPanel(QWidget* parent)
    : QWidget(parent), m_none(new QLabel(this)), m_list(new QListWidget(this)), m_fix(new QPushButton(this)),
      m_commands(new QHBoxLayout) {
    m_none->setWordWrap(true);
    m_none->setAlignment(Qt::AlignTop);
    m_none->setText(tr("No problems. The map is checked after every edit."));
    m_list->setAccessibleName(tr("Problems"));
    m_list->setItemDelegate(new WrappingDelegate(m_list));
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSpacing(2);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumHeight(60);
    m_fix->setProperty("role", "primary");
    m_fix->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_none, 1);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_fix);
    layout->addLayout(m_commands);
    connect(m_list, &QListWidget::currentRowChanged, this, &ProblemsPanel::goToCurrent);
    connect(m_list, &QListWidget::itemClicked, this, &ProblemsPanel::goToCurrent);
    connect(m_fix, &QPushButton::clicked, this, &ProblemsPanel::fixCurrent);
}

void ProblemsPanel::offer(QAction* command) {
    auto* button = new QPushButton(command->iconText(), this);
    button->setToolTip(command->toolTip());
    connect(button, &QPushButton::clicked, command, &QAction::trigger);
    m_commands->addWidget(button);
}

void ProblemsPanel::setView(MapView* view) {
    if (m_view)
        m_view->checker().disconnect(this);
    m_view = view;
    if (view)
        connect(&view->checker(), &Checker::changed, this, &ProblemsPanel::refresh);
    refresh();
}

const Problem* ProblemsPanel::current() const {
    return m_view && hasIndex(m_survey->problems, m_list->currentRow()) ? &at(m_survey->problems, m_list->currentRow())
                                                                        : nullptr;
}

void ProblemsPanel::refresh() {
    const auto survey = m_view ? m_view->checker().survey() : std::make_shared<const ValidationReport>();
    const std::array signs{signOf(Problem::Error), signOf(Problem::Warning)};
    if (std::exchange(m_survey, survey) != survey) {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const Problem& problem : survey->problems) {
            const bool named = m_view->document().map().levels.size() > 1;
            m_list->addItem(
                new QListWidgetItem(signs[problem.severity],
                                    named ? phrase("Level %1: %2", problem.level, problem.message) : problem.message));
            m_list->item(m_list->count() - 1)->setToolTip(problem.code);
        }
    }
    const bool fresh = m_view && m_view->checker().isFresh();
    const int errors = survey->errorCount(), warnings = countOf(survey->problems) - errors;
    m_none->setVisible(survey->problems.empty());
    m_none->setEnabled(fresh);
    m_list->setVisible(!survey->problems.empty());
    showFix();
    emit summarised(!fresh                     ? tr("Checking...")
                    : survey->problems.empty() ? tr("No problems")
                                               : phrase("Errors: %1   Warnings: %2", errors, warnings),
                    survey->problems.empty() ? signOf({}) : signs[survey->problems.front().severity]);
}

void ProblemsPanel::showFix() {
    const Problem* problem = current();
    m_fix->setVisible(problem && problem->fix.apply);
    m_fix->setEnabled(problem && m_view->checker().isFresh());
    m_fix->setText(problem ? problem->fix.label : QString());
}

void ProblemsPanel::goToCurrent() {
    showFix();
    if (const Problem* problem = current(); problem && !problem->script.isEmpty())
        emit m_view->document().scriptRequested(problem->script, problem->line);
    else if (problem)
        m_view->reveal(problem->level, problem->place);
}

void ProblemsPanel::fixCurrent() {
    const Problem* problem = current();
    if (!problem || !m_view->checker().isFresh())
        return;
    const Problem::Fix fix = problem->fix;
    m_view->document().edit(fix.label, fix.apply);
}

} // namespace fuseyard
