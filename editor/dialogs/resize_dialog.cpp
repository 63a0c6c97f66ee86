#include "editor/dialogs/resize_dialog.h"

#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace fuseyard {

ResizeDialog::ResizeDialog(GridSize before, QWidget* parent)
    : QDialog(parent), m_before(before), m_result(new QLabel(this)) {
    setWindowTitle(phrase("Resize the level"));
    auto* grid = new QGridLayout(this);
    grid->addWidget(new QLabel(phrase("Cells to add on each side. A negative number removes cells."), this), 0, 0, 1,
                    3);
    const std::array names{phrase("Right"), phrase("Left"), phrase("Top"), phrase("Bottom")};
    for (const Direction side : {Direction::Up, Direction::Left, Direction::Right, Direction::Down}) {
        auto* field = new QSpinBox(this);
        const auto index = static_cast<std::size_t>(side);
        field->setRange(-99'999, 99'999);
        field->setPrefix(names[index] + ":  ");
        field->setAccessibleName(names[index]);
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        connect(field, &QSpinBox::valueChanged, this, &ResizeDialog::showResult);
        grid->addWidget(field, 2 + offsetOf(side).y, 1 + offsetOf(side).x);
        m_fields[index] = field;
    }
    m_result->setAlignment(Qt::AlignCenter);
    m_result->setFixedSize(150, 64);
    m_result->setWordWrap(true);
    grid->addWidget(m_result, 2, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    grid->addWidget(buttons, 4, 0, 1, 3);
    showResult();
}

Cell ResizeDialog::offset() const {
    return {added(Direction::Left), added(Direction::Up)};
}

GridSize ResizeDialog::newSize() const {
    return {m_before.width + offset().x + added(Direction::Right),
            m_before.height + offset().y + added(Direction::Down)};
}

int ResizeDialog::added(Direction side) const {
    return m_fields[static_cast<std::size_t>(side)]->value();
}

void ResizeDialog::showResult() {
    const auto [width, height] = newSize();
    const bool fits = std::min(width, height) >= 1 && std::max(width, height) <= limits::levelSide;
    m_result->setText(phrase("%1 × %2", width, height) +
                      (fits ? QString() : '\n' + phrase("A side must be from 1 to %1", limits::levelSide)));
    m_ok->setEnabled(fits);
}

} // namespace fuseyard
