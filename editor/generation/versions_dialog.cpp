#include "editor/generation/versions_dialog.h"

#include "editor/canvas/map_view.h"
#include "editor/generation/generated_edits.h"
#include "editor/generation/level_pictures.h"
#include "editor/generation/rating_texts.h"
#include "editor/generation/steering_bar.h"
#include "editor/generation/steering_fields.h"
#include "editor/generation/thin_progress_bar.h"
#include "editor/widgets/availability.h"
#include "editor/widgets/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace fuseyard {
namespace {

constexpr int versionColumns = 2;
constexpr int versionRows = 2;
constexpr QSize versionPictureSize(384, 156);

} // namespace

void VersionsDialog::offer(MapView& view, SpriteCache& sprites, generation::Change change) {
    const QList<VersionsDialog*> existing = view.findChildren<VersionsDialog*>();
    const auto shown = std::ranges::find_if(existing, &QWidget::isVisible);
    VersionsDialog* dialog = shown != existing.end() ? *shown : new VersionsDialog(view, sprites);
    dialog->m_change->setCurrentIndex(static_cast<int>(change));
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
    dialog->roll();
}

VersionsDialog::VersionsDialog(MapView& view, SpriteCache& sprites)
    : QDialog(&view), m_view(view), m_document(view.document()), m_sprites(sprites), m_change(new QComboBox(this)),
      m_fields(new SteeringFields(this)), m_roll(new QPushButton(themedIcon("random"), tr("Roll Again"), this)),
      m_progress(makeThinProgressBar(m_job, this)), m_list(new QListWidget(this)), m_message(new QLabel(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    m_change->setAccessibleName(tr("Kind of version"));
    // They are in the order of generation::Change.
    m_change->addItems({tr("Variations"), tr("Easier versions"), tr("Harder versions")});
    m_fields->copyFrom(SteeringBar::of(view).fields());
    m_roll->setAutoDefault(false);
    m_roll->setShortcut(Qt::Key_F6);
    m_roll->setToolTip(tr("Roll Again (F6)"));
    layOut();

    connect(m_change, &QComboBox::activated, this, &VersionsDialog::roll);
    connect(m_roll, &QPushButton::clicked, this, &VersionsDialog::roll);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &VersionsDialog::accept);
    connect(m_list, &QListWidget::currentRowChanged, this, &VersionsDialog::showState);
    connect(&m_document, &Document::changeFinished, this, &VersionsDialog::showState);
}

void VersionsDialog::layOut() {
    const QSize cell = versionPictureSize + QSize(16, fontMetrics().lineSpacing() + 18);
    m_list->setAccessibleName(tr("Versions"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setIconSize(versionPictureSize);
    m_list->setGridSize(cell);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedSize(cell.width() * versionColumns + 12, cell.height() * versionRows + 8);
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setFixedHeight(3 * fontMetrics().lineSpacing());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_use = buttons->addButton(tr("Use This Version"), QDialogButtonBox::AcceptRole);
    m_use->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &VersionsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* top = new QHBoxLayout;
    top->addWidget(m_change);
    top->addWidget(m_fields);
    top->addStretch();
    top->addWidget(m_roll);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_message, 1);
    bottom->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(m_progress);
    layout->addWidget(m_list);
    layout->addLayout(bottom);
}

generation::Change VersionsDialog::change() const {
    return static_cast<generation::Change>(m_change->currentIndex());
}

void VersionsDialog::roll() {
    m_view.cancelGesture();
    m_original = m_document.map();
    m_level = m_document.levelIndex();
    m_versions.clear();
    m_list->clear();
    setWindowTitle(tr("Versions of %1").arg(m_document.level().name));
    m_fields->follow(m_original);
    const bool isVariation = change() == generation::Change::Variation;
    m_fields->setWhyNoDifficulty(isVariation ? QString() : tr("It follows from the level's own difficulty."));
    const auto vary = [map = m_original, change = change(),
                       steering = m_fields->steeringFor(m_original, m_level)](const Progress& progress) {
        return generation::varyLevel(map, change, versionColumns * versionRows, steering, progress);
    };
    m_job.start(vary, [this](const Result<generation::Versions>& found) { receive(found); });
    m_outcome = tr("The versions are being generated and checked...");
    m_progress->setValue(0);
    showState();
}

void VersionsDialog::receive(const Result<generation::Versions>& found) {
    if (found) {
        m_versions = found->versions;
        m_outcome = tr("Your level has difficulty %1 of %2. What a version changes is outlined.")
                        .arg(scoreLabel(found->original))
                        .arg(generation::hardest);
        for (const generation::Version& version : m_versions)
            addThumbnail(version, found->original);
        m_list->setCurrentRow(0);
        m_list->setFocus();
    } else {
        m_outcome = tr("Nothing was generated, because %1").arg(found.error().toString());
    }
    showState();
}

void VersionsDialog::addThumbnail(const generation::Version& version, const generation::Rating& original) {
    const QRegion changed = changedAreas(m_original, version.map, m_level);
    QImage picture = pictureOfLevel(m_sprites, version.map, m_level, versionPictureSize * devicePixelRatio(), changed);
    picture.setDevicePixelRatio(devicePixelRatio());
    const QPixmap pixmap = QPixmap::fromImage(picture);
    QIcon icon(pixmap);
    // Otherwise the chosen picture would be tinted.
    icon.addPixmap(pixmap, QIcon::Selected);
    const QString text = tr("Difficulty %1, from %2").arg(scoreLabel(version.rating), scoreLabel(original));
    auto* item =
        new QListWidgetItem(icon, version.isStillUnsolved ? tr("%1, and still unsolved").arg(text) : text, m_list);
    item->setToolTip(ratingSentence(version.rating));
}

bool VersionsDialog::isOutdated() const {
    return m_document.inGesture() || !canAdoptVersionOf(m_document, m_original);
}

void VersionsDialog::showState() {
    const bool hasChoice = hasIndex(m_versions, m_list->currentRow());
    QString whyNot;
    if (!hasChoice)
        whyNot = tr("No version is chosen.");
    else if (isOutdated())
        whyNot = tr("You changed the map meanwhile. Undo that, or roll again.");
    setWhyDisabled(*m_use, whyNot);
    m_progress->setVisible(m_job.isBusy());
    if (hasChoice && !whyNot.isEmpty())
        m_message->setText(whyNot);
    else if (hasChoice && at(m_versions, m_list->currentRow()).isStillUnsolved)
        m_message->setText(m_outcome + u' ' + stillUnsolvedSentence());
    else
        m_message->setText(m_outcome);
}

void VersionsDialog::accept() {
    if (!hasIndex(m_versions, m_list->currentRow()) || isOutdated())
        return;
    const std::array labels{tr("Use a variation"), tr("Use an easier version"), tr("Use a harder version")};
    m_document.setLevelIndex(m_level);
    const Map version = broughtUpToDate(m_document, m_original, at(m_versions, m_list->currentRow()).map);
    adoptVersion(m_document, version, at(labels, static_cast<int>(change())));
    QDialog::accept();
}

void VersionsDialog::done(int result) {
    m_job.cancel();
    SteeringBar::of(m_view).fields().copyFrom(*m_fields);
    QDialog::done(result);
}

} // namespace fuseyard
