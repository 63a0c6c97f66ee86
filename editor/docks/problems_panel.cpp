#include "editor/docks/problems_panel.h"

#include "editor/docks/problem_details.h"
#include "editor/widgets/icons.h"
#include "gamecore/base/indexing.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace fuseyard {
namespace {

QIcon problemIcon(const char* name, const QColor& colour) {
    return QPixmap::fromImage(tintedIcon(name, {40, 40}, colour));
}

QIcon severityIcon(Problem::Severity severity) {
    return severity == Problem::Error ? problemIcon("error", QColor(0xf0, 0x50, 0x58))
                                      : problemIcon("warning", QColor(0xe0, 0x9a, 0x10));
}

/// Returns the index that a problem of one report has in the next, or -1 if it is gone. An edit may have changed its
/// message or its place, but a problem that the earlier report listed as well is another one.
int findSameProblem(const Problem& wanted, const std::vector<Problem>& earlier, const std::vector<Problem>& later) {
    const auto areEqual = [](const Problem& one, const Problem& other) {
        return std::string_view(one.code) == other.code && one.level == other.level && one.place == other.place &&
               one.message == other.message;
    };
    int changed = -1;
    for (int index = 0; index < countOf(later); ++index) {
        const Problem& candidate = at(later, index);
        if (areEqual(candidate, wanted))
            return index;
        const bool isAlike = std::string_view(candidate.code) == wanted.code && candidate.level == wanted.level &&
                             (candidate.place == wanted.place || candidate.message == wanted.message);
        const auto isCandidate = [&](const Problem& old) { return areEqual(old, candidate); };
        if (changed < 0 && isAlike && std::ranges::none_of(earlier, isCandidate))
            changed = index;
    }
    return changed;
}

/// Gives a row the height of its wrapped text. Without it the text is cut off:
/// Qt wraps a row's text without the style sheet's padding when it measures, and with it when it draws.
class WrappingDelegate final : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QListWidget* list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int besideText = 56;
        constexpr int padding = 10;
        const int width = m_list.viewport()->width() - 2 * m_list.spacing();
        const QRect text =
            option.fontMetrics.boundingRect(0, 0, width - besideText, 0, Qt::TextWordWrap, index.data().toString());
        return {width, padding + text.height()};
    }

private:
    const QListWidget& m_list;
};

} // namespace

ProblemsPanel::ProblemsPanel(QWidget* parent)
    : QWidget(parent), m_emptyLabel(new QLabel(this)), m_list(new QListWidget(this)),
      m_details(new ProblemDetails(*m_list, this)), m_commands(new QHBoxLayout) {
    m_emptyLabel->setWordWrap(true);
    m_emptyLabel->setAlignment(Qt::AlignTop);

    m_list->setAccessibleName(tr("Problems"));
    m_list->setItemDelegate(new WrappingDelegate(m_list));
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSpacing(2);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumHeight(90);
    m_list->setMouseTracking(true);
    m_list->viewport()->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_emptyLabel, 1);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_details);
    layout->addLayout(m_commands);
    connect(m_list, &QListWidget::currentRowChanged, this, &ProblemsPanel::goToCurrent);
    connect(m_list, &QListWidget::itemClicked, this, &ProblemsPanel::goToCurrent);
    connect(m_list, &QListWidget::entered, this, [this](const QModelIndex& index) { showHovered(index.row()); });
    connect(m_list, &QListWidget::viewportEntered, this, [this] { showHovered(-1); });
    connect(m_details, &ProblemDetails::watchRequested, this, &ProblemsPanel::watchRequested);
}

void ProblemsPanel::addCommandButton(QAction* command) {
    auto* button = new QPushButton(command->iconText(), this);
    button->setToolTip(command->toolTip());
    connect(button, &QPushButton::clicked, command, &QAction::trigger);
    m_commands->addWidget(button);
}

