#include "editor/widgets/wrapping_button.h"

#include "editor/widgets/icons.h"

#include <QEvent>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace fuseyard {
namespace {

/// The icon stands in the left margin.
constexpr QMargins buttonTextMargins(32, 6, 8, 6);
constexpr int buttonTextFlags = Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap;

} // namespace

WrappingButton::WrappingButton(const QString& icon, const QString& words, QWidget* parent)
    : QPushButton(QString(words).replace('&', "&&"), parent), m_words(words), m_icon(themedIcon(icon)) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

QSize WrappingButton::minimumSizeHint() const {
    return QSize(0, fontMetrics().height()).grownBy(buttonTextMargins);
}

int WrappingButton::heightForWidth(int width) const {
    const QRect room = QRect(0, 0, width, 0) - buttonTextMargins;
    const QRect words = fontMetrics().boundingRect(0, 0, room.width(), 0, buttonTextFlags, m_words);
    return (words + buttonTextMargins).height();
}

void WrappingButton::paintEvent(QPaintEvent*) {
    constexpr int iconSide = 16;
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawControl(QStyle::CE_PushButtonBevel, option);
    m_icon.paint(&painter, QRect(9, (height() - iconSide) / 2, iconSide, iconSide), Qt::AlignCenter,
                 isEnabled() ? QIcon::Normal : QIcon::Disabled);
    painter.setPen(palette().color(QPalette::ButtonText));
    painter.drawText(rect() - buttonTextMargins, buttonTextFlags, m_words);
}

bool WrappingButton::event(QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave)
        emit hoverChanged(event->type() == QEvent::Enter);
    else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        emit focusChanged(event->type() == QEvent::FocusIn);
    return QPushButton::event(event);
}

} // namespace fuseyard
