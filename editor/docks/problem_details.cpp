#include "editor/docks/problem_details.h"

#include "editor/dialogs/progress_dialog.h"
#include "editor/widgets/wrapping_button.h"
#include "gamecore/base/indexing.h"

#include <QBoxLayout>
#include <QEvent>

namespace fuseyard {

ProblemDetails::ProblemDetails(QWidget& list, QWidget* parent)
    : QScrollArea(parent), m_list(list), m_column(new QVBoxLayout) {
    auto* contents = new QWidget(this);
    m_fixes = new FixList(contents);
    m_column->setContentsMargins({});
    m_column->setSpacing(4);
    m_column->addWidget(m_fixes);
    contents->setLayout(m_column);
    setWidget(contents);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    connect(m_fixes, &FixList::buttonsAdded, this, &ProblemDetails::orderButtons);
    hide();
}

void ProblemDetails::setProblem(MapView& view, const Problem& problem) {
    clear();
    for (const Blocker& blocker : problem.blockers)
        addButton("search",
                  tr("Show the cause: %1").arg(describeBlocker(view.document().map(), blocker, problem.level)), view,
                  [&view, blocker] { view.reveal(blocker.level, blocker.place); });
    if (problem.demonstration)
        addButton("play", tr("Watch how it happens"), view, [this, &view, problem] { demonstrate(view, problem); });
    m_fixes->offer(view, problem);
    setVisible(!m_buttons.empty() || !m_fixes->isHidden());
    orderButtons();
}

/// The Tab key would otherwise come to a button that was made late only after all the rest of the window.
void ProblemDetails::orderButtons() {
    QWidget* previous = &m_list;
    for (QWidget* owner : {widget(), static_cast<QWidget*>(m_fixes)})
        for (QWidget* button : owner->findChildren<WrappingButton*>(Qt::FindDirectChildrenOnly))
            setTabOrder(std::exchange(previous, button), button);
}

void ProblemDetails::clear() {
    m_fixes->clear();
    for (QWidget* button : std::exchange(m_buttons, {})) {
        button->hide();
        button->deleteLater();
    }
    hide();
}

void ProblemDetails::addButton(const QString& icon, const QString& words, MapView& view,
                               const std::function<void()>& onClick) {
    auto* button = new WrappingButton(icon, words, widget());
    m_column->insertWidget(countOf(m_buttons), button);
    m_buttons.push_back(button);
    button->show();
    connect(button, &WrappingButton::clicked, &view, onClick);
}

void ProblemDetails::demonstrate(MapView& view, const Problem& problem) {
    const QString caption = tr("How it happens: %1").arg(problem.message);
    const std::function<Route()> demonstration = problem.demonstration;
    Result<Recording> recording;
    const auto record = [&](const Progress&) {
        recording = catchDiagnostic({}, [&] { return recordRoute(demonstration()); });
    };
    if (!runWithProgress(&view, tr("Recording the way there"), record))
        return;
    if (recording)
        emit watchRequested(*recording, caption);
    else
        emit view.document().noticeRequested(
            {phrase("There is nothing to show: %1.", recording.error().toString()), "analysis"});
}

QSize ProblemDetails::sizeHint() const {
    return {0, std::max(0, m_column->totalHeightForWidth(width()))};
}

bool ProblemDetails::eventFilter(QObject* watched, QEvent* event) {
    if (watched == widget() && (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize))
        updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

} // namespace fuseyard
