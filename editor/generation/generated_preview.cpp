#include "editor/generation/generated_preview.h"

#include "editor/generation/level_pictures.h"
#include "editor/generation/rating_texts.h"
#include "editor/generation/thin_progress_bar.h"

#include <QLabel>
#include <QVBoxLayout>

namespace fuseyard {

GeneratedPreview::GeneratedPreview(SpriteCache& sprites, QSize pictureSize, QWidget* parent)
    : QWidget(parent), m_sprites(sprites), m_picture(new QLabel(this)), m_progress(makeThinProgressBar(m_job, this)),
      m_caption(new QLabel(this)) {
    m_picture->setFixedSize(pictureSize);
    m_picture->setAlignment(Qt::AlignCenter);
    m_caption->setAlignment(Qt::AlignTop);
    m_caption->setFixedSize(pictureSize.width(), 3 * fontMetrics().lineSpacing());
    for (QLabel* label : {m_picture, m_caption}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_picture);
    layout->addWidget(m_progress);
    layout->addWidget(m_caption);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(150));
    connect(&m_typingPause, &QTimer::timeout, this, &GeneratedPreview::generate);
}

void GeneratedPreview::clear() {
    m_typingPause.stop();
    m_job.cancel();
    m_recipe = {};
    m_map.reset();
    m_conflict.clear();
}

void GeneratedPreview::setRecipe(const generation::Recipe& recipe) {
    if (recipe == m_recipe)
        return;
    if (!m_conflict.isEmpty() || recipe.mode != m_recipe.mode)
        m_picture->clear();
    clear();
    m_recipe = recipe;
    if (const Result<generation::Recipe> complete = generation::completed(recipe); !complete) {
        showOutcome(failure(complete.error()));
        return;
    }
    // The last picture stays, greyed, until the next one is there.
    m_picture->setEnabled(false);
    m_progress->setValue(0);
    m_progress->show();
    m_caption->setText(tr("The map is being generated and checked..."));
    m_typingPause.start();
    emit changed();
}

void GeneratedPreview::generate() {
    m_job.start([recipe = m_recipe](const Progress& progress) { return generation::generateMap(recipe, progress); },
                [this](const Result<generation::GeneratedMap>& generated) { showOutcome(generated); });
}

void GeneratedPreview::showOutcome(const Result<generation::GeneratedMap>& generated) {
    m_progress->hide();
    m_picture->setEnabled(true);
    if (generated) {
        m_map = generated->map;
        QImage picture = pictureOfLevels(m_sprites, generated->map, m_picture->size() * devicePixelRatio());
        picture.setDevicePixelRatio(devicePixelRatio());
        m_picture->setPixmap(QPixmap::fromImage(picture));
        const bool hasGoal = generation::findGenerator(generated->recipe.mode)->hasGoal();
        const QString proof = hasGoal ? tr("The solver has won it.") : tr("The checker has found no problem.");
        m_caption->setText(ratingSentence(generated->rating) + u' ' + proof);
    } else {
        m_conflict = tr("Nothing was generated, because %1").arg(generated.error().toString());
        m_picture->setText(m_conflict);
        m_caption->clear();
    }
    emit changed();
}

} // namespace fuseyard