void ProblemsPanel::setView(MapView* view) {
    if (m_view)
        m_view->validator().disconnect(this);
    clearSelection();
    m_view = view;
    if (view)
        connect(&view->validator(), &BackgroundValidator::changed, this, &ProblemsPanel::refresh);
    refresh();
}

const Problem* ProblemsPanel::problemIn(int row) const {
    return m_view && hasIndex(m_report->problems, row) ? &at(m_report->problems, row) : nullptr;
}

bool ProblemsPanel::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Leave)
        showHovered(-1);
    return false;
}

void ProblemsPanel::refresh() {
    const auto report = m_view ? m_view->validator().report() : std::make_shared<const ValidationReport>();
    if (m_report != report) {
        const Problem* selected = problemIn(m_list->currentRow());
        const int row = selected ? findSameProblem(*selected, m_report->problems, report->problems) : -1;
        clearSelection();
        m_report = report;
        fillList(row);
    }
    const bool isUpToDate = m_view && m_view->validator().isUpToDate();
    m_emptyLabel->setText(isUpToDate ? tr("No problems. The map is checked after every edit.")
                                     : tr("Checking the map..."));
    m_emptyLabel->setVisible(report->problems.empty());
    m_list->setVisible(!report->problems.empty());
    showDetails();
    emitSummary();
}

void ProblemsPanel::fillList(int currentRow) {
    const QSignalBlocker blocker(m_list);
    const std::array icons{severityIcon(Problem::Error), severityIcon(Problem::Warning)};
    m_list->clear();
    for (const Problem& problem : m_report->problems) {
        const QString text = m_view ? messageWithLevel(m_view->document().map(), problem) : problem.message;
        auto* item = new QListWidgetItem(icons[problem.severity], text, m_list);
        item->setToolTip(problem.code);
    }
    m_list->setCurrentRow(currentRow);
}

void ProblemsPanel::emitSummary() {
    const std::vector<Problem>& problems = m_report->problems;
    const int errors = m_report->errorCount();
    if (!m_view || !m_view->validator().isUpToDate())
        emit summaryChanged(tr("Checking..."), themedIcon("clock"));
    else if (problems.empty())
        emit summaryChanged(tr("No problems"), problemIcon("check", QColor(0x43, 0xb0, 0x5c)));
    else
        emit summaryChanged(phrase("Errors: %1   Warnings: %2", errors, countOf(problems) - errors),
                            severityIcon(problems.front().severity));
}

void ProblemsPanel::clearSelection() {
    const QSignalBlocker blocker(m_list);
    m_list->setCurrentRow(-1);
    showHovered(-1);
    showDetails();
}

/// An edit withdraws the buttons until the next report, because they hold only for the map that was checked. The marks
/// on the canvas stay, so that the designer can paint along them.
void ProblemsPanel::showDetails() {
    const Problem* selected = problemIn(m_list->currentRow());
    if (m_view)
        m_view->problemDisplay().setSelected(selected);
    const Problem* problem = selected && m_view->validator().isUpToDate() ? selected : nullptr;
    if (problem == m_detailed)
        return;
    m_detailed = problem;
    if (problem)
        m_details->setProblem(*m_view, *problem);
    else
        m_details->clear();
}

void ProblemsPanel::showHovered(int row) {
    if (m_view)
        m_view->problemDisplay().setHovered(row >= 0 ? problemIn(row) : nullptr);
}

void ProblemsPanel::goToCurrent() {
    showDetails();
    const Problem* problem = problemIn(m_list->currentRow());
    if (!problem)
        return;
    emit problemChosen();
    if (!problem->script.isEmpty()) {
        emit m_view->document().scriptRequested(problem->script, problem->line);
        return;
    }
    m_view->reveal(problem->level, problem->place);
    if (!problem->blockers.empty())
        m_view->bringIntoView(BlockerMarks(*problem).boundsOn(problem->level), ZoomingView::IfTooLarge::Stay);
}

} // namespace fuseyard
