#include "editor/generation/recipe_fields.h"

#include "editor/generation/parts_button.h"
#include "editor/generation/rating_texts.h"
#include "editor/widgets/availability.h"
#include "editor/widgets/icons.h"

#include <QComboBox>
#include <QFormLayout>
#include <QRandomGenerator>
#include <QSpinBox>
#include <QToolButton>

namespace fuseyard {

RecipeFields::RecipeFields(QFormLayout& form, QWidget& dialog)
    : QObject(&dialog), m_form(form), m_levels(new QSpinBox(&dialog)), m_difficulty(new QComboBox(&dialog)),
      m_parts(new PartsButton(&dialog)), m_seed(new QDoubleSpinBox) {
    m_levels->setAccessibleName(tr("Levels"));
    m_levels->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_difficulty->setAccessibleName(tr("Difficulty"));
    for (int difficulty = generation::easiest; difficulty <= generation::hardest; ++difficulty)
        m_difficulty->addItem(difficultyLabel(difficulty), difficulty);
    m_difficulty->setCurrentIndex(m_difficulty->findData(generation::Recipe().difficulty));
    const std::initializer_list<std::pair<QString, QWidget*>> rows{{tr("Levels"), m_levels},
                                                                   {tr("Difficulty"), m_difficulty},
                                                                   {tr("Parts"), m_parts},
                                                                   {tr("Seed"), makeSeedRow(dialog)}};
    for (const auto& [label, field] : rows) {
        form.addRow(label, field);
        m_rows << field;
    }
    rollSeed();

    connect(m_levels, &QSpinBox::valueChanged, this, &RecipeFields::changed);
    connect(m_difficulty, &QComboBox::activated, this, &RecipeFields::changed);
    connect(m_parts, &PartsButton::edited, this, &RecipeFields::changed);
    connect(m_seed, &QDoubleSpinBox::valueChanged, this, &RecipeFields::changed);
}

QWidget* RecipeFields::makeSeedRow(QWidget& dialog) {
    m_seed->setAccessibleName(tr("Seed"));
    m_seed->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_seed->setDecimals(0);
    m_seed->setMaximum(std::numeric_limits<std::uint32_t>::max());
    auto* another = new QToolButton;
    another->setIcon(themedIcon("random"));
    another->setAccessibleName(tr("Another seed"));
    another->setToolTip(tr("Another seed (F6)"));
    another->setShortcut(Qt::Key_F6);
    connect(another, &QToolButton::clicked, this, &RecipeFields::rollSeed);
    auto* row = new QWidget(&dialog);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_seed, 1);
    layout->addWidget(another);
    return row;
}

void RecipeFields::rollSeed() {
    // Six digits are easy to pass on. The step is never 0, so the seed always changes.
    constexpr std::uint32_t seeds = 1'000'000;
    const std::uint32_t step = QRandomGenerator::global()->bounded(1U, seeds);
    m_seed->setValue((static_cast<std::uint32_t>(m_seed->value()) % seeds + step) % seeds);
}

void RecipeFields::setVisible(bool visible) {
    for (QWidget* row : std::as_const(m_rows))
        m_form.setRowVisible(row, visible);
}

void RecipeFields::offer(const generation::Choices& choices) {
    m_levels->setRange(1, choices.mostLevels);
    m_levels->setValue(choices.usualLevels);
    setWhyDisabled(*m_levels, choices.mostLevels == 1 ? tr("This mode is played on one level.") : QString());
    m_parts->setParts(choices.parts);
}

generation::Recipe RecipeFields::filledIn(generation::Recipe recipe) const {
    recipe.levels = m_levels->value();
    recipe.difficulty = m_difficulty->currentData().toInt();
    recipe.parts = m_parts->allowed();
    recipe.seed = static_cast<std::uint32_t>(m_seed->value());
    return recipe;
}

} // namespace fuseyard
