#pragma once

#include <QPushButton>

namespace fuseyard {

/// A button for a whole sentence of plain text, which wraps. It tells when the mouse or the focus comes and goes.
class WrappingButton final : public QPushButton {
    Q_OBJECT

public:
    /// `icon` is the name of one in resources/icons.
    WrappingButton(const QString& icon, const QString& words, QWidget* parent);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

signals:
    void hoverChanged(bool isHovered);
    void focusChanged(bool hasFocus);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    QString m_words;
    QIcon m_icon;
};

} // namespace fuseyard
