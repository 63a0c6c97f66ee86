#pragma once

#include "gamecore/generation/recipe.h"

#include <QObject>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QSpinBox;

namespace fuseyard {

class PartsButton;

/// The rows of a form that only a generated map has: its levels, difficulty, parts and seed.
class RecipeFields final : public QObject {
    Q_OBJECT

public:
    /// Adds the rows to `form`, which must be in `dialog`. It begins with a random seed.
    RecipeFields(QFormLayout& form, QWidget& dialog);

    void setVisible(bool visible);
    /// Offers what a generator has. The difficulty and the seed stay.
    void offer(const generation::Choices& choices);
    /// Returns `recipe` with the values of the rows.
    generation::Recipe filledIn(generation::Recipe recipe) const;

signals:
    void changed();

private:
    QWidget* makeSeedRow(QWidget& dialog);
    void rollSeed();

    QFormLayout& m_form;
    QSpinBox* m_levels;
    QComboBox* m_difficulty;
    PartsButton* m_parts;
    QDoubleSpinBox* m_seed; ///< A QSpinBox would hold only half of the seeds.
    QList<QWidget*> m_rows;
};

} // namespace fuseyard
