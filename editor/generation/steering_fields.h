#pragma once

#include "gamecore/generation/steering.h"

#include <QWidget>

class QComboBox;

namespace fuseyard {

class PartsButton;

/// The difficulty and the parts that a designer asks of what is generated in their level, side by side.
class SteeringFields final : public QWidget {
    Q_OBJECT

public:
    explicit SteeringFields(QWidget* parent);

    /// Offers the parts of the map's generator. The ticks stay for as long as that is the same one.
    void follow(const Map& map);
    /// Takes over what is chosen in `other`.
    void copyFrom(const SteeringFields& other);
    /// An empty reason enables the choice of difficulty.
    void setWhyNoDifficulty(const QString& reason);

    /// Returns what is chosen, for a level with its locked cells, and with a new random seed.
    generation::Steering steeringFor(const Map& map, int level) const;

private:
    const generation::Generator* m_generator = nullptr;
    QComboBox* m_difficulty;
    PartsButton* m_parts;
};

} // namespace fuseyard
