#include "editor/widgets/brief_notice.h"

namespace fuseyard {

BriefNotice::BriefNotice(QWidget& statusBar) : QLabel(&statusBar) {
    setTextFormat(Qt::PlainText);
    setProperty("role", "brief-notice");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
}

void BriefNotice::showNotice(const Notice& notice) {
    setVisible(isBrief(notice) && !notice.text.isEmpty());
    setText(notice.text);
    const QRect bar = parentWidget()->rect();
    setGeometry(0, 0, std::clamp(sizeHint().width(), bar.width() * 2 / 3, bar.width()), bar.height());
    raise();
    m_timer.start(millisecondsToRead(notice));
}

} // namespace fuseyard
