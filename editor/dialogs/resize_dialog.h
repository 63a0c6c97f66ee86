#pragma once

#include "gamecore/base/geometry.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QSpinBox;

namespace fuseyard {

/// Asks how many cells to add on each side of a level. A negative number removes cells.
class ResizeDialog final : public QDialog {
public:
    ResizeDialog(GridSize before, QWidget* parent);

    /// Returns where the old top left cell goes.
    Cell offset() const;
    GridSize newSize() const;

private:
    int added(Direction side) const;
    void showResult();

    GridSize m_before;
    QLabel* m_result;
    QPushButton* m_ok = nullptr;
    std::array<QSpinBox*, 4> m_fields{}; ///< Indexed by Direction.
};

} // namespace fuseyard
