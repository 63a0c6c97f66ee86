#include "editor/generation/steering_bar.h"

#include "editor/canvas/map_view.h"
#include "editor/document/shapes.h"
#include "editor/generation/generated_edits.h"
#include "editor/generation/rating_texts.h"
#include "editor/generation/steering_fields.h"
#include "editor/generation/thin_progress_bar.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace fuseyard {

SteeringBar& SteeringBar::of(MapView& view) {
    auto* bar = view.findChild<SteeringBar*>();
    if (!bar)
        bar = new SteeringBar(view);
    bar->m_fields->follow(view.document().map());
    return *bar;
}

SteeringBar::SteeringBar(MapView& view)
    : QFrame(&view), m_view(view), m_document(view.document()), m_message(new QLabel(this)),
      m_progress(makeThinProgressBar(m_job, this)), m_fields(new SteeringFields(this)), m_roll(new QPushButton(this)),
      m_close(new QPushButton(this)) {
    layOut();
    hide();
    connect(m_roll, &QPushButton::clicked, this, &SteeringBar::roll);
    connect(m_close, &QPushButton::clicked, this, &SteeringBar::cancelOrClose);
    // It is queued, so that the end of the gesture has reached everyone before the map changes again.
    connect(&m_document, &Document::changeFinished, this, &SteeringBar::adoptArrived, Qt::QueuedConnection);
    connect(&m_document, &Document::changeFinished, this, &SteeringBar::dropStaleRating);
}

void SteeringBar::layOut() {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
    // Otherwise the canvas would take clicks on the bar for its own.
    setAttribute(Qt::WA_NoMousePropagation);
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    for (QPushButton* button : {m_roll, m_close})
        button->setFocusPolicy(Qt::TabFocus);
    auto* top = new QHBoxLayout;
    top->addWidget(m_message, 1);
    top->addWidget(m_close, 0, Qt::AlignTop);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_fields);
    bottom->addStretch();
    bottom->addWidget(m_roll);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 6);
    layout->setSpacing(4);
    layout->addWidget(m_progress);
    layout->addLayout(top);
    layout->addLayout(bottom);
}

void SteeringBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        cancelOrClose();
}

void SteeringBar::offerChoices() {
    if (!isBusy()) {
        m_scope = m_document.selection().cells.isEmpty() ? Scope::Level : Scope::Selection;
        tell(tr("Choose the difficulty and the parts of what is generated in this map."));
    }
    m_fields->nextInFocusChain()->setFocus();
}

void SteeringBar::fillSelection() {
    m_scope = Scope::Selection;
    roll();
}

void SteeringBar::rollLevel() {
    m_scope = Scope::Level;
    roll();
}

void SteeringBar::roll() {
    stop();
    m_view.cancelGesture();
    const GridSize size = m_document.level().size;
    const QRegion cells = m_scope == Scope::Level ? QRegion(cellsOf(size)) : m_document.selection().cells;
    if (cells.isEmpty()) {
        tell(tr("Select the cells to fill first."));
        return;
    }
    m_original = m_document.map();
    m_fields->follow(m_original);
    const auto fill = [map = m_original, cells = toCellSet(cells, size),
                       steering = m_fields->steeringFor(m_original, m_document.levelIndex())](
                          const Progress& progress) { return generation::fillCells(map, cells, steering, progress); };
    m_job.start(fill, [this](const Result<generation::Version>& version) { receive(version); });
    m_progress->setValue(0);
    tell(m_scope == Scope::Level ? tr("All that is not locked is being generated...")
                                 : tr("The selection is being filled..."));
}

void SteeringBar::receive(const Result<generation::Version>& version) {
    if (!version) {
        stop();
        tell(tr("Nothing was generated, because %1").arg(version.error().toString()));
        return;
    }
    m_arrived = *version;
    adoptArrived();
}

void SteeringBar::adoptArrived() {
    if (!m_arrived || m_document.inGesture())
        return;
    const generation::Version version = *m_arrived;
    const Map original = m_original;
    stop();
    if (!canAdoptVersionOf(m_document, original)) {
        tell(tr("You changed the map meanwhile, so what was generated is not used."));
        return;
    }
    adoptVersion(m_document, broughtUpToDate(m_document, original, version.map),
                 m_scope == Scope::Level ? tr("Roll the level") : tr("Generate in the selection"));
    const QString rating = ratingSentence(version.rating);
    tell(version.isStillUnsolved ? stillUnsolvedSentence() + u' ' + rating : rating);
    m_ratedLevel = m_document.level();
}

void SteeringBar::dropStaleRating() {
    if (m_ratedLevel && !isHidden() && *m_ratedLevel != m_document.level())
        tell(tr("Choose the difficulty and the parts of what is generated in this map."));
}

void SteeringBar::stop() {
    m_job.cancel();
    m_arrived.reset();
    m_original = {};
}

void SteeringBar::cancelOrClose() {
    if (isBusy()) {
        stop();
        tell(tr("It was cancelled, and the map is unchanged."));
        return;
    }
    hide();
    m_view.placeBar(*this);
    m_view.setFocus();
}

void SteeringBar::tell(const QString& text) {
    m_ratedLevel.reset();
    m_message->setText(text);
    m_progress->setVisible(isBusy());
    m_roll->setText(m_scope == Scope::Level ? tr("Roll the Level") : tr("Fill the Selection"));
    m_close->setText(isBusy() ? tr("Cancel") : tr("Close"));
    show();
    layout()->invalidate();
    m_view.placeBar(*this);
}

} // namespace fuseyard
