#include "editor/generation/steering_fields.h"

#include "editor/document/locked_cells.h"
#include "editor/generation/generated_edits.h"
#include "editor/generation/parts_button.h"
#include "editor/generation/rating_texts.h"
#include "editor/widgets/availability.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QRandomGenerator>

namespace fuseyard {

SteeringFields::SteeringFields(QWidget* parent)
    : QWidget(parent), m_difficulty(new QComboBox(this)), m_parts(new PartsButton(this)) {
    m_difficulty->setAccessibleName(tr("Difficulty"));
    m_difficulty->addItem(tr("Same difficulty"));
    for (int difficulty = generation::easiest; difficulty <= generation::hardest; ++difficulty)
        m_difficulty->addItem(difficultyLabel(difficulty), difficulty);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_difficulty);
    layout->addWidget(m_parts);
}

void SteeringFields::follow(const Map& map) {
    const generation::Generator* generator = generation::generatorFor(map);
    if (generator && std::exchange(m_generator, generator) != generator)
        m_parts->setParts(generator->choices().parts);
}

void SteeringFields::copyFrom(const SteeringFields& other) {
    m_generator = other.m_generator;
    m_difficulty->setCurrentIndex(other.m_difficulty->currentIndex());
    if (m_generator)
        m_parts->setParts(m_generator->choices().parts, other.m_parts->allowed());
}

void SteeringFields::setWhyNoDifficulty(const QString& reason) {
    setWhyDisabled(*m_difficulty, reason);
}

generation::Steering SteeringFields::steeringFor(const Map& map, int level) const {
    const QVariant difficulty = m_difficulty->currentData();
    const Level& steered = at(map.levels, level);
    return {.level = level,
            .seed = QRandomGenerator::global()->generate(),
            .difficulty = difficulty.isValid() ? std::optional(difficulty.toInt()) : std::nullopt,
            .parts = m_parts->allowed(),
            .locked = toCellSet(lockedCellsOf(steered), steered.size)};
}

} // namespace fuseyard
