#pragma once

#include <QLabel>

namespace fuseyard {

/// One line of plain text, which ends in an ellipsis where it does not fit.
class ElidedLabel final : public QLabel {
public:
    explicit ElidedLabel(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace fuseyard
